ruleset: tension
description: The armored guard keeps the mage alive.
party:
- name: Guard
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  armor: 18
  tactics: [{do: guard, target: Mage}]
- name: Mage
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 40
  weapon: {name: Blade, power: 20, accuracy: 90, crit: 5}
enemies:
- name: Berserker
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 230
  weapon: {name: Blade, power: 14, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Mage}]
