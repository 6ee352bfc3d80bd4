ruleset: tension
party:
- use: Seasoned Rogue
  skills:
  - name: Nettle Cut
    power: 4
    accuracy: 85
    cooldown: 1
    inflicts:
      name: Nettled
      turns: 3
      triggers:
      - when: turn_start
        effects:
        - {hurt: 45% of self.max_hp}
    target: foes
- {use: Seasoned Fighter}
- {use: Seasoned Magus}
enemies:
- use: Seasoned Rogue
  name: Rival Rogue
  skills:
  - name: Nettle Cut
    power: 4
    accuracy: 85
    cooldown: 1
    inflicts:
      name: Nettled
      turns: 3
      triggers:
      - when: turn_start
        effects:
        - {hurt: 45% of self.max_hp}
    target: foes
- {use: Seasoned Fighter, name: Rival Fighter}
- {use: Seasoned Magus, name: Rival Magus}
