format: 1
ruleset: tension
name: Gneiss
party:
- name: Ash
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 14, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
- name: Bram
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 11, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
enemies:
- name: Flint
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 13, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
- name: Teig
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 12, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
  skills: [{name: Wink, accuracy: 100, inflicts: {status: charm, degree: severe, turns: 6}}]
