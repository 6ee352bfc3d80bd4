ruleset: tension
description: Kill the summoner, and leave the bomb alone.
goals: [{if: Summoner.down, wins: party}]
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Summoner}]
enemies:
- name: Bomb
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 15
  weapon: {name: Blade, power: -6, accuracy: 90, crit: 5}
  passives: [{name: Blast, triggers: [{when: down, effects: [{hurt: 70, to: foes}]}]}]
- name: Summoner
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 80
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
