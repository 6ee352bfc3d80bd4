ruleset: tension
description: Silence takes away the only thing that hurts.
statuses: [{name: Silence, group: mental, turns: 4, forbids: cast}]
party:
- name: Cleric
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 80
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  spells: [{name: Hush, accuracy: 95, cost: 2, inflicts: Silence}]
  tactics: [{if: not target.silence, do: cast Hush}]
enemies:
- name: Lich
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 95
  weapon: {name: Blade, power: -7, accuracy: 90, crit: 5}
  spells: [{name: Doom bolt, power: 16, accuracy: 90, cost: 0}]
  tactics: [{do: cast Doom bolt}]
