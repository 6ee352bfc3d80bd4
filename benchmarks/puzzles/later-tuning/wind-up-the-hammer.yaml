ruleset: tension
description: A slow blow is worth three quick ones against armor.
party:
- name: Smith
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 85
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  skills: [{name: Overhead, power: 26, accuracy: 90, windup: 1, stat: body}, {name: Temper, target: self, uses: 1, modifies: {armor: 9, turns: 12}}]
  tactics: [{do: skill Temper}, {do: skill Overhead}]
enemies:
- name: Golem
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 150
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  armor: 6
