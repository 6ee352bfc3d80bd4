ruleset: tension
description: A slowed foe gives everyone two actions.
party:
- name: Mage
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 15, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  spells: [{name: Slow, accuracy: 95, modifies: {spd: -6, turns: 6}}]
  tactics: [{if: target.spd > 7, do: cast Slow}]
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 14, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
enemies:
- name: Minotaur
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 260
  weapon: {name: Blade, power: 16, accuracy: 90, crit: 5}
