ruleset: tension
description: The horde breaks when its chief falls.
goals: [{if: Chief.down, wins: party}]
party:
- name: Champion
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: 16, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Chief}]
enemies:
- name: Grunt
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 26
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  count: 4
- name: Chief
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 50
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  armor: 6
