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
  - {name: Winter Hymn, accuracy: 55, cost: 4, cooldown: 3, inflicts: Frozen}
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
  - {name: Winter Hymn, accuracy: 55, cost: 4, cooldown: 3, inflicts: Frozen}
- {use: Veteran Marksman, name: Rival Marksman}
