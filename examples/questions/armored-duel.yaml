format: 1
ruleset: tension
name: An armored duel
description: The even duel in heavy armor, where a plain hit does 3 damage.
party:
- name: Ash
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  armor: 18
  weapon: Sword 5/85/10
enemies:
- name: Flint
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  armor: 18
  weapon: Sword 5/85/10
