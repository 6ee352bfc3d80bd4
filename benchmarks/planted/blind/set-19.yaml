ruleset: tension
party:
- {use: Novice Fighter}
- use: Novice Marksman
  skills:
  - {name: Low Sweep, power: 9, ranged: true, accuracy: 90, cooldown: 1, requires: round >= 40}
- {use: Novice Healer}
enemies:
- {use: Goblin, max_hp: 34}
- {use: Goblin, max_hp: 34}
- {use: Bandit, max_hp: 50}
- {use: Goblin Archer, max_hp: 28}
