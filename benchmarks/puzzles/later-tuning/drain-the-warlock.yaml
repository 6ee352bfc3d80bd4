ruleset: tension
description: A warlock with no charges has only a stick.
party:
- name: Inquisitor
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  skills: [{name: Leech Mind, accuracy: 95, uses: 1, drains: 10}]
  tactics: [{do: skill Leech Mind}]
enemies:
- name: Warlock
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 85
  weapon: {name: Blade, power: -6, accuracy: 90, crit: 5}
  spells: [{name: Hex Bolt, power: 14, accuracy: 90, cost: 2}]
  tactics: [{do: cast Hex Bolt}]
