format: 1
ruleset: tension
name: Quartz
party:
- name: Ash
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 14, cha: 10}
  max_hp: 70
  armor: 8
  weapon: Sword 4/85/10
  skills: [{name: Hum, target: allies, modifies: {power: 30, turns: 5}}]
- name: Bram
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 11, cha: 10}
  max_hp: 70
  armor: 8
  weapon: Sword 4/85/10
enemies:
- name: Flint
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 13, cha: 10}
  max_hp: 70
  armor: 8
  weapon: Sword 4/85/10
  skills: [{name: Hum, target: allies, modifies: {power: 30, turns: 5}}]
- name: Teig
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 12, cha: 10}
  max_hp: 70
  armor: 8
  weapon: Sword 4/85/10
