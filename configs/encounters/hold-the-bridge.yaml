format: 1
ruleset: tension
name: Hold the bridge
description: More keep coming. The party wins by lasting eight rounds.
field: {name: Bridge, narrow: 2}
goals:
- {if: round > 8, wins: party}
party: [Seasoned Fighter, Seasoned Rogue, Seasoned Magus, Seasoned Healer]
enemies:
- Fen Troll
- {use: Thornback, count: 2}
- {use: Werewolf, arrives: enemies < 3}
- {use: Hill Giant, arrives: enemies < 3}
