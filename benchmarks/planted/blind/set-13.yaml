ruleset: tension
party:
- use: Seasoned Fighter
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 2}
- use: Seasoned Healer
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 2}
enemies:
- use: Seasoned Fighter
  name: Rival Fighter
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 2}
- use: Seasoned Healer
  name: Rival Healer
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 2}
