ruleset: tension
description: A summon takes blows and deals them.
party:
- name: Druid
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  spells: [{name: Call, cost: 6, summons: {name: Dire wolf, stats: {body: 22, mind: 3, dex: 10, wis: 3, spd: 11, cha: 1}, max_hp: 60}}]
  tactics: [{do: cast Call}]
enemies:
- name: Bandit
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 120
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
