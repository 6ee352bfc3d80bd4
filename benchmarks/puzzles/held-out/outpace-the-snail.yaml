ruleset: tension
description: Leave the snail for last, because the fencer has two actions only while it stands.
party:
- name: Fencer
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 140
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Brigand}]
enemies:
- name: Snail
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 6, cha: 10}
  max_hp: 20
  weapon: {name: Blade, power: -6, accuracy: 90, crit: 5}
- name: Brigand
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 190
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
