format: 1
ruleset: tension
name: The warlord's camp
description: The band is strong under its banner, and scatters when the warlord falls.
goals:
- {if: Hobgoblin Warlord.down, wins: party}
party: [Seasoned Fighter, Seasoned Marksman, Seasoned Rogue, Seasoned Magus]
enemies:
- {use: Hobgoblin Guard, count: 2}
- Hobgoblin Warlord
- {use: Goblin Archer, count: 2}
- {use: Orc Berserker, arrives: Hobgoblin Warlord.hp < 100%}
