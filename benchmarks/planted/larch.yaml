format: 1
ruleset: tension
name: Larch
party:
- Novice Fighter
- use: Novice Magus
  spells:
  - Bolt
  - {name: Dart, ranged: true, power: 2, accuracy: 80}
enemies:
- Bandit
- {use: Goblin, count: 2}
