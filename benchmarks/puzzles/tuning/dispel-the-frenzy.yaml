ruleset: tension
description: Take the frenzy away at once.
party:
- name: Monk
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 9, cha: 10}
  max_hp: 100
  weapon: {name: Blade, power: 8, accuracy: 90, crit: 5}
  spells: [{name: Calm, target: foe, accuracy: 100, on_hit: [{dispel: true}]}]
  tactics: [{if: target.boosted, do: cast Calm}]
enemies:
- name: Zealot
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 110
  weapon: {name: Blade, power: -1, accuracy: 90, crit: 5}
  skills: [{name: Frenzy, target: self, modifies: {power: 18, turns: 20}, uses: 1}]
  tactics: [{do: skill Frenzy}]
