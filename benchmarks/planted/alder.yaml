format: 1
ruleset: tension
name: Alder
party:
- {use: Seasoned Fighter, name: Ash}
- use: Seasoned Magus
  name: Wren
  spells: [Mirage, {name: Glimmer, power: 32, accuracy: 85, ranged: true, cost: 2}]
- {use: Seasoned Healer, name: Moss}
enemies:
- {use: Seasoned Fighter, name: Flint}
- use: Seasoned Magus
  name: Rook
  spells: [Mirage, {name: Glimmer, power: 32, accuracy: 85, ranged: true, cost: 2}]
- {use: Seasoned Healer, name: Fern}
