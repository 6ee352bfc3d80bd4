ruleset: tension
description: Kill the harmless rats first, because each kill sharpens the scythe for the ogre.
statuses:
- {name: Souls, group: good, stacks: 3, bonuses: {power: 20}}
party:
- name: Reaper
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 130
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  passives:
  - {name: Harvest, triggers: [{when: kill, effects: [{inflict: Souls, to: self}]}]}
  tactics: [{do: attack, target: Rat}]
enemies:
- name: Ogre
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 250
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
- name: Rat
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 26
  weapon: {name: Blade, power: -10, accuracy: 90, crit: 5}
  count: 3
  armor: 1
  tactics: [{do: hold}]
