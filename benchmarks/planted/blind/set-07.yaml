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
  - {name: Amber Ray, power: 8, accuracy: 85, cost: 2}
- {use: Veteran Healer}
enemies:
- {use: Stone Golem, max_hp: 102}
- {use: Vampire, max_hp: 102}
- {use: Basilisk, max_hp: 99}
