ruleset: tension
party:
- use: Veteran Rogue
  passives:
  - name: Light Step
    triggers:
    - when: kill
      effects:
      - {heal: 10}
    bonuses: {actions: 3}
- {use: Veteran Fighter}
- {use: Veteran Healer}
enemies:
- use: Veteran Rogue
  name: Rival Rogue
  passives:
  - name: Light Step
    triggers:
    - when: kill
      effects:
      - {heal: 10}
    bonuses: {actions: 3}
  max_hp: 102
- {use: Veteran Fighter, name: Rival Fighter, max_hp: 119}
- {use: Veteran Healer, name: Rival Healer, max_hp: 100}
