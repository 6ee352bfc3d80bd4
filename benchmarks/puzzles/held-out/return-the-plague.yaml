ruleset: tension
description: Let the plague build up, and then hand all of it back to the hag.
statuses:
- name: Plague
  stacks: 4
  triggers: [{when: turn_start, effects: [{hurt: 6 * self.Plague}]}]
party:
- name: Doctor
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 95
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  skills: [{name: Contagion, target: foe, power: -10, accuracy: 100, uses: 1, on_hit: [{transfer: {statuses: Plague, from: self}}]}]
  tactics: [{if: self.Plague >= 4, do: skill Contagion}]
enemies:
- name: Hag
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 190
  weapon: {name: Blade, power: -4, accuracy: 90, crit: 5}
  spells: [{name: Pestilence, accuracy: 100, uses: 4, inflicts: Plague}]
  tactics: [{do: cast Pestilence}]
