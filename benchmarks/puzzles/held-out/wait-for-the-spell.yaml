ruleset: tension
description: The abjurer holds her action to counter the firestorm, and leaves the damage to the knight.
party:
- name: Abjurer
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 14, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 4, accuracy: 90, crit: 5}
  skills: [{name: Counterspell, interrupt: true, answers: action, target: attacker, requires: action.spell, on_use: [{cancel: true}]}]
  tactics: [{if: round > 0, do: skill Counterspell}, {if: foe.charges >= 3, do: hold}]
- name: Knight
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 70
  weapon: {name: Blade, power: 14, accuracy: 90, crit: 5}
enemies:
- name: Pyromancer
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 150
  weapon: {name: Blade, power: -2, accuracy: 90, crit: 5}
  spells: [{name: Firestorm, power: 22, accuracy: 100, target: foes, cost: 3}]
  tactics: [{do: cast Firestorm}]
