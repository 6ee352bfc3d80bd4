format: 1
ruleset: tension
name: The frozen pass
description: A drake's breath, a knight's ready lance, and a wyvern that the noise brings down.
party:
- use: Veteran Fighter
  skills: [{name: Twin Cut, with: weapon, hits: 2, deals: {all: 75%}, cooldown: 1}]
- Veteran Marksman
- Veteran Magus
- Veteran Healer
enemies:
- Rime Drake
- Barrow Knight
- {use: Crag Wyvern, arrives: round >= 2 or enemies < 2}
