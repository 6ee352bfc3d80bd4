ruleset: tension
party:
- use: Seasoned Fighter
  race:
    name: Fenfolk
    passives:
    - name: Peat Blood
      triggers:
      - when: turn_start
        effects:
        - {heal: 2}
- {use: Seasoned Magus}
- {use: Seasoned Rogue}
enemies:
- {use: Duelist, max_hp: 105}
- {use: Fire Imp, max_hp: 54}
- {use: Thornback, max_hp: 84}
