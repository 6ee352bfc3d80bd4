format: 1
ruleset: tension
name: Yew
party: [Novice Fighter, Novice Marksman, Novice Rogue, Novice Healer]
enemies:
- {use: Bandit, count: 2}
- use: Novice Magus
  name: Rook
  stats: {spd: 14}
  max_hp: 90
  spells: [Bolt, {name: Whistle, summons: Ogre, cost: 3}]
