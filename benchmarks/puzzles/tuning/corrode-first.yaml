ruleset: tension
description: Strip the armor, and then strike.
party:
- name: Witch
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 14, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  spells: [{name: Rust, accuracy: 95, modifies: {armor: -14, turns: 6}}]
  tactics: [{if: target.armor > 5, do: cast Rust}]
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
- name: Squire
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
enemies:
- name: Colossus
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 220
  weapon: {name: Blade, power: 18, accuracy: 90, crit: 5}
  armor: 14
