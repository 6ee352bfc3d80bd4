format: 1
ruleset: tension
name: The haunted crypt
description: Invisible shades and a necromancer's summons. The marksman can track the unseen.
field: Crypt
party: [Seasoned Fighter, Seasoned Marksman, Seasoned Magus, Seasoned Healer]
enemies:
- {use: Shade, count: 2, persona: hunter, tactics: []}
- {use: Necromancer, max_hp: 90}
- Mana Wisp
