format: 1
ruleset: tension
name: The hag's hollow
description: Sleep, silence and a creeping doom. Fire and light are the answers.
party:
- Seasoned Fighter
- Seasoned Marksman
- Seasoned Magus
- use: Seasoned Healer
  passives: [{name: Undead Bane, deals: {undead: 150%}}]
enemies: [{use: Mummy, count: 2}, Dream Hag, Banshee, Blood Bat]
