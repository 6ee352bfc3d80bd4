format: 1
ruleset: tension
name: Walnut
party: [Novice Fighter, Novice Marksman, Novice Healer]
enemies:
- {use: Bandit, count: 2}
- use: Novice Magus
  name: Rook
  spells: [Bolt, {name: Whistle, summons: Giant Rat, cost: 3}]
