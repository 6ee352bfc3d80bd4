format: 1
ruleset: tension
name: The slow ally
description: Wren has double the SPD of everyone else, and so two actions.
party:
- name: Wren
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 20, cha: 8}
  armor: 8
  weapon: Sword 5/85/10
- name: Moss
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 10, cha: 8}
  armor: 8
  weapon: Sword 5/85/10
enemies:
- name: Raider
  count: 3
  stats: {body: 15, mind: 10, dex: 10, wis: 10, spd: 10, cha: 8}
  armor: 8
  weapon: Sword 4/85/10
