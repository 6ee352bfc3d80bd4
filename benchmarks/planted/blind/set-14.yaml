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
  - {name: Amber Ray, power: -30, accuracy: 30, cost: 7}
- {use: Veteran Healer}
enemies:
- {use: Stone Golem, max_hp: 102}
- {use: Vampire, max_hp: 102}
- {use: Basilisk, max_hp: 99}
