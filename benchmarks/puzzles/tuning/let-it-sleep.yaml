ruleset: tension
description: Put the giant to sleep, kill the imp, and do not wake the giant until then.
statuses: [{name: Sleep, group: mental, forbids: all, ends_on: hurt}]
goals: [{if: Imp.down, wins: party}]
party:
- name: Bard
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  spells: [{name: Slumber, accuracy: 100, cost: 10, inflicts: Sleep}]
  tactics: [{do: cast Slumber, target: Giant}, {do: attack, target: Imp}]
enemies:
- name: Giant
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 120
  weapon: {name: Blade, power: 16, accuracy: 90, crit: 5}
- name: Imp
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: -3, accuracy: 90, crit: 5}
  armor: 4
