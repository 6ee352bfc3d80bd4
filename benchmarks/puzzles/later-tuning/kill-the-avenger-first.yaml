ruleset: tension
description: The widow grows strong when her mate falls.
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 150
  weapon: {name: Blade, power: 14, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Widow}]
enemies:
- name: Mate
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 45
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
- name: Widow
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  passives: [{name: Grief, triggers: [{when: down, of: ally, effects: [{modify: {power: 32, turns: 20}}]}]}]
