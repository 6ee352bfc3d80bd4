format: 1
ruleset: tension
name: Cedar
party:
- name: Ash
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 12, cha: 8}
  max_hp: 60
  armor: 9
  weapon: Sword 5/85/10
enemies:
- name: Flint
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 11, cha: 8}
  max_hp: 60
  armor: 9
  weapon: Sword 5/85/10
  skills: [{name: Tap, power: 0, accuracy: 90, inflicts: {status: stun, d4: [none, none, light, light]}}]
