format: 1
ruleset: tension
name: Pine
party:
- {use: Novice Fighter, items: []}
enemies:
- name: Fern
  stats: {body: 13, mind: 15, dex: 10, wis: 14, spd: 13, cha: 9}
  max_hp: 44
  armor: 9
  weapon: Cudgel 2/80/5
  spells: [{name: Murmur, target: self, heals: 2, cost: 3}]
