format: 1
ruleset: tension
name: Mirror match, 2 against 2
description: The same level 5 party on both sides.
party:
- {use: Seasoned Fighter, name: Blue Fighter}
- {use: Seasoned Healer, name: Blue Healer}
enemies:
- {use: Seasoned Fighter, name: Red Fighter}
- {use: Seasoned Healer, name: Red Healer}
