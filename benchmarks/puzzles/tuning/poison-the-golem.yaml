ruleset: tension
description: Poison does what a blade cannot.
party:
- name: Rogue
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  spells: [{name: Venom, accuracy: 90, inflicts: {status: poison, degree: severe}}]
  tactics: [{if: not target.poison, do: cast Venom}]
enemies:
- name: Golem
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 75
  weapon: {name: Blade, power: 1, accuracy: 90, crit: 5}
  armor: 10
