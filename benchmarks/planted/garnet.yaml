format: 1
ruleset: tension
name: Garnet
party:
- name: Ash
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 14, cha: 10}
  max_hp: 40
  armor: 4
  weapon: Sword 4/85/10
  skills: [{name: Crouch, target: self, uses: 1, modifies: {armor: 4, turns: 3}}]
enemies:
- name: Flint
  stats: {body: 16, mind: 12, dex: 12, wis: 12, spd: 13, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
