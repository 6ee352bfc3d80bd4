ruleset: tension
description: A slow cure is worth most at the start.
statuses: [{name: Growing, group: good, turns: 12, triggers: [{when: turn_start, effects: [{heal: 8}]}]}]
party:
- name: Druid
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  spells: [{name: Regrowth, target: self, cost: 6, inflicts: Growing}]
  tactics: [{do: cast Regrowth}]
enemies:
- name: Boar
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 120
  weapon: {name: Blade, power: 2, accuracy: 90, crit: 5}
