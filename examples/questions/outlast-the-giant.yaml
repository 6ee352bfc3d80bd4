format: 1
ruleset: tension
name: Outlast the giant
description: Wren has to live until poison kills it. Even half a blow would drop her.
party:
- name: Wren
  stats: {body: 15, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  weapon: Knife 0/85/0
enemies:
- name: Giant
  stats: {body: 60, mind: 4, dex: 8, wis: 4, spd: 10, cha: 2}
  max_hp: 14
  armor: 20
  statuses: {poison: severe}
  weapon: Boulder 0/85/0
