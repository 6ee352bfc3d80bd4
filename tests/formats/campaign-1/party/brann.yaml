format: 1
ruleset: tension
characters:
- name: Brann
  stats: {body: 17, mind: 12, dex: 10, wis: 10, spd: 15, cha: 10}
  weapon: Blade 5/85/10
