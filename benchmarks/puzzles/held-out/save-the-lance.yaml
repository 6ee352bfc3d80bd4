ruleset: tension
description: Beat the cocoon with the sword, and keep the one sun lance for what hatches.
party:
- name: Paladin
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 90
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  skills: [{name: Sun Lance, power: 90, accuracy: 95, uses: 1}]
  tactics: [{if: foe.winged, do: skill Sun Lance}]
enemies:
- name: Cocoon
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 60
  weapon: {name: Blade, power: -4, accuracy: 90, crit: 5}
  passives:
  - name: Hatch
    triggers:
    - when: down
      uses: 1
      effects:
      - become:
          name: Death Moth
          stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
          max_hp: 130
          tags: [winged]
          weapon: {name: Sting, power: 18, accuracy: 90, crit: 5}
      - {revive: 100}
