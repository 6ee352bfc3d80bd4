ruleset: tension
description: Work the winch while the paladin guards, because the giants cannot be beaten in time.
goals: [{if: Porter.Chain >= 7, wins: party}]
party:
- name: Paladin
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 94
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  armor: 8
  tactics: [{do: guard, target: Porter}]
- name: Porter
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 34
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  skills: [{name: Winch, target: self, on_use: [{add: {Chain: 1d2}}]}]
  tactics: [{do: skill Winch}]
enemies:
- name: Giant
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 150
  weapon: {name: Blade, power: 9, accuracy: 90, crit: 5}
  count: 2
  tactics: [{do: attack, target: Porter}]
