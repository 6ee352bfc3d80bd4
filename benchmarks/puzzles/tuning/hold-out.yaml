ruleset: tension
description: Block until dawn.
goals: [{if: round > 5, wins: party}]
party:
- name: Warden
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{do: block}]
enemies:
- name: Wight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 300
  weapon: {name: Blade, power: 14, accuracy: 90, crit: 5}
