ruleset: tension
party:
- use: Veteran Fighter
  weapon:
    name: Marrow Axe
    power: 10
    accuracy: 80
    crit: 10
    on_hit:
    - {heal: 400% of damage, to: allies}
    - {shield: 200% of damage, to: allies}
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
    - {heal: 400% of damage, to: allies}
    - {shield: 200% of damage, to: allies}
- {use: Veteran Rogue, name: Rival Rogue}
- {use: Veteran Magus, name: Rival Magus}
