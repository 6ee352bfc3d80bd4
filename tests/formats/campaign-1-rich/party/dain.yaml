format: 1
ruleset: tension
characters:
- name: Dain
  stats: {body: 17, mind: 12, dex: 10, wis: 10, spd: 15, cha: 10}
  weapon: Blade 5/85/10
  items: [Potion x2]
  funds: 100
