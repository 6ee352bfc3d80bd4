format: 1
ruleset: tension
name: The bog
library: library-1.yaml
field: Bog
ambush: enemies
house_rules: {hp_per_body: 3}
party:
- name: Ann
  level: 2
  stats: {body: 12, mind: 9, dex: 10, wis: 10, spd: 15, cha: 9}
  hp: 20
  statuses: {poison: light}
  weapon: Reed Spear
  spare_weapons: Cudgel 3/85/5
  gear: Bark Coat
  items: Tonic x2
  proficiencies: [{use: Dodging, level: 1}]
enemies:
- use: Hag
  count: 2
  stats: {body: 10}
  persona: coward
  dial: careless
  tactics:
  - {if: ally.hp < 30% and round >= 2, do: cast Mend, target: weakest ally}
  - {do: cast Hex}
