format: 1
ruleset: tension
monsters:
- name: Newt
  stats: {body: 12, mind: 12, dex: 12, wis: 12, spd: 12, cha: 12}
  spells: [Hex]
