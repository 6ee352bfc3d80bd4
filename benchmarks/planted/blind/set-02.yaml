ruleset: tension
party:
- use: Novice Fighter
  passives:
  - name: Stubborn
    triggers:
    - when: down
      uses: 1
      effects:
      - {revive: 15}
- {use: Novice Healer}
- {use: Novice Marksman}
enemies:
- use: Novice Fighter
  name: Rival Fighter
  passives:
  - name: Stubborn
    triggers:
    - when: down
      uses: 1
      effects:
      - {revive: 15}
- {use: Novice Healer, name: Rival Healer}
- {use: Novice Marksman, name: Rival Marksman}
