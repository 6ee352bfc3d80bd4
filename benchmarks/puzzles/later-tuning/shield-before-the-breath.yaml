ruleset: tension
description: Raise the barrier, as the breath comes every third round.
party:
- name: Mage
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 12, accuracy: 90, crit: 5}
  spells: [{name: Barrier, target: self, cost: 3, on_use: [{shield: 60}]}]
  tactics: [{if: round == 2, do: cast Barrier}]
enemies:
- name: Drake
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 85
  weapon: {name: Blade, power: -6, accuracy: 90, crit: 5}
  passives: [{name: Furnace, triggers: [{when: turn_start, if: every 3 rounds, effects: [{strike: {name: Breath, power: 45, accuracy: 100, crit: 0}, to: foes}]}]}]
