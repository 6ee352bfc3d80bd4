ruleset: tension
party:
- {use: Veteran Fighter}
- {use: Veteran Marksman}
- {use: Veteran Magus}
- {use: Veteran Healer}
enemies:
- {use: Hill Giant, max_hp: 367}
- {use: Phoenix, max_hp: 176}
- {use: Mirror Djinn, max_hp: 147}
- name: Drum Bearer
  level: 9
  stats: {body: 32, mind: 15, dex: 20, wis: 20, spd: 25, cha: 25}
  armor: 22
  magic_resist: 22
  weapon: {name: Mallet, power: 8, accuracy: 85}
  passives:
  - name: Marching Beat
    aura: foes
    bonuses: {accuracy: -80}
  max_hp: 157
