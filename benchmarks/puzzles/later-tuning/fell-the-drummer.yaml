ruleset: tension
description: The drummer is harmless, but doubles the others.
party:
- name: Ranger
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 115
  weapon: {name: Blade, power: 14, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Drummer}]
enemies:
- name: Raider
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
- name: Drummer
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 44
  weapon: {name: Blade, power: -9, accuracy: 90, crit: 5}
  armor: 2
  passives: [{name: War Drum, aura: allies, bonuses: {power: 22}}]
