ruleset: tension
description: A blinded giant mostly misses.
party:
- name: Trickster
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  spells: [{name: Mirage, accuracy: 95, inflicts: {status: illusion, degree: severe}}]
  tactics: [{if: not target.illusion, do: cast Mirage}]
enemies:
- name: Giant
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: 12, accuracy: 70, crit: 5}
