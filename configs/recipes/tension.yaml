# Ready-made mechanics. `combatant` has keys to add to one combatant, and `encounter` keys to add
# to its encounter, where NAME stands for that combatant. Copy them freely.
format: 1
ruleset: tension
recipes:
- name: Power attack
  topic: Weapon skills
  summary: A wilder swing of the weapon in hand, for half as much damage again.
  combatant:
    skills:
    - {name: Heavy Swing, with: weapon, accuracy: -20, deals: {all: 150%}}
- name: Flurry
  topic: Weapon skills
  summary: Two to four half-strength hits with the weapon.
  combatant:
    skills:
    - {name: Flurry, with: weapon, hits: 1d3 + 1, deals: {all: 50%}, cooldown: 2}
- name: Flaming blade
  topic: Weapon skills
  summary: The weapon's strike becomes fire, with 2d6 more power.
  combatant:
    spells:
    - {name: Flame Blade, with: weapon, power: 2d6, element: fire}
- name: Off-hand jab
  topic: Weapon skills
  summary: A light hit that takes no action, once a turn.
  combatant:
    skills:
    - {name: Jab, with: weapon, free: true, deals: {all: 33%}}
- name: Sneak attack
  topic: Weapon skills
  summary: 3d6 more power against a foe who has not acted yet, or is less deft.
  combatant:
    skills:
    - {name: Sneak Attack, with: weapon, power: 3d6, requires: not target.acted or target.dex < self.dex}
- name: Staggering blow
  topic: Weapon skills
  summary: A hit breaks the target's wind-up, and halves its armor for two turns.
  combatant:
    skills:
    - {name: Stagger, with: weapon, modifies: {armor: -50% of target.armor, turns: 2}, on_hit: [{break: true}]}
- name: Deep wound
  topic: Weapon skills
  summary: A hit adds one to three stacks of bleeding.
  combatant:
    skills:
    - {name: Gash, with: weapon, inflicts: {status: Bleed, stacks: 1d3}, cooldown: 1}
- name: Breath weapon
  topic: Dice and saves
  summary: Fire at every foe, halved by a DEX save. It comes back one turn in three.
  combatant:
    skills:
    - name: Fire Breath
      target: foes
      power: 6d6
      stat: none
      damage: pure
      element: fire
      save: {stat: dex, against: 26, halves: true}
      recharge: 33
- name: Holding spell
  topic: Dice and saves
  summary: A foe who fails a Mind save cannot act until it passes one, or the caster falls.
  combatant:
    spells:
    - name: Hold Fast
      cost: 2
      save: {stat: mind, against: 12 + self.wis}
      inflicts:
        name: Held
        group: mental
        forbids: all
        shake_off: {stat: mind, against: 12 + target.wis}
        ends_on: source_down
- name: Swallowing
  topic: Dice and saves
  summary: It swallows one foe at a time, who is out of the fight for two turns.
  combatant:
    skills:
    - name: Swallow
      requires: no foe.Swallowed
      save: {stat: body, against: trained}
      inflicts: {name: Swallowed, turns: 2, forbids: all, untargetable: true, ends_on: source_down}
- name: Desperation
  topic: Dice and saves
  summary: Its power is half the HP that its user has lost, up to 20.
  combatant:
    skills:
    - {name: Last Gasp, power: 'min(self.lost_hp / 2, 20)', accuracy: 88}
- name: Wild magic
  topic: Dice and saves
  summary: A hit also puts to sleep, blinds or takes 2d6 HP, each as likely.
  combatant:
    spells:
    - name: Chaos Bolt
      power: 2
      accuracy: 85
      on_hit: [{one_of: [[{inflict: Sleep}], [{inflict: Blind}], [{hurt: 2d6}]]}]
- name: Rolled HP
  topic: Dice and saves
  summary: Each copy rolls its own max HP.
  combatant:
    max_hp: 4d8 + 12
- name: Refusing to fall
  topic: Reactions
  summary: Once a fight, a hit that would bring it down leaves it 1 HP.
  combatant:
    passives:
    - name: Last Breath
      triggers: [{when: would_hurt, if: damage >= self.hp, uses: 1, effects: [{change: self.hp - 1}]}]
- name: Absorbing an element
  topic: Reactions
  summary: Fire heals it by as much as it would have hurt.
  combatant:
    passives:
    - name: Fire Eater
      triggers: [{when: would_hurt, by: fire, effects: [{heal: damage}, {cancel: true}]}]
- name: Damage cap
  topic: Reactions
  summary: No hit takes more than a tenth of its max HP.
  combatant:
    passives:
    - name: Unyielding
      triggers: [{when: would_hurt, effects: [{change: 'min(damage, self.max_hp / 10)'}]}]
- name: Sharing a blow
  topic: Reactions
  summary: It takes half of each hit on an ally.
  combatant:
    passives:
    - name: Martyr
      triggers: [{when: would_hurt, of: ally, effects: [{hurt: damage / 2, to: self}, {change: damage - damage / 2}]}]
- name: Deflecting arrows
  topic: Reactions
  summary: A third of the ranged strikes at it do nothing.
  combatant:
    passives:
    - name: Deflect
      triggers: [{when: targeted, by: ranged, chance: 33, effects: [{cancel: true}]}]
- name: First strike
  topic: Reactions
  summary: It hits a melee attacker first, twice a fight. If that one falls, its strike never comes.
  combatant:
    passives:
    - name: Set Spear
      triggers:
      - {when: targeted, by: melee, uses: 2, effects: [{strike: {name: Set Spear, with: weapon}, to: target}]}
- name: Festering wound
  topic: Reactions
  summary: For three turns, the target gets half of any healing.
  combatant:
    skills:
    - name: Foul Cut
      with: weapon
      inflicts: {name: Festering, turns: 3, triggers: [{when: would_heal, effects: [{change: damage / 2}]}]}
- name: Life drain
  topic: Strikes
  summary: A spell that heals its caster for half the damage.
  combatant:
    spells:
    - {name: Leech, power: 4, accuracy: 90, on_hit: [{heal: 50% of damage, to: self}]}
- name: Double attack
  topic: Strikes
  summary: Two lighter hits in one action, every other turn.
  combatant:
    skills:
    - {name: Twin Slash, power: 0, accuracy: 80, hits: 2, cooldown: 1}
- name: Chain lightning
  topic: Strikes
  summary: A spell that strikes the chosen foe and the next two.
  combatant:
    spells:
    - {name: Chain Lightning, power: 2, accuracy: 80, element: storm, max_targets: 3, cost: 3}
- name: Recoil
  topic: Strikes
  summary: A heavy blow that costs its user a third of the damage.
  combatant:
    skills:
    - {name: Reckless Charge, power: 14, accuracy: 85, on_use: [{hurt: 34% of damage}]}
- name: Execution
  topic: Strikes
  summary: Double damage, but only against a foe below a third of its HP.
  combatant:
    skills:
    - {name: Execute, power: 4, accuracy: 90, requires: target.hp < 33%, deals: {all: 200%}}
- name: Armor piercing
  topic: Strikes
  summary: Fixed damage that no armor or magic resist lessens.
  combatant:
    spells:
    - {name: Force Dart, power: 12, stat: none, damage: pure}
- name: A share of HP
  topic: Strikes
  summary: Takes a quarter of the HP that the target has left.
  combatant:
    spells:
    - {name: Gravity, target: foe, accuracy: 70, cost: 2, on_hit: [{hurt: 25% of target.hp}]}
- name: Splash
  topic: Strikes
  summary: A hit also takes 3 HP from every foe.
  combatant:
    spells:
    - {name: Acid Burst, power: 2, accuracy: 85, cost: 2, on_hit: [{hurt: 3, to: foes}]}
- name: Strike and power up
  topic: Strikes
  summary: A hit makes its user stronger, and not the foe.
  combatant:
    skills:
    - {name: Rage Strike, power: 2, accuracy: 85, on_hit: [{modify: {power: 5, turns: 2}, to: self}]}
- name: Dispel
  topic: Strikes
  summary: Strips a foe of its boosts, its shield and its good statuses.
  combatant:
    spells:
    - {name: Dispel, target: foe, accuracy: 90, on_hit: [{dispel: true}]}
- name: Theft
  topic: Strikes
  summary: A hit that also takes one of the target's items.
  combatant:
    skills:
    - {name: Mug, power: 0, accuracy: 80, on_hit: [{steal: true}]}
- name: Hit and hide
  topic: Strikes
  summary: A strike after which its user is invisible, hit or miss.
  combatant:
    skills:
    - {name: Shadow Stab, power: 2, accuracy: 85, cooldown: 3, on_use: [{hide: true}]}
- name: Sleep
  topic: Statuses
  summary: The target loses two turns, unless damage wakes it.
  combatant:
    spells:
    - {name: Slumber, accuracy: 65, cooldown: 2, inflicts: Sleep}
- name: Silence
  topic: Statuses
  summary: The target cannot cast for two turns.
  combatant:
    spells:
    - {name: Hush, accuracy: 80, inflicts: Silence}
- name: Taunt
  topic: Statuses
  summary: For two turns, every foe that it hits must aim at its user.
  combatant:
    skills:
    - {name: Challenge, target: foes, accuracy: 85, cooldown: 3, inflicts: Taunted}
- name: Bleeding
  topic: Statuses
  summary: Each hit adds a stack, up to three, and each stack takes 2 HP a turn.
  combatant:
    skills:
    - {name: Lacerate, power: 2, accuracy: 85, inflicts: Bleed}
- name: A chance to freeze
  topic: Statuses
  summary: One hit in four also costs the target its next turn.
  combatant:
    spells:
    - {name: Ice Shard, power: 3, accuracy: 85, element: water, on_hit: [{inflict: Frozen, chance: 25}]}
- name: Hunter's mark
  topic: Statuses
  summary: For two turns, every strike does the target half as much damage again.
  combatant:
    skills:
    - {name: Mark Prey, ranged: true, cooldown: 2, inflicts: Marked}
- name: A status of your own
  topic: Statuses
  summary: A curse that takes 4 HP a turn and gives them to its caster.
  combatant:
    spells:
    - name: Leech Seed
      accuracy: 85
      inflicts:
        name: Seeded
        turns: 3
        triggers: [{when: turn_start, effects: [{hurt: 4}, {heal: 4, to: source}]}]
- name: Paralysis
  topic: Statuses
  summary: For three turns, the target has one chance in four to lose each.
  combatant:
    spells:
    - {name: Numbing Spark, accuracy: 90, inflicts: {name: Numb, turns: 3, loses_turn: 25}}
- name: Second wind
  topic: Help
  summary: Once a fight, it regains WIS + 1d10 HP without taking an action.
  combatant:
    skills:
    - {name: Second Wind, target: self, heals: 1d10, free: true, uses: 1, per: fight}
- name: Extra turn
  topic: Help
  summary: An ally takes an action as soon as this turn is over.
  combatant:
    skills:
    - {name: Rally, target: ally, cooldown: 3, on_hit: [{act: 1}]}
- name: Leap
  topic: Help
  summary: It is out of reach until its next turn ends, and can then dive for double damage.
  combatant:
    skills:
    - name: Leap
      target: self
      cooldown: 2
      inflicts:
        name: Aloft
        group: good
        turns: 1
        ends_on: hit
        untargetable: true
        grants: [{name: Dive, with: weapon, deals: {all: 200%}}]
- name: Clear mind
  topic: Help
  summary: For three turns, an ally takes no mental status and resists the others.
  combatant:
    spells:
    - {name: Clarity, inflicts: {name: Lucid, group: good, turns: 3, immune: mental, resists: all}}
- name: Healing over time
  topic: Help
  summary: An ally regains 5 HP at the start of each of its next three turns.
  combatant:
    spells:
    - {name: Renew, inflicts: Regeneration}
- name: Shield
  topic: Help
  summary: Absorbs as much damage as its caster has WIS.
  combatant:
    spells:
    - {name: Ward, target: ally, cost: 2, on_hit: [{shield: self.wis}]}
- name: Percentage heal
  topic: Help
  summary: Gives an ally a quarter of its max HP.
  combatant:
    spells:
    - {name: Mend, target: ally, cost: 2, on_hit: [{heal: 25% of target.max_hp}]}
- name: Extra action
  topic: Help
  summary: An ally has one more action in each of its next two turns.
  combatant:
    spells:
    - {name: Quicken, cost: 3, inflicts: Quickened}
- name: Spell reflection
  topic: Help
  summary: For two turns, spells aimed at an ally go back to their casters.
  combatant:
    spells:
    - {name: Mirror Ward, cost: 2, inflicts: Reflect}
- name: Charging up
  topic: Help
  summary: Its user's next hit does double damage.
  combatant:
    skills:
    - {name: Focus, target: self, inflicts: Focused}
- name: Blood magic
  topic: Help
  summary: Trades 8 HP for 2 spell charges.
  combatant:
    skills:
    - {name: Blood Price, requires: self.hp > 8, on_use: [{hurt: 8}, {restore: 2}]}
- name: Parry
  topic: Help
  summary: An interrupt that makes a melee strike at its user miss.
  combatant:
    skills:
    - {name: Parry, interrupt: true, makes_strike: miss, by: melee}
- name: Reckless
  topic: Passives
  summary: It rolls twice to hit and keeps the better, and so do those who strike at it.
  combatant:
    passives:
    - {name: Reckless, rolls: best, rolled_against: best}
- name: Weakness and immunity
  topic: Passives
  summary: Double damage from fire, and none from water.
  combatant:
    passives:
    - {name: Oily, takes: {fire: 200%, water: 0%}}
- name: Bane
  topic: Passives
  summary: Half as much damage again to foes with the tag `undead`.
  combatant:
    passives:
    - {name: Undead Bane, deals: {undead: 150%}}
- name: Thorns
  topic: Passives
  summary: Whoever hits it in melee loses 1d4 HP.
  combatant:
    passives:
    - {name: Spines, triggers: [{when: struck, by: melee, effects: [{hurt: 1d4, to: target}]}]}
- name: Counterattack
  topic: Passives
  summary: Strikes back at half of the melee hits that it takes, at no cost.
  combatant:
    passives:
    - name: Riposte
      triggers:
      - when: struck
        by: melee
        chance: 50
        effects: [{strike: {name: Riposte, power: 0, accuracy: 90}, to: target}]
- name: Regeneration
  topic: Passives
  summary: Regains a tenth of its max HP each turn, unless it is burning.
  combatant:
    passives:
    - name: Troll Blood
      triggers: [{when: turn_start, if: not self.burn, effects: [{heal: 10% of self.max_hp}]}]
- name: Last stand
  topic: Passives
  summary: Half as much damage again while below half HP.
  combatant:
    passives:
    - {name: Last Stand, if: self.hp < 50%, deals: {all: 150%}}
- name: Leader's aura
  topic: Passives
  summary: Its allies have 3 more power while it stands.
  combatant:
    passives:
    - {name: War Banner, aura: allies, bonuses: {power: 3}}
- name: Spell focus
  topic: Passives
  summary: A charm that adds 2 to the power of its spells, and nothing to its weapon.
  combatant:
    gear:
    - {name: Focus Crystal, bonuses: {power: 2}, applies_to: spells}
- name: Vengeance
  topic: Passives
  summary: Gains 5 stacks of tension when an ally falls.
  combatant:
    passives:
    - {name: Vengeance, triggers: [{when: down, of: ally, effects: [{tension: 5}]}]}
- name: Feeding on a kill
  topic: Passives
  summary: Regains 10 HP for each foe that it brings down.
  combatant:
    passives:
    - {name: Bloodlust, triggers: [{when: kill, effects: [{heal: 10}]}]}
- name: Death blast
  topic: Passives
  summary: Every foe loses 2d6 HP when it falls.
  combatant:
    passives:
    - {name: Volatile, triggers: [{when: down, effects: [{hurt: 2d6, to: foes}]}]}
- name: Cheating death
  topic: Passives
  summary: Once a fight, it rises again with half its HP.
  combatant:
    passives:
    - {name: Rebirth, triggers: [{when: down, uses: 1, effects: [{revive: 50}]}]}
- name: Keen nose
  topic: Passives
  summary: At the start of each of its turns, it may find every invisible foe.
  combatant:
    passives:
    - {name: Keen Nose, triggers: [{when: turn_start, chance: 50, effects: [{reveal: true, to: foes}]}]}
- name: Mana burn
  topic: Passives
  summary: Whoever hits it with a spell loses 2 more charges.
  combatant:
    passives:
    - {name: Null Skin, triggers: [{when: struck, by: spell, effects: [{drain: 2, to: target}]}]}
- name: Running away
  topic: Passives
  summary: Leaves the fight if it starts a turn below a quarter of its HP.
  combatant:
    passives:
    - {name: Faint Heart, triggers: [{when: turn_start, if: self.hp < 25%, effects: [{flee: true}]}]}
- name: Combo points
  topic: Counters
  summary: Each attack that hits earns a point, up to 5. A finisher spends them for 3 power each.
  combatant:
    passives:
    - {name: Flow, triggers: [{when: hit, by: attack, if: self.Combo < 5, effects: [{add: {Combo: 1}}]}]}
    skills:
    - {name: Finisher, with: weapon, power: 3 * self.Combo, requires: self.Combo, on_use: [{set: {Combo: 0}}]}
- name: Tide of battle
  topic: Counters
  summary: Hits raise its power and misses lower it, by up to 3 either way.
  combatant:
    passives:
    - name: Streaky
      triggers: [{when: hit, effects: [{add: {Tide: 1}}]}, {when: miss, effects: [{add: {Tide: -1}}]}]
  encounter:
    statuses: [{name: Tide, group: counter, stacks: 3, fewest: -3, bonuses: {power: 1}}]
- name: Avenger
  topic: Counters
  summary: It has 2 more power and Armor for each fallen ally.
  combatant:
    passives:
    - {name: Avenger, for_each: count ally.down, bonuses: {power: 2, armor: 2}}
- name: Time bomb
  topic: Counters
  summary: When the rune runs out, its holder loses 20 HP and each of the holder's allies 5.
  combatant:
    spells:
    - name: Rune
      inflicts:
        name: Rune
        turns: 2
        triggers: [{when: expires, effects: [{hurt: 15}, {hurt: 5, to: allies}]}]
- name: Counterspell
  topic: Actions
  summary: An interrupt that makes a foe's spell fail. The foe's charges stay spent.
  combatant:
    skills:
    - {name: Counterspell, interrupt: true, answers: action, by: cast, on_use: [{cancel: true}]}
- name: Confusion
  topic: Actions
  summary: For two turns, half of the target's strikes go to one of its own side.
  combatant:
    spells:
    - name: Confuse
      inflicts:
        name: Confused
        group: mental
        turns: 2
        triggers: [{when: would_act, by: strike, chance: 50, effects: [{redirect: true, to: allies, pick: random}]}]
- name: Spell echo
  topic: Actions
  summary: Once a round, its spell goes off again at half strength.
  combatant:
    passives:
    - {name: Echo, triggers: [{when: acts, by: cast, uses: 1, per: round, effects: [{repeat: 50%, to: target}]}]}
- name: Mimic
  topic: Actions
  summary: It uses a foe's last ability against that foe.
  combatant:
    skills:
    - {name: Mimic, target: foe, ranged: true, cooldown: 2, on_hit: [{copy: true}, {repeat: 100%}]}
- name: Cheaper spells
  topic: Actions
  summary: Its fire spells cost one charge less.
  combatant:
    passives:
    - {name: Kindling, costs: action.cost - action.fire}
- name: Disable
  topic: Actions
  summary: The target cannot use its last ability for two turns, and its next turn comes last.
  combatant:
    spells:
    - {name: Disable, target: foe, on_hit: [{cooldown: {of: last, turns: 2}}, {order: last}]}
- name: Flight
  topic: Actions
  summary: While above half HP it is out of reach of melee, and makes no melee strikes itself.
  combatant:
    passives:
    - {name: Aloft, if: self.hp > 50%, targeted_if: not action.melee, acts_if: not action.melee}
- name: Smoke
  topic: Actions
  summary: Ranged strikes at it have 30 less accuracy and 2 less power, and never crit.
  combatant:
    passives:
    - {name: Smoke, versus: action.ranged, attackers: {accuracy: -30, power: -2, crit: -999}}
- name: Second chance
  topic: Actions
  summary: Once a fight, it rolls a miss again.
  combatant:
    passives:
    - {name: Lucky, triggers: [{when: rolled, by: miss, uses: 1, effects: [{change: 1d20}]}]}
- name: True sight
  topic: Choosing whom
  summary: It names a foe without a roll. For two turns, its strikes at that foe cannot miss.
  combatant:
    skills:
    - name: Single Out
      no_roll: true
      inflicts: {name: Singled Out, turns: 2, rolled_against: sure, versus: target.id == source.id}
- name: Lesser cure
  topic: Choosing whom
  summary: It removes one of an ally's ailments, at random.
  combatant:
    spells:
    - {name: Soothe, target: ally, requires: target.afflicted, on_hit: [{cure: all, only: 1}]}
- name: Triage
  topic: Choosing whom
  summary: As each round ends, whoever of its side has lost most HP is healed, with WIS added.
  combatant:
    passives:
    - name: Triage
      triggers: [{when: round_end, effects: [{mend: 0, to: allies, pick: highest, by: target.lost_hp}]}]
- name: Meteor shower
  topic: Choosing whom
  summary: Three stones each take 1d6 HP from a random foe. Those who were hit lose a tension.
  combatant:
    spells:
    - {name: Meteors, cost: 2, on_use: [{hurt: 1d6, to: random foe, times: 3}, {tension: -1, to: same}]}
- name: Contagion
  topic: Choosing whom
  summary: The target's ailments last a turn longer, and spread to its whole side.
  combatant:
    spells:
    - name: Contagion
      target: foe
      on_hit: [{prolong: {statuses: all, turns: 1}}, {transfer: {statuses: all, from: other, keep: true}, to: foes}]
- name: Wind-up
  topic: Bosses
  summary: A blow at every foe that all can see coming, a turn ahead.
  combatant:
    skills:
    - {name: Avalanche, power: 12, accuracy: 90, target: foes, windup: 1, cooldown: 3}
- name: Second form
  topic: Bosses
  summary: Below half HP it turns into another creature, and keeps its HP.
  combatant:
    passives:
    - name: Moon Curse
      triggers:
      - when: hurt
        if: self.hp < 50%
        uses: 1
        effects: [{say: Bones crack and fur bursts out.}, {become: Werewolf}]
- name: Second life
  topic: Bosses
  summary: When it falls, it rises as another creature with full HP.
  combatant:
    passives:
    - {name: Restless, triggers: [{when: down, effects: [{become: Skeleton}, {revive: 100}]}]}
- name: Boss actions
  topic: Bosses
  summary: One more action in every turn.
  combatant:
    passives:
    - {name: Relentless, bonuses: {actions: 1}}
- name: Enrage timer
  topic: Bosses
  summary: Double damage from round 5 on.
  combatant:
    passives:
    - {name: Fury, if: round >= 5, deals: {all: 200%}}
- name: Shielded by minions
  topic: Bosses
  summary: Takes a quarter of the damage while any ally stands.
  combatant:
    passives:
    - {name: Soul Link, if: allies > 0, takes: {all: 25%}}
- name: Lair action
  topic: Bosses
  summary: In every second round, a random foe loses 6 HP.
  combatant:
    passives:
    - name: Falling Rocks
      triggers: [{when: round_start, if: every 2 rounds, effects: [{hurt: 6, to: random foe}]}]
- name: Calling for help
  topic: Bosses
  summary: The first time that it is below half HP, a wolf joins it.
  combatant:
    passives:
    - {name: Howl, triggers: [{when: hurt, if: self.hp < 50%, uses: 1, effects: [{summon: Wolf}]}]}
- name: Latecomer
  topic: Scenes
  summary: It joins in round 3, if the fight lasts that long.
  combatant:
    arrives: round >= 3
- name: Second wave
  topic: Scenes
  summary: An enemy that joins when the last of the others falls.
  combatant:
    arrives: enemies == 0
- name: Escort
  topic: Scenes
  summary: The party loses if this one falls.
  encounter:
    goals: [{if: NAME.down, wins: enemies}]
- name: Slay the leader
  topic: Scenes
  summary: The party wins as soon as this one falls.
  encounter:
    goals: [{if: NAME.down, wins: party}]
- name: Hold out
  topic: Scenes
  summary: The party wins if it lasts five rounds.
  encounter:
    goals: [{if: round > 5, wins: party}]
- name: Against the clock
  topic: Scenes
  summary: The party loses unless it has won within five rounds.
  encounter:
    goals: [{if: round > 5, wins: enemies}]
- name: Rolled initiative
  topic: Scenes
  summary: The order goes by d20 + DEX, rolled once for the fight.
  encounter:
    house_rules: {order: 1d20 + self.dex, order_once: true}
- name: Lone ambusher
  topic: Scenes
  summary: Only this one has the benefit of an ambush.
  encounter:
    ambush: [NAME]
