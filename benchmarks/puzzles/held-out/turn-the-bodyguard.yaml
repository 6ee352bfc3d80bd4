ruleset: tension
description: Charm the minotaur so that its axe falls on the baron, whose defeat ends the fight.
goals: [{if: Baron.down, wins: party}]
party:
- name: Bard
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  spells: [{name: Beguile, accuracy: 85, cost: 3, inflicts: {status: charm, degree: severe, turns: 2}}]
  tactics: [{if: not Minotaur.charm, do: cast Beguile, target: Minotaur}, {do: attack, target: Baron}]
enemies:
- name: Baron
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 11, cha: 10}
  max_hp: 190
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
- name: Minotaur
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 300
  weapon: {name: Blade, power: 25, accuracy: 90, crit: 5}
