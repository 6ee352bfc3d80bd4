format: 1
ruleset: tension
name: Holly
party:
- Novice Fighter
- use: Novice Magus
  spells:
  - Bolt
  - {name: Dart, ranged: true, power: 1, accuracy: 100}
enemies:
- Bandit
- {use: Goblin, count: 2}
