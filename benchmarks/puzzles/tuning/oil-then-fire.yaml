ruleset: tension
description: Oil the troll before burning it.
statuses: [{name: Oiled, takes: {fire: 300%}}]
party:
- name: Alchemist
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  spells: [{name: Oil, accuracy: 100, cost: 0, inflicts: Oiled}, {name: Flame, power: 4, accuracy: 90, element: fire, cost: 0}]
  tactics: [{if: not target.oiled, do: cast Oil}, {do: cast Flame}]
enemies:
- name: Troll
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 160
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
