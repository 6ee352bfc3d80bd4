ruleset: tension
description: A mark makes each of many small blows count.
statuses: [{name: Exposed, turns: 4, takes: {all: 200%}}]
party:
- name: Scout
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 13, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  skills: [{name: Expose, accuracy: 95, inflicts: Exposed}]
  tactics: [{if: not target.exposed, do: skill Expose}]
- name: Dancer
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 0, accuracy: 90, crit: 5}
  skills: [{name: Flurry, power: -2, accuracy: 90, hits: 4}]
  tactics: [{do: skill Flurry}]
enemies:
- name: Troll
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 330
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
