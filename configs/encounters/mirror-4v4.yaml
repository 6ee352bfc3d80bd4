format: 1
ruleset: tension
name: Mirror match, 4 against 4
description: The same level 5 party on both sides.
party:
- {use: Seasoned Fighter, name: Blue Fighter}
- {use: Seasoned Rogue, name: Blue Rogue}
- {use: Seasoned Magus, name: Blue Magus}
- {use: Seasoned Healer, name: Blue Healer}
enemies:
- {use: Seasoned Fighter, name: Red Fighter}
- {use: Seasoned Rogue, name: Red Rogue}
- {use: Seasoned Magus, name: Red Magus}
- {use: Seasoned Healer, name: Red Healer}
