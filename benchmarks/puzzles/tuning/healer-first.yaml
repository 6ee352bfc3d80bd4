ruleset: tension
description: Kill the priest, or the brute never falls.
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 140
  weapon: {name: Blade, power: 12, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Priest}]
enemies:
- name: Brute
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 3, accuracy: 90, crit: 5}
- name: Priest
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 45
  weapon: {name: Blade, power: -8, accuracy: 90, crit: 5}
  armor: 5
  spells: [{name: Mend, heals: 14, cost: 0}]
  tactics: [{do: cast Mend, target: Brute}]
