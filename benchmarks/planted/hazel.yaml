format: 1
ruleset: tension
name: Hazel
house_rules: {block_divisor: 3}
party:
- name: Ash
  stats: {body: 14, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  max_hp: 44
  armor: 9
  weapon: Sword 5/85/10
enemies:
- name: Flint
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 11, cha: 8}
  max_hp: 48
  armor: 9
  weapon: Sword 5/85/10
