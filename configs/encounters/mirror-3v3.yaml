format: 1
ruleset: tension
name: Mirror match, 3 against 3
description: The same level 5 party on both sides.
party:
- {use: Seasoned Fighter, name: Blue Fighter}
- {use: Seasoned Magus, name: Blue Magus}
- {use: Seasoned Healer, name: Blue Healer}
enemies:
- {use: Seasoned Fighter, name: Red Fighter}
- {use: Seasoned Magus, name: Red Magus}
- {use: Seasoned Healer, name: Red Healer}
