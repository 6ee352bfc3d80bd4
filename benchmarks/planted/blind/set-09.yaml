ruleset: tension
party:
- {use: Seasoned Fighter}
- {use: Seasoned Magus}
- {use: Seasoned Healer}
- {use: Seasoned Rogue}
enemies:
- {use: Orc Berserker, max_hp: 142}
- {use: Mummy, max_hp: 184}
- {use: Harpy, max_hp: 98}
- name: Lantern Moth
  level: 5
  stats: {body: 18, mind: 8, dex: 20, wis: 16, spd: 20, cha: 4}
  armor: 10
  magic_resist: 12
  weapon: {name: Dust, power: 6, accuracy: 85}
  passives:
  - name: Last Light
    triggers:
    - when: down
      effects:
      - {hurt: 3, to: foes}
  max_hp: 88
