ruleset: tension
description: Reveal the unseen assassin and kill him before turning to his decoy.
party:
- name: Warden
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 55
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  spells: [{name: Lantern, reveals: true}]
  tactics: [{if: foe.hidden, do: cast Lantern}, {do: attack, target: Assassin}]
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 55
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{do: attack, target: Assassin}]
enemies:
- name: Decoy
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 160
  weapon: {name: Blade, power: -4, accuracy: 90, crit: 5}
- name: Assassin
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: -4, accuracy: 90, crit: 5}
  invisible: true
  skills:
  - {name: Study, target: self, requires: self.Aim < 4, on_use: [{add: {Aim: 1}}]}
  - {name: Knife Storm, power: 50, accuracy: 95, target: foes}
  tactics: [{do: skill Study}, {do: skill Knife Storm}]
