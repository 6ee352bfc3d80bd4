ruleset: tension
description: Draw the blows onto the armor.
statuses: [{name: Taunted, group: mental, turns: 3, must_target: source}]
party:
- name: Sentinel
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  armor: 16
  skills: [{name: Taunt, accuracy: 100, inflicts: Taunted}]
  tactics: [{if: not target.taunted, do: skill Taunt}]
- name: Archer
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 40
  weapon: {name: Blade, power: 16, accuracy: 90, crit: 5}
  tactics: [{do: attack}]
enemies:
- name: Bear
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 270
  weapon: {name: Blade, power: 12, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Archer}]
