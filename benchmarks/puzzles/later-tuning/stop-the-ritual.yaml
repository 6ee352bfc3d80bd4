ruleset: tension
description: The cultist must fall before the fourth round.
goals: [{if: round >= 4 and not Cultist.down, wins: enemies}]
party:
- name: Paladin
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 160
  weapon: {name: Blade, power: 12, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Cultist}]
- name: Squire
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 11, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Cultist}]
enemies:
- name: Hound
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
- name: Cultist
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: -8, accuracy: 90, crit: 5}
  armor: 5
