ruleset: tension
description: Armor stops the blade, but not the bleeding.
statuses: [{name: Gash, stacks: 3, triggers: [{when: turn_start, effects: [{hurt: self.gash + self.gash + self.gash + self.gash + self.gash + self.gash}]}]}]
party:
- name: Duelist
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 75
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  skills: [{name: Nick, accuracy: 90, inflicts: Gash}]
  tactics: [{if: target.gash < 3, do: skill Nick}]
enemies:
- name: Turtle
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  armor: 12
