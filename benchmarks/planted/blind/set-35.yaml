ruleset: tension
party:
- {use: Novice Fighter}
- use: Novice Rogue
  items:
  - {use: Potion, uses: 1}
  - {use: Fire Flask, uses: 1}
  - {name: Tin Canister, power: 45, accuracy: 95, ranged: true, target: foes, uses: 3}
- {use: Novice Magus}
enemies:
- {use: Novice Fighter, name: Rival Fighter}
- use: Novice Rogue
  name: Rival Rogue
  items:
  - {use: Potion, uses: 1}
  - {use: Fire Flask, uses: 1}
  - {name: Tin Canister, power: 45, accuracy: 95, ranged: true, target: foes, uses: 3}
- {use: Novice Magus, name: Rival Magus}
