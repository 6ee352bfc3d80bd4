ruleset: tension
party:
- use: Veteran Fighter
  weapon:
    name: Marrow Axe
    power: 10
    accuracy: 80
    crit: 10
    on_hit:
    - {heal: 15% of damage, to: self}
- {use: Veteran Rogue}
- {use: Veteran Magus}
enemies:
- use: Veteran Fighter
  name: Rival Fighter
  weapon:
    name: Marrow Axe
    power: 10
    accuracy: 80
    crit: 10
    on_hit:
    - {heal: 15% of damage, to: self}
- {use: Veteran Rogue, name: Rival Rogue}
- {use: Veteran Magus, name: Rival Magus}
