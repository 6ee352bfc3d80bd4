format: 1
ruleset: tension
name: Goblin ambush
description: Goblins spring from the trees on four new adventurers.
ambush: enemies
field: Forest
party: [Novice Fighter, Novice Marksman, Novice Magus, Novice Healer]
enemies:
- {use: Goblin, count: 3, stats: {body: 13}, armor: 6}
- {use: Goblin Archer, stats: {body: 12}}
- {use: Goblin Shaman, stats: {body: 12}}
