# Each idea of ideas.json that the language can say in full, as keys of a fight of four: `ann`,
# `bea`, `orc` and `imp` are added to those combatants. `counters` are statuses that only keep count.
Frostbite:
  counters: [Chilled, Left]
  statuses:
  - name: Frostbite
    stacks: 5
    bonuses: {spd: -1}
    triggers:
    - when: turn_end
      if: not self.Chilled
      effects:
      - {inflict: {status: Left, stacks: self.Frostbite - 1}, if: self.Frostbite > 1}
      - {cure: Frostbite}
      - {inflict: {status: Frostbite, stacks: self.Left}, if: self.Left}
      - {cure: Left}
    - {when: turn_end, effects: {cure: Chilled}}
  ann:
    skills: {name: Ice, power: 0, element: ice}
    passives:
    - name: Rime
      triggers:
      - when: struck
        of: foe
        by: ice
        effects:
        - {inflict: Frostbite, to: target}
        - {inflict: Chilled, to: target, if: damage > 0}
        - {inflict: Frozen, to: target, if: target.Frostbite == 5}
        - {cure: [Frostbite, Chilled], to: target, if: target.Frostbite == 5}

Shield Wall:
  statuses:
  - {name: Walled, group: good, takes: {physical: 70%}, ends_on: source_down}
  - {name: Bracing, group: good, triggers: {when: turn_start, effects: {cure: [Walled, Bracing], to: allies}}}
  ann:
    skills: {name: Shield Wall, target: allies, cooldown: 3, inflicts: Walled, on_use: {inflict: Bracing}}

Twin Kings:
  counters: [Mourning]
  orc: &king
    max_hp: 70
    tags: king
    passives:
    - name: Twin
      triggers:
      - {when: down, of: ally, if: target.king, effects: {inflict: Mourning}}
      - when: round_start
        if: self.Mourning
        effects:
        - {inflict: Mourning}
        - {revive: 50, to: allies, if: target.king and self.Mourning == 3}
        - {cure: Mourning, if: self.Mourning == 3}
  imp: *king

Duelist's Challenge:
  counters: [Rounds]
  statuses:
  - name: Duel
    group: good
    triggers:
    - {when: targeted, of: foe, effects: {inflict: Watched, to: target}}
    - {when: targeted, of: ally, effects: {inflict: Watched, to: target}}
    - {when: round_start, effects: [{inflict: Rounds}, {cure: [Duel, Rounds], if: self.Rounds == 3}]}
  - name: Watched
    group: good
    triggers:
    - when: would_hurt
      if: target.Duel
      effects: [{change: damage + 5, if: self.Duel}, {change: damage / 2, if: not self.Duel}]
  ann:
    skills:
    - {name: Challenge, target: foe, uses: 1, per: fight, on_hit: [{inflict: Duel, to: target}, {inflict: Duel, to: self}]}

Rewind:
  counters: [Now, Now100, Then, Then100]
  ann:
    mind: 15
    passives:
    - name: Memory
      triggers:
      - when: round_start
        effects:
        - {cure: [Then, Then100], to: allies}
        - {inflict: {status: Then, stacks: target.Now}, to: allies, if: target.Now}
        - {inflict: {status: Then100, stacks: target.Now100}, to: allies, if: target.Now100}
        - {cure: [Now, Now100], to: allies}
        - {inflict: {status: Now100, stacks: (target.hp - 1) / 100}, to: allies, if: target.hp > 100}
        - {inflict: {status: Now, stacks: target.hp - 100 * target.Now100}, to: allies}
    spells:
    - name: Rewind
      cost: 5
      uses: 1
      per: fight
      target: ally
      requires: target.Then
      on_hit: [{heal: target.Then + 100 * target.Then100 - target.hp}, {hurt: target.hp - target.Then - 100 * target.Then100}]

Molting:
  statuses: [{name: Molted, group: good, stacks: 3, bonuses: {armor: -4, spd: 4}}]
  orc:
    armor: 12
    passives:
    - name: Molting
      triggers:
      - {when: hurt, if: self.hp < 75%, uses: 1, effects: [{cure: [all, good]}, {inflict: Molted}]}
      - {when: hurt, if: self.hp < 50%, uses: 1, effects: [{cure: [all, good]}, {inflict: {status: Molted, stacks: 2}}]}
      - {when: hurt, if: self.hp < 25%, uses: 1, effects: [{cure: [all, good]}, {inflict: {status: Molted, stacks: 3}}]}

Patient Hunter:
  counters: [Aiming, Quarry]
  statuses:
  - {name: Streak, group: good, stacks: 4, bonuses: {power: 2}}
  - name: Watched
    group: good
    triggers:
    - when: targeted
      if: target.hunter
      effects:
      - {cure: Streak, to: target, if: target.Aiming or not self.Quarry}
      - {cure: Quarry, to: allies}
      - {inflict: Quarry}
      - {inflict: Aiming, to: target}
  ann:
    tags: hunter
    passives:
    - name: Patient Hunter
      triggers:
      - {when: turn_start, effects: {inflict: Watched, to: foes}}
      - {when: hit, effects: [{cure: Aiming}, {inflict: Streak}]}

Soul Tether:
  counters: [Rounds]
  statuses:
  - name: Linking
    group: good
    grants: {name: Link, requires: not target.Head, inflicts: Tail, on_use: {cure: Linking}}
  - name: Head
    triggers:
    - {when: hurt, if: not target.Tail, effects: &tail {hurt: 40% of damage, to: allies, if: target.Tail}}
    - {when: down, if: not target.Tail, effects: *tail}
    - &count {when: round_start, effects: [{inflict: Rounds}, {cure: [Head, Tail, Rounds], if: self.Rounds == 3}]}
  - name: Tail
    triggers:
    - {when: hurt, if: not target.Head, effects: &head {hurt: 40% of damage, to: allies, if: target.Head}}
    - {when: down, if: not target.Head, effects: *head}
    - *count
  ann:
    spells: {name: Soul Tether, cost: 3, free: true, inflicts: Head, on_use: {inflict: Linking}}

Healing Totem:
  counters: [Chosen, Rounds]
  ann:
    spells:
    - name: Plant
      cost: 3
      summons:
        name: Totem
        stats: {body: 0, mind: 0, dex: 0, wis: 0, spd: 0, cha: 0}
        max_hp: 12
        tags: totem
        passives:
        - name: Totem
          forbids: all
          triggers:
          - when: round_start
            effects:
            - {inflict: Chosen, to: allies, if: not target.totem and no ally.Chosen and every ally.hp >= target.hp}
            - {heal: 5, to: allies, if: target.Chosen}
            - {cure: Chosen, to: allies}
            - {inflict: Rounds}
            - {flee: true, if: self.Rounds == 4}

Death Sentence:
  counters: [Turns]
  statuses:
  - name: Sentenced
    turns: 4
    ends_on: source_down
    triggers:
    - {when: turn_end, effects: [{inflict: Turns}, {hurt: self.hp, if: self.Turns == 4}]}
    - {when: would_heal, if: damage >= self.lost_hp, effects: {cure: [Sentenced, Turns]}}
  ann:
    spells: {name: Sentence, uses: 1, per: fight, inflicts: Sentenced}
  imp:
    items: {name: Flask, heals: 20}

Sun and Moon Stance:
  counters: [Fresh]
  statuses:
  - {name: Sun, group: good, bonuses: {power: 4, armor: -3}}
  - {name: Moon, group: good, bonuses: {power: -4, armor: 3}, triggers: {when: turn_end, effects: {heal: 2}}}
  ann:
    passives:
    - name: Stances
      triggers:
      - {when: fight_start, effects: {inflict: Moon}}
      - {when: turn_start, effects: [{cure: Fresh}, {inflict: {status: Fresh, stacks: self.actions}}]}
    skills:
    - name: Switch
      free: true
      requires: self.actions == self.Fresh
      on_use:
      - {inflict: Sun}
      - {cure: Sun, if: not self.Moon}
      - {inflict: Moon}
      - {cure: Moon, if: self.Sun}

Overflowing Grace:
  counters: [Used]
  statuses:
  - name: Watched
    group: good
    triggers:
    - when: would_heal
      if: target.graceful and damage > self.lost_hp
      effects: [{cure: [Grace, Used]}, {inflict: {status: Grace, stacks: damage - self.lost_hp}}]
  - name: Grace
    group: good
    turns: 2
    stacks: 10
    triggers:
    - when: would_hurt
      if: damage + self.Used >= self.Grace
      effects: [{change: damage + self.Used - self.Grace}, {cure: [Grace, Used]}]
    - {when: would_hurt, if: self.Grace, effects: [{inflict: {status: Used, stacks: damage}}, {cancel: true}]}
  ann:
    tags: graceful
    spells: {name: Mend, heals: 0}
    passives: {name: Grace, triggers: {when: turn_start, effects: {inflict: Watched, to: allies}}}

Oil Flask:
  ann:
    items:
    - name: Oil Flask
      inflicts:
        name: Oiled
        turns: 3
        triggers:
        - when: would_hurt
          by: fire
          effects: [{change: 2 * damage}, {inflict: {status: burn, degree: normal}, to: self}, {cure: Oiled}]
  bea:
    skills: {name: Torch, power: 0, element: fire}

Steal the Moment:
  counters: [Kept]
  ann:
    skills:
    - name: Steal
      with: weapon
      deals: {all: 50%}
      cooldown: 2
      on_hit:
      - {inflict: {status: Kept, stacks: 'min(target.tension, 3)'}, to: self, if: target.tension}
      - {tension: -3}
      on_use:
      - {inflict: {status: Kept, stacks: self.tension}, if: self.tension}
      - {tension: 8, if: self.Kept >= 8}
      - {tension: 4, if: self.Kept / 4 > self.Kept / 8 * 2}
      - {tension: 2, if: self.Kept / 2 > self.Kept / 4 * 2}
      - {tension: 1, if: self.Kept > self.Kept / 2 * 2}
      - {cure: Kept}

Prismatic Shell:
  orc:
    passives:
    - {name: Odd, if: not (every 2 rounds), takes: {physical: 0%}}
    - {name: Even, if: every 2 rounds, takes: {magical: 0%}}
    - {name: Shell, takes: {hybrid: 50%}}
  ann:
    skills: [{name: Bolt, power: 5, damage: magical}, {name: Both, power: 5, damage: hybrid}]

Bide:
  counters: [Stored]
  ann:
    skills:
    - {name: Bide, windup: 2, power: 'min(150% of self.Stored, 60)', stat: none, damage: pure, on_use: {cure: Stored}}
    passives:
    - {name: Biding, triggers: {when: hurt, if: self.winding, effects: {inflict: {status: Stored, stacks: damage}}}}

Six-Shooter:
  counters: [Fired]
  ann:
    weapon: {name: Gun, power: 7, accuracy: 85, crit: 10, ranged: true, requires: self.Fired < 6, on_use: {inflict: Fired}}
    skills:
    - {name: Reload, requires: self.Fired, on_use: {cure: Fired}}
    - name: Fan
      with: weapon
      accuracy: -35
      hits: 6 - self.Fired
      deals: {all: 50%}
      requires: self.Fired < 6
      on_use: {inflict: {status: Fired, stacks: 6}}

Thick Skull:
  orc:
    passives: {name: Thick Skull, resists: stun}
  ann:
    skills: [{name: Tap, inflicts: {status: stun, degree: light}}, {name: Bash, inflicts: {status: stun, degree: normal}}]

Rising Tide:
  ann: &hero
    passives:
    - {name: Level 1, if: round > 2, bonuses: {spd: -2}}
    - {name: Level 2, if: round > 4, bonuses: {spd: -2}}
    - {name: Level 3, if: round > 6, bonuses: {spd: -2}}
    - {name: Level 4, if: round > 8, bonuses: {spd: -2}, triggers: {when: round_start, effects: {hurt: 4}}}
  bea: *hero

Crossfire:
  counters: [Cue]
  statuses:
  - name: Waiting
    group: good
    triggers:
    - {when: hit, of: ally, effects: {inflict: Cue}}
    - when: struck
      of: foe
      if: self.Cue
      effects: [{strike: {name: Crossfire, with: weapon, power: 4}, to: target}, {cure: [Waiting, Cue]}]
    - {when: turn_start, effects: {cure: [Waiting, Cue]}}
  ann:
    skills: {name: Wait, target: self, inflicts: Waiting}

Pain Deferred:
  counters: [Due, Later]
  orc:
    passives:
    - name: Pain Deferred
      triggers:
      - when: would_hurt
        effects:
        - {inflict: {status: Due, stacks: damage / 4}, if: damage > 3}
        - {inflict: {status: Later, stacks: damage - damage / 2 - damage / 4}}
        - {change: damage / 2}
      - when: turn_end
        effects: [{hurt: self.Due}, {cure: Due}, {inflict: {status: Due, stacks: self.Later}, if: self.Later}, {cure: Later}]

Hive Queen:
  orc:
    passives:
    - {name: One Drone, if: allies == 1, takes: {all: 80%}}
    - {name: Two Drones, if: allies == 2, takes: {all: 60%}}
    - {name: Swarm, if: allies > 2, takes: {all: 40%}}
    skills:
    - {name: Eat, target: ally, requires: self.hp < 30% and target.drone, on_hit: [{hurt: target.hp}, {heal: 15, to: self}]}
  imp: {count: 2, max_hp: 8, tags: drone}
  others:
  - {name: Late, count: 2, max_hp: 8, tags: drone, arrives: round >= 4 and Orc.hp > 0}
  - {name: Last, count: 2, max_hp: 8, tags: drone, arrives: round >= 7 and Orc.hp > 0}

Even the Scales:
  counters: [Share, Share100]
  ann:
    mind: 12
    spells:
    - name: Even
      cost: 4
      on_use:
      - {inflict: {status: Share100, stacks: ((Ann.hp + Bea.hp) / party - 1) / 100}, if: (Ann.hp + Bea.hp) / party > 100}
      - {inflict: {status: Share, stacks: (Ann.hp + Bea.hp) / party - 100 * self.Share100}}
      - {heal: self.Share + 100 * self.Share100 - target.hp, to: allies}
      - {hurt: target.hp - self.Share - 100 * self.Share100, to: allies}
      - {cure: [Share, Share100]}

Phoenix Egg:
  counters: [Rounds]
  statuses:
  - name: Egg
    group: good
    forbids: all
    bonuses: {armor: -999, magic_resist: -999}
    triggers:
    - {when: would_heal, if: self.Rounds < 3, effects: {change: 'min(damage, 15 - self.hp)'}}
    - when: round_start
      effects:
      - {inflict: Rounds}
      - {cure: Egg, if: self.Rounds == 3}
      - {heal: self.max_hp / 2 - self.hp, if: self.Rounds == 3}
      - {strike: {name: Hatch, power: 8, stat: none, damage: pure, element: fire}, to: foes, if: self.Rounds == 3}
  orc:
    passives:
    - name: Phoenix Egg
      triggers: {when: down, uses: 1, effects: [{revive: 1}, {heal: 15 - self.hp}, {inflict: Egg}]}
