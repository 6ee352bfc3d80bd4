ruleset: tension
description: One turn at the whetstone pays for the whole fight.
party:
- name: Reaver
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 80
  weapon: {name: Blade, power: 2, accuracy: 90, crit: 5}
  skills: [{name: Whet, target: self, uses: 1, modifies: {power: 16, turns: 12}}]
  tactics: [{do: skill Whet}]
enemies:
- name: Bull
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 150
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
