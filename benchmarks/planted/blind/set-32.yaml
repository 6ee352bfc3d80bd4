ruleset: tension
party:
- {use: Novice Fighter}
- use: Novice Rogue
  items:
  - {use: Potion, uses: 1}
  - {use: Fire Flask, uses: 1}
  - {name: Tin Canister, power: 10, accuracy: 70, ranged: true, target: foes, uses: 1}
- {use: Novice Magus}
enemies:
- {use: Novice Fighter, name: Rival Fighter}
- use: Novice Rogue
  name: Rival Rogue
  items:
  - {use: Potion, uses: 1}
  - {use: Fire Flask, uses: 1}
  - {name: Tin Canister, power: 10, accuracy: 70, ranged: true, target: foes, uses: 1}
- {use: Novice Magus, name: Rival Magus}
