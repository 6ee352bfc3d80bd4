ruleset: tension
description: Steal the elixir before the duelist is hurt enough to drink it.
party:
- name: Thief
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 12, cha: 10}
  max_hp: 104
  weapon: {name: Blade, power: 10, accuracy: 90, crit: 5}
  skills: [{name: Filch, power: -8, accuracy: 90, uses: 2, on_hit: [{steal: true}]}]
  tactics: [{if: foe.hp == 100%, do: skill Filch}]
enemies:
- name: Duelist
  stats: {body: 10, mind: 30, dex: 10, wis: 10, spd: 10, cha: 10}
  max_hp: 120
  weapon: {name: Blade, power: 5, accuracy: 90, crit: 5}
  items: [{name: Elixir, heals: 120}]
  tactics: [{if: self.hp < 40%, do: item Elixir, target: self}]
