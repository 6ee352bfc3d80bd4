format: 1
ruleset: tension
name: Outlast the bear
description: Wren has to live until poison kills it. Each blow takes 14 of her 30 HP.
party:
- name: Wren
  stats: {body: 15, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  weapon: Knife 0/85/0
enemies:
- name: Bear
  stats: {body: 14, mind: 4, dex: 8, wis: 4, spd: 10, cha: 2}
  max_hp: 25
  armor: 20
  statuses: {poison: severe}
  weapon: Claws 0/85/0
