ruleset: tension
description: Only a burning troll stops mending.
party:
- name: Ranger
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  spells: [{name: Torch, accuracy: 95, inflicts: {status: burn, degree: light}}]
  tactics: [{if: not target.burn, do: cast Torch}]
enemies:
- name: Troll
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: 3, accuracy: 90, crit: 5}
  passives: [{name: Regrowth, triggers: [{when: turn_start, if: not self.burn, effects: [{heal: 15}]}]}]
