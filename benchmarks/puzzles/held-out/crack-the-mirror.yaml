ruleset: tension
description: Spend a weak spell on the mirror, which reflects only once, and then cast the strong ones.
statuses:
- {name: Mirror, group: good, reflects: spell, ends_on: reflect}
party:
- name: Mage
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 80
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  spells:
  - {name: Spark, power: -6, accuracy: 100}
  - {name: Comet, power: 45, accuracy: 95, cost: 3}
  tactics: [{if: foe.Mirror, do: cast Spark}, {do: cast Comet}]
enemies:
- name: Enchanter
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 150
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  passives: [{name: Glass Charm, triggers: [{when: fight_start, effects: [{inflict: Mirror}]}]}]
