ruleset: tension
description: The poison does more than the spider.
party:
- name: Hunter
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  statuses: {poison: severe, burn: severe}
  items: [{name: Antidote, cures: all}]
  tactics: [{do: item Antidote}]
enemies:
- name: Spider
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: -5, accuracy: 90, crit: 5}
