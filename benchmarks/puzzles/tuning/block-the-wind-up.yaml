ruleset: tension
description: Block when the ogre winds up.
party:
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  tactics: [{if: foe.winding, do: block}]
enemies:
- name: Ogre
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: -5, accuracy: 90, crit: 5}
  skills: [{name: Avalanche, power: 85, accuracy: 100, crit: 0, windup: 1, uses: 1}]
  tactics: [{if: round >= 2, do: skill Avalanche}]
