# Ready-made mechanics. `combatant` has keys to add to one combatant, and `encounter` keys to add
# to its encounter, where NAME stands for that combatant. docs/cookbook.md shows each.
format: 1
ruleset: tension
recipes:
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
- name: Lone ambusher
  topic: Scenes
  summary: Only this one has the benefit of an ambush.
  encounter:
    ambush: [NAME]
