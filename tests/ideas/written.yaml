# Each idea of ideas.json that the language can say in full, as keys of a fight of four: `ann`,
# `bea`, `orc` and `imp` are added to those combatants, and `others` join the enemies.
Skewer:
  ann:
    skills:
    - {name: Line Up, free: true, target: foe, no_roll: true, on_hit: {set: {Second: target.id}, to: self}}
    - name: Skewer
      with: weapon
      cooldown: 2
      on_use:
      - {set: {Face: action.roll}}
      - {strike: {name: Through, with: weapon, deals: {all: 50%}}, to: foes, if: target.id == self.Second and target.id != other.id}
    passives: {name: One Roll, triggers: {when: rolled, by: Through, effects: {change: self.Face}}}

Drowsy:
  statuses:
  - name: Drowsy
    group: mental
    turns: 2
    bonuses: {accuracy: -10}
    triggers: {when: would_get_status, by: Drowsy, effects: {inflict: {name: Asleep, group: mental, turns: 3, forbids: all, ends_on: hurt}}}
  ann: &lull
    spells: {name: Lull, inflicts: Drowsy}
  bea: *lull

Lifebloom:
  statuses:
  - name: Bloom
    group: good
    turns: 3
    stacks: 8
    triggers:
    - {when: turn_start, effects: [{heal: 2 * self.Bloom}, {add: {Bloom: self.Bloom}}]}
    - {when: loses_status, if: damage < 8, effects: {heal: 8}}
  ann:
    spells: {name: Lifebloom, cost: 2, inflicts: Bloom, on_hit: {set: {Bloom: 1}}}

Patient Hunter:
  statuses: [{name: Streak, group: counter, stacks: 5, bonuses: {power: 1, crit: 5}}]
  ann:
    passives:
    - name: Patient Hunter
      triggers:
      - when: targeted
        of: target
        effects: [{add: {Streak: 1}, if: target.id == self.Quarry}, {set: {Streak: 0}, to: rest}, {set: {Quarry: target.id}}]

Crystal Pylons:
  imp: {count: 3, max_hp: 20, tags: pylon, passives: {name: Still, forbids: all}}
  orc:
    passives:
    - {name: One, if: count ally.pylon == 1, takes: {all: 75%}}
    - {name: Two, if: count ally.pylon == 2, takes: {all: 50%}}
    - {name: Three, if: count ally.pylon == 3, takes: {all: 25%}}
    - name: Rebuild
      triggers:
        when: turn_start
        if: every 4 rounds and count ally.pylon < 3
        effects: [{revive: 100, to: allies, if: target.pylon, pick: lowest}, {set: {actions: 0}}]

Ironroot Potion:
  ann:
    items:
    - name: Ironroot
      inflicts: {name: Rooted, group: good, turns: 3, bonuses: {armor: 10}, immune: stun, acts_if: not action.evade}
      modifies: {spd: target.spd / 2 - target.spd, turns: 3}

Lightning Rod:
  ann:
    skills:
    - name: Rod
      target: self
      inflicts:
        name: Rod
        group: good
        turns: 2
        bonuses: {magic_resist: 5}
        triggers: {when: would_act, of: foe, by: spell, if: action.single and action.harmful and other.id != self.id, effects: [{redirect: true}, {restore: 1}]}

Corrosion:
  statuses:
  - {name: Corrosion, stacks: 3, triggers: {when: turn_start, effects: {add: {Rust: 'min(self.Corrosion, self.armor)'}}}}
  - {name: Rust, group: counter, bonuses: {armor: -1}}
  ann:
    spells: {name: Acid, inflicts: {status: Corrosion, stacks: 1d4 - 1}}

Point Blank:
  ann:
    passives:
    - name: Point Blank
      versus: target.Close and action.ranged
      rolls: sure
      bonuses: {power: 4}
      triggers:
      - {when: struck, by: melee, effects: {set: {Close: 1}, to: target}}
      - {when: hit, by: ranged, effects: {set: {Close: 0}, to: target}}
      - {when: turn_end, effects: {set: {Close: 0}, to: foes}}

Heat Gauge:
  statuses: [{name: Heat, group: counter, bonuses: {power: 2}}]
  ann:
    passives:
    - name: Gauge
      triggers:
      - {when: acts, by: attack, effects: [{add: {Heat: 1}}, {hurt: 10, if: self.Heat == 5}, {set: {Heat: 0, Stalled: 1}, to: same}]}
      - {when: acts, by: defend, effects: {add: {Heat: -2}}}
      - {when: turn_start, if: self.Stalled, effects: {set: {Stalled: 0, actions: 0}}}

Guardian's Oath:
  statuses:
  - name: Sworn
    group: counter
    ends_on: source_down
    triggers:
    - {when: would_lose_hp, effects: [{hurt: 30% of damage, to: source}, {change: damage - 30% of damage}]}
    - {when: down, effects: {set: {Grief: 1}, to: source}}
  - {name: Grief, group: counter, bonuses: {body: 6}}
  ann:
    passives: {name: Oath, triggers: {when: fight_start, effects: {inflict: Sworn, to: allies, if: target.id == Bea.id}}}

Splitting Ooze:
  orc: &ooze
    tags: ooze
    passives:
    - name: Split
      triggers:
        when: hurt
        by: physical
        if: self.hp >= 10 and count ally.ooze < 5
        effects: [{set: {hp: self.hp / 2}}, {revive: 1, to: allies, if: target.ooze, pick: lowest}, {set: {hp: self.hp}, to: same}]
  others: [{<<: *ooze, name: Ooze, count: 5, hp: 0}]

Frost Nova:
  ann:
    spells: {name: Nova, cost: 3, power: 4, target: foes, on_hit: {modify: {spd: -6, turns: 2}, chance: 50}}

Borrowed Time:
  ann:
    skills:
    - name: Borrow
      free: true
      uses: 1
      per: fight
      on_use: [{add: {actions: 2}}, {set: {Debt: 1}}]
    passives:
    - name: Debt Collector
      triggers: {when: turn_end, if: self.Debt, effects: [{set: {Debt: 0}}, {inflict: {name: Spent, group: counter, turns: 2, forbids: all}}]}

Bounty:
  ann:
    skills:
    - name: Bounty
      target: foe
      no_roll: true
      on_hit: {inflict: Wanted}
  statuses:
  - name: Wanted
    group: counter
    turns: 3
    triggers:
    - {when: down, effects: [{heal: 15, to: target}, {tension: 2, to: target}, {set: {Wanted: 0}}]}
    - {when: expires, effects: {tension: 2}}

Thirsting Ring:
  ann:
    gear:
    - name: Thirsting Ring
      triggers:
      - {when: hit, by: weapon, effects: {heal: (damage + 4) / 5}}
      - {when: would_act, of: anyone, by: Potion, if: other.id == self.id, effects: {cancel: true}}

Stagger Bar:
  orc:
    passives:
    - name: Poised
      triggers:
      - {when: fight_start, effects: {set: {Poise: 30}}}
      - when: struck
        if: not self.Staggered
        effects:
        - {add: {Poise: -10}, if: action.crit}
        - {add: {Poise: -4 * action.melee - 2 * action.ranged}, to: rest}
        - if: self.Poise <= 0
          inflict: {name: Staggered, group: counter, turns: 1, forbids: all, takes: {all: 150%}, triggers: {when: expires, effects: {set: {Poise: 30}}}}

Triage:
  ann:
    passives:
    - name: Triage
      costs: action.cost - action.healing
      acts_if: not action.healing or not action.cast or target.hp < 30% or self.charges >= action.cost
      triggers: {when: would_act, by: healing, if: action.paid < action.cost and target.hp >= 30%, effects: {drain: 1}}

Discord:
  statuses:
  - {name: Discord, group: counter, forbids: [tension, guard], costs: action.cost + action.cast, ends_on: source_down}
  - name: Singing
    group: good
    turns: 3
    triggers:
    - {when: arrives, of: foe, effects: {inflict: Discord, to: target}}
    - {when: gets_status, by: stun, effects: {cure: Singing}}
    - {when: loses_status, effects: {cure: Discord, to: foes}}
  ann:
    skills: {name: Sing, on_use: [{inflict: Singing}, {inflict: Discord, to: foes}]}

Substitution:
  ann:
    skills: {name: Substitution, interrupt: true, makes_strike: miss, uses: 2, per: fight, on_use: {set: {Log: 1}}}
    passives:
    - name: Opening
      versus: target.Fooled
      bonuses: {crit: 25}
      triggers:
      - {when: missed, if: self.Log, effects: [{set: {Log: 0}}, {set: {Fooled: 1}, to: target}]}
      - {when: hit, effects: &used {set: {Fooled: 0}, to: target}}
      - {when: miss, effects: *used}

The King's Decree:
  orc:
    passives:
    - name: Decree
      triggers:
      - {when: round_start, effects: {set: {Ban: 1d4}}}
      - when: acts
        of: foe
        if: self.Ban == action.attack + 2 * action.cast + 3 * action.skill + 4 * action.defend
        effects: {hurt: 12, to: target}

Enrage Timer:
  orc:
    passives: {name: Enrage, for_each: round - 5, bonuses: {power: 3}}

Equalize:
  ann:
    mind: 12
    spells:
    - name: Equalize
      cost: 4
      on_use: [{set: {Share: (self.hp + total ally.hp) / (allies + 1)}}, {set: {hp: self.Share}, to: allies}]

Venom Stacks:
  statuses: [{name: Venom, stacks: 4, turns: 2}]
  ann:
    weapon:
      name: Sword
      power: 5
      accuracy: 85
      inflicts: Venom
      on_hit: [{hurt: 16, if: target.Venom == 4}, {inflict: {status: poison, degree: light}, to: same}, {cure: Venom, to: same}]

Shield Wall:
  statuses:
  - {name: Braced, group: counter, triggers: {when: round_end, effects: {set: {Braced: 0}}}}
  - {name: Wall, group: counter, bonuses: {armor: 3}, triggers: {when: round_end, effects: {set: {Wall: 0}}}}
  ann: &bearer
    gear:
    - name: Tower Shield
      triggers:
        when: acts
        by: defend
        effects: [{set: {Braced: 1}}, {set: {Wall: 1 + count ally.Braced}, to: allies, if: ally.Braced}]
  bea: *bearer

Full Moon Fury:
  ann:
    items: Potion
    passives:
    - name: Fury
      triggers:
        when: hurt
        if: self.hp < 40%
        uses: 1
        effects:
        - {heal: 10}
        - become:
            name: Wolf
            max_hp: 100
            stats: {body: 16, mind: 10, dex: 10, wis: 10, spd: 16, cha: 10}
            weapon: Claws 7/85/15

Precise Cut:
  ann:
    skills: {name: Precise Cut, with: weapon, accuracy: 999, crit: -999, deals: {all: 80%}}

Tension Release:
  ann:
    skills: {name: Release, on_use: [{heal: 4 * self.tension}, {cure: physical, if: self.tension >= 6}]}

Brood Egg:
  orc:
    skills:
    - name: Sting
      power: 0
      inflicts:
        name: Egg
        aliases: Poison
        turns: 3
        triggers:
        - {when: hurt, if: action.fire or action.burn, effects: {cure: Egg}}
        - {when: expires, effects: [{revive: 100, to: foes, if: target.wasp, pick: lowest}, {hurt: 15}]}
  others: [{name: Wasp, count: 6, max_hp: 12, hp: 0, tags: wasp}]

Underdog:
  ann:
    passives: {name: Underdog, for_each: 'min(foes - allies - 1, 4)', bonuses: {armor: 1, accuracy: 5}}

Spellthief:
  ann:
    spells:
    - name: Spellthief
      cost: 2
      target: foe
      no_roll: true
      on_hit:
      - {set: {Boosts: target.boosted, Taken: 0}, to: self}
      - {transfer: {statuses: good, from: target}, only: 1, to: self}
      - {set: {Taken: self.Boosts - target.boosted}, to: self}
      - {inflict: Done, to: self}
    passives:
    - name: Refund
      triggers:
      - {when: loses_status, of: foe, by: good_status, effects: {set: {Taken: 1}}}
      - {when: gets_status, by: Done, effects: [{restore: 1, if: not self.Taken}, {cure: Done}]}
  statuses: [{name: Done, group: counter}]

Crumbling Bridge:
  statuses:
  - name: Bridge
    group: counter
    triggers:
    - {when: arrives, of: anyone, effects: {set: {Bridge: 1}, to: target}}
    - when: round_end
      if: every ally.id > self.id and every foe.id > self.id
      effects:
      - {set: {Footing: 1d20 + target.spd}, to: everyone, if: not target.flier, pick: random}
      - {hurt: 8, to: same, if: target.Footing < 22}
      - {inflict: Hanging, to: same, if: target.Footing < 22}
  - {name: Hanging, group: counter, acts_if: action.Climb, grants: {name: Climb, on_use: {cure: Hanging}}}
  bea: {tags: flier}
  orc:
    passives: {name: The Bridge, triggers: {when: fight_start, effects: {set: {Bridge: 1}, to: everyone}}}

Backwards Hour:
  house: {order: '999 + self.spd - 2 * self.spd * min(max(Ann.Until - round + 1, 0), 1)'}
  ann:
    spells: {name: Backwards Hour, cost: 3, on_use: {set: {Until: round + 2}}}

Zombie Curse:
  ann:
    spells:
    - name: Zombie
      inflicts:
        name: Zombie
        turns: 3
        triggers:
        - {when: would_heal, effects: [{hurt: damage}, {cancel: true}]}
        - {when: would_lose_hp, by: poison, effects: {cancel: true}}
