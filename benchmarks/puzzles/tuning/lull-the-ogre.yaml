ruleset: tension
description: Keep the ogre charmed while the knight works.
party:
- name: Siren
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 14, cha: 10}
  max_hp: 50
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  spells: [{name: Lull, accuracy: 95, cost: 2, inflicts: {status: charm, degree: normal, turns: 2}}]
  tactics: [{if: not target.charm, do: cast Lull}]
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
enemies:
- name: Ogre
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 180
  weapon: {name: Blade, power: 24, accuracy: 90, crit: 5}
