ruleset: tension
description: The fury burns itself out, so block until it has.
statuses: [{name: Frenzied, group: good, turns: 4, bonuses: {power: 30, armor: 20}}]
party:
- name: Warden
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 6, accuracy: 90, crit: 5}
  tactics: [{if: foe.frenzied, do: block}]
enemies:
- name: Fanatic
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: -6, accuracy: 90, crit: 5}
  passives: [{name: Fury, triggers: [{when: fight_start, effects: [{inflict: Frenzied, to: self}]}]}]
