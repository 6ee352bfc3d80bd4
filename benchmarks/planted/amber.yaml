format: 1
ruleset: tension
name: Amber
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
- name: Wren
  stats: {body: 10, mind: 16, dex: 12, wis: 16, spd: 12, cha: 10}
  max_hp: 40
  armor: 2
  weapon: Staff 2/85/5
  spells: [{name: Spark, power: 4, accuracy: 85}, {name: Drizzle, power: 8, accuracy: 90, target: foes, cost: 1}]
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
- name: Rook
  stats: {body: 10, mind: 16, dex: 12, wis: 16, spd: 13, cha: 10}
  max_hp: 40
  armor: 2
  weapon: Staff 2/85/5
  spells: [{name: Spark, power: 4, accuracy: 85}, {name: Drizzle, power: 8, accuracy: 90, target: foes, cost: 1}]
