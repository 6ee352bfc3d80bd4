format: 1
ruleset: tension
name: The leviathan's shore
description: A summoner and her sirens, on sand, by the sea that cheapens their spells.
field: Seashore
party: [Veteran Fighter, Veteran Rogue, Veteran Healer]
enemies:
- Tide Caller
- {use: Siren, count: 2}
- {use: Storm Eel, count: 2}
