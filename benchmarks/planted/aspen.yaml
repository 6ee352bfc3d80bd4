format: 1
ruleset: tension
name: Aspen
party:
- {use: Bandit, name: Ash, count: 2}
- use: Novice Magus
  name: Wren
  stats: {spd: 14}
  max_hp: 40
  spells: [Bolt, {name: Veil, target: allies, cost: 2, modifies: {armor: 20, magic_resist: 20, turns: 6}}]
enemies:
- {use: Bandit, name: Flint, count: 2}
- use: Novice Magus
  name: Rook
  stats: {spd: 14}
  max_hp: 40
  spells: [Bolt, {name: Veil, target: allies, cost: 2, modifies: {armor: 20, magic_resist: 20, turns: 6}}]
