ruleset: tension
party:
- use: Seasoned Fighter
  skills:
  - {name: Falling Oak, power: 16, accuracy: 85, cooldown: 2}
- {use: Seasoned Rogue}
- {use: Seasoned Magus}
enemies:
- use: Seasoned Fighter
  name: Rival Fighter
  skills:
  - {name: Falling Oak, power: 16, accuracy: 85, cooldown: 2}
- {use: Seasoned Rogue, name: Rival Rogue}
- {use: Seasoned Magus, name: Rival Magus}
