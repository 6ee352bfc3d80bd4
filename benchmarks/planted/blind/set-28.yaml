ruleset: tension
party:
- use: Veteran Marksman
  weapon: {name: Ash Pike, power: 9, accuracy: 85, crit: 10}
- use: Veteran Rogue
  weapon: {name: Ash Pike, power: 9, accuracy: 85, crit: 10}
enemies:
- use: Veteran Marksman
  name: Rival Marksman
  weapon: {name: Ash Pike, power: 9, accuracy: 85, crit: 10}
- use: Veteran Rogue
  name: Rival Rogue
  weapon: {name: Ash Pike, power: 9, accuracy: 85, crit: 10}
