ruleset: tension
description: Its mother is mild until the cub falls.
party:
- name: Hunter
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 12, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Mother}]
enemies:
- name: Cub
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 20
  weapon: {name: Blade, power: -8, accuracy: 90, crit: 5}
- name: Mother
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 120
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  passives: [{name: Grief, triggers: [{when: down, of: ally, effects: [{modify: {power: 20, turns: 20}}]}]}]
