format: 1
ruleset: tension
name: An even duel
description: Two new fighters, alike in everything. Three hits decide it.
party:
- name: Ash
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  armor: 8
  weapon: Sword 5/85/10
enemies:
- name: Flint
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  armor: 8
  weapon: Sword 5/85/10
