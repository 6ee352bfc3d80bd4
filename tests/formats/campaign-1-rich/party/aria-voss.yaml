format: 1
ruleset: tension
characters:
- name: Aria Voss
  level: 3
  race: Human
  class: Fighter
  stats: {body: 18, mind: 11, dex: 13, wis: 10, spd: 15, cha: 9}
  armor: 6
  weapon: Longsword
  skills: [Perfect Aim]
  items:
  - {use: Potion, uses: 2}
  proficiencies:
  - {use: L. Sword, level: 2}
  hp: 31
  player: quillfeather
  gender: Female
  experience: 140
