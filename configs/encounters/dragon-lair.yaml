format: 1
ruleset: tension
name: The dragon's lair
description: A boss fight beside the lava.
field: Volcano
party: [Veteran Fighter, Veteran Marksman, Veteran Magus, Veteran Healer]
enemies: [Young Dragon]
