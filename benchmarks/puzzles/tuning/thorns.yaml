ruleset: tension
description: Keep away from the spines, though the bolt is weaker.
party:
- name: Ranger
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  spells: [{name: Bolt, power: 6, accuracy: 90, ranged: true, cost: 0}]
  tactics: [{do: cast Bolt}]
enemies:
- name: Urchin
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: -1, accuracy: 90, crit: 5}
  passives: [{name: Spines, triggers: [{when: struck, by: melee, effects: [{hurt: 14, to: target}]}]}]
