ruleset: tension
name: Every status, and their cures
ambush: enemies
party:
- name: Knight
  stats: {body: 22, mind: 10, dex: 11, wis: 9, spd: 9, cha: 10}
  armor: 9
  weapon: {name: Maul, power: 3, accuracy: 80, crit: 10, inflicts: stun}
  spare_weapons: [{name: Sling, power: 8, accuracy: 85, crit: 15, ranged: true}]
  items: [{name: Salve, heals: 12, cures: physical, uses: 2}]
  resists: mental
- name: Priest
  stats: {body: 18, mind: 24, dex: 12, wis: 15, spd: 19, cha: 21}
  armor: 6
  magic_resist: 9
  spells:
  - {name: Mend, heals: 2, cures: all}
  - {name: Raise, revives: 50, cost: 2}
  - {name: Sway, accuracy: 70, inflicts: {status: charm, degree: severe}}
  - {name: Spark, power: 4, accuracy: 85, crit: 10, ranged: true, inflicts: shock}
enemies:
- name: Witch
  stats: {body: 19, mind: 21, dex: 20, wis: 16, spd: 14, cha: 18}
  armor: 7
  spells:
  - {name: Fog, accuracy: 85, inflicts: [dim, illusion]}
  - {name: Blaze, power: 0, accuracy: 75, target: foes, damage: hybrid, inflicts: burn, cost: 2}
  - {name: Lull, accuracy: 60, inflicts: {status: charm, degree: normal}}
- name: Viper
  stats: {body: 15, mind: 3, dex: 16, wis: 6, spd: 40, cha: 3}
  armor: 5
  weapon: {name: Fangs, power: -4, accuracy: 85, crit: 5, inflicts: poison, drains: 1}
  recovers: {physical: 50}
