ruleset: tension
party:
- use: Seasoned Fighter
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 60% of self.max_hp}
    takes: {all: 30%}
- use: Seasoned Healer
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 60% of self.max_hp}
    takes: {all: 30%}
enemies:
- use: Seasoned Fighter
  name: Rival Fighter
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 60% of self.max_hp}
    takes: {all: 30%}
- use: Seasoned Healer
  name: Rival Healer
  passives:
  - name: Slow Mending
    triggers:
    - when: turn_start
      effects:
      - {heal: 60% of self.max_hp}
    takes: {all: 30%}
