format: 1
ruleset: tension
name: Juniper
party:
- {use: Bandit, name: Ash, count: 2}
- use: Novice Magus
  name: Wren
  stats: {spd: 14}
  max_hp: 40
  spells: [Bolt, {name: Veil, target: allies, cost: 2, modifies: {armor: 2, magic_resist: 2, turns: 3}}]
enemies:
- {use: Bandit, name: Flint, count: 2}
- use: Novice Magus
  name: Rook
  stats: {spd: 14}
  max_hp: 40
  spells: [Bolt, {name: Veil, target: allies, cost: 2, modifies: {armor: 2, magic_resist: 2, turns: 3}}]
