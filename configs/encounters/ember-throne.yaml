format: 1
ruleset: tension
name: The ember throne
description: A boss with two forms and a wind-up. Bring him down before the rite ends in round 10.
goals:
- {if: Ember Priest.down, wins: party}
- {if: round > 10, wins: enemies}
party: [Veteran Fighter, Veteran Marksman, Veteran Magus, Veteran Healer]
enemies:
- Ember Priest
- {use: Cult Acolyte, count: 2}
- {use: Cinder Beetle, count: 3, arrives: Ember Priest.hp < 50%}
