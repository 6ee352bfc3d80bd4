format: 1
ruleset: tension
name: The leviathan's shore
description: A summoner and her sirens, on sand, by the sea that cheapens their spells.
field: Seashore
party: [Seasoned Fighter, Veteran Rogue, Seasoned Healer]
enemies:
- Tide Caller
- {use: Siren, count: 2}
- {use: Storm Eel, count: 2}
