ruleset: tension
description: The weaker bite heals, and so outlasts the brute.
party:
- name: Vampire
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  skills: [{name: Drain, power: 5, accuracy: 90, crit: 5, on_hit: [{heal: 100% of damage, to: self}]}]
  tactics: [{do: skill Drain}]
enemies:
- name: Brute
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: 7, accuracy: 90, crit: 5}
