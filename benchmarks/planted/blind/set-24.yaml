ruleset: tension
party:
- use: Seasoned Fighter
  weapon: {name: Heron Glaive, power: 7, accuracy: 80, crit: 5, max_targets: 2, hits: 3}
- {use: Seasoned Rogue}
- {use: Seasoned Healer}
enemies:
- {use: Orc Berserker, max_hp: 84}
- {use: Harpy, max_hp: 58}
- {use: Giant Spider, max_hp: 61}
- {use: Wolf, max_hp: 52}
