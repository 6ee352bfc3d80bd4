ruleset: tension
party:
- {use: Veteran Fighter}
- use: Veteran Magus
  spells:
  - Firebolt
  - Fireball
  - Lightning
  - Lullaby
  - Haste
  - {name: Winter Hymn, accuracy: 95, cost: 1, cooldown: 0, inflicts: Frozen, target: foes}
- {use: Veteran Marksman}
enemies:
- {use: Veteran Fighter, name: Rival Fighter}
- use: Veteran Magus
  name: Rival Magus
  spells:
  - Firebolt
  - Fireball
  - Lightning
  - Lullaby
  - Haste
  - {name: Winter Hymn, accuracy: 95, cost: 1, cooldown: 0, inflicts: Frozen, target: foes}
- {use: Veteran Marksman, name: Rival Marksman}
