ruleset: tension
description: Without its sword the knight can do nothing.
statuses: [{name: Disarmed, turns: 3, forbids: attack}]
party:
- name: Monk
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 50
  weapon: {name: Blade, power: 2, accuracy: 90, crit: 5}
  skills: [{name: Disarm, accuracy: 95, inflicts: Disarmed}]
  tactics: [{if: not target.disarmed, do: skill Disarm}]
enemies:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
