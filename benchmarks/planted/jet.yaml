format: 1
ruleset: tension
name: Jet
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
- name: Moss
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 10, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
enemies:
- name: Flint
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 13, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Needle 2/90/15
- name: Teig
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 12, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
- name: Orla
  stats: {body: 15, mind: 12, dex: 12, wis: 12, spd: 9, cha: 10}
  max_hp: 50
  armor: 4
  weapon: Sword 4/85/10
