ruleset: tension
party:
- {use: Seasoned Magus}
- use: Seasoned Fighter
  gear:
  - Plate Armor
  - name: Burr Collar
    tags: trinket
    triggers:
    - when: struck
      effects:
      - {hurt: 2, to: target}
- {use: Seasoned Rogue}
enemies:
- {use: Siren, max_hp: 80}
- {use: Ogre, max_hp: 138}
- {use: Hobgoblin Guard, max_hp: 87}
