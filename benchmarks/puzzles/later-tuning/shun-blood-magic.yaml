ruleset: tension
description: The stronger spell costs more blood than it is worth.
party:
- name: Witch
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  spells: [{name: Scorch, power: 18, accuracy: 90, cost: 0, on_use: [{hurt: 16, to: self}]}]
  tactics: [{do: attack}]
enemies:
- name: Ghoul
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
