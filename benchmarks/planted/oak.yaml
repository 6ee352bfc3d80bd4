format: 1
ruleset: tension
name: Oak
house_rules: {tension_armor: 2, tension_crit: 5}
party:
- name: Ash
  count: 2
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  max_hp: 50
  armor: 6
  weapon: Sword 5/85/10
enemies:
- name: Flint
  count: 2
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  max_hp: 50
  armor: 6
  weapon: Sword 5/85/10
