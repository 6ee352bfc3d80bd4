ruleset: tension
description: The totem makes the others strong.
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 170
  weapon: {name: Blade, power: 16, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Totem}]
enemies:
- name: Raider
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: -4, accuracy: 90, crit: 5}
  count: 2
- name: Totem
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 40
  weapon: {name: Blade, power: -10, accuracy: 90, crit: 5}
  armor: 5
  passives: [{name: Fury, aura: allies, bonuses: {power: 16}}]
