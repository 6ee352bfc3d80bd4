format: 1
ruleset: tension
name: Yew
party: [Novice Fighter, Novice Marksman, Novice Healer]
enemies:
- {use: Bandit, count: 2}
- use: Novice Magus
  name: Rook
  spells: [Bolt, {name: Whistle, summons: Ogre, cost: 3}]
