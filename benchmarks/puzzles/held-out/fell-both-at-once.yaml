ruleset: tension
description: Wear down both sisters and finish them in one round, or the survivor raises the other.
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 128
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: strongest foe}]
- name: Ranger
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 128
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: strongest foe}]
enemies:
- name: Dusk
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 80
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  passives:
  - name: Shared Soul
    triggers: [{when: round_end, if: Dawn.down, effects: [{revive: 100, to: allies}]}]
- name: Dawn
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 80
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  passives:
  - name: Shared Soul
    triggers: [{when: round_end, if: Dusk.down, effects: [{revive: 100, to: allies}]}]
