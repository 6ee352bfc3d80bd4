format: 1
ruleset: tension
characters:
- name: Brann
  stats: {body: 17, mind: 12, dex: 10, wis: 10, spd: 15, cha: 10}
  weapon: Blade 5/85/10
  items: [Potion x2]
  funds: 130
  hp: 41
  experience: 20
  skill_experience: 5
