ruleset: tension
description: Stop the assassin before it reaches the merchant.
goals: [{if: Merchant.down, wins: enemies}]
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 200
  weapon: {name: Blade, power: 14, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Assassin}]
- name: Merchant
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 8, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: -9, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Assassin}]
enemies:
- name: Thug
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Knight}]
- name: Assassin
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 11, cha: 10}
  max_hp: 55
  weapon: {name: Blade, power: 5, accuracy: 90, crit: 5}
  armor: 4
  tactics: [{do: attack, target: Merchant}]
