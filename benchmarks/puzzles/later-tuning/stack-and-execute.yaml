ruleset: tension
description: Three marks make the finisher deadly.
statuses: [{name: Marked, stacks: 3}]
party:
- name: Reaver
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 7, accuracy: 90, crit: 5}
  skills: [{name: Mark, power: 0, accuracy: 100, crit: 0, inflicts: Marked}, {name: Reap, power: 130, accuracy: 100, requires: target.marked >= 3}]
  tactics: [{do: skill Reap}, {do: skill Mark}]
enemies:
- name: Ogre
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 160
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
