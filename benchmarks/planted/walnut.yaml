format: 1
ruleset: tension
name: Walnut
party: [Novice Fighter, Novice Marksman, Novice Rogue, Novice Healer]
enemies:
- {use: Bandit, count: 3}
- use: Novice Magus
  name: Rook
  stats: {spd: 14}
  max_hp: 90
  spells: [Bolt, {name: Whistle, summons: Giant Rat, cost: 3}]
