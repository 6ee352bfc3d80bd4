ruleset: tension
description: Vent the cannon after every second shot, because a third bursts the barrel.
party:
- name: Gunner
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 98
  weapon: {name: Blade, power: -4, accuracy: 90, crit: 5}
  skills:
  - name: Cannon
    power: 28
    accuracy: 90
    ranged: true
    on_use: [{add: {Heat: 1}}]
  - {name: Vent, target: self, on_use: [{set: {Heat: 0}}]}
  passives:
  - name: Thin Barrel
    triggers: [{when: turn_end, if: self.Heat >= 3, effects: [{hurt: 45}, {set: {Heat: 0}}]}]
  tactics: [{if: self.Heat >= 2 and foe.hp > 38, do: skill Vent}, {do: skill Cannon}]
enemies:
- name: Juggernaut
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 220
  weapon: {name: Blade, power: 1, accuracy: 90, crit: 5}
