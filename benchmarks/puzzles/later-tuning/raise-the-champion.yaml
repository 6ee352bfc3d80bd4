ruleset: tension
description: One spell brings back the only real fighter.
party:
- name: Priest
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  spells: [{name: Raise, revives: 25, cost: 8}]
  tactics: [{do: cast Raise}]
- name: Champion
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 11, cha: 10}
  max_hp: 40
  hp: 0
  weapon: {name: Blade, power: 30, accuracy: 90, crit: 5}
enemies:
- name: Ogre
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  armor: 0
