ruleset: tension
description: Slowed, it loses its extra actions.
party:
- name: Frost Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  skills: [{name: Hobble, accuracy: 95, modifies: {spd: -20, turns: 10}, uses: 1}]
  tactics: [{do: skill Hobble}]
enemies:
- name: Quickling
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 30, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
