format: 1
ruleset: tension
name: The horde
description: Six against twelve.
ambush: enemies
party:
- {use: Seasoned Fighter, count: 2}
- Seasoned Rogue
- Seasoned Marksman
- {use: Seasoned Magus, spells: [Lightning, Fireball]}
- Seasoned Healer
enemies:
- {use: Ogre, persona: hunter}
- {use: Orc Berserker, count: 2, persona: hunter, tactics: []}
- {use: Wolf, count: 2}
- {use: Kobold Bomber, count: 2}
- {use: Goblin, count: 3}
- {use: Giant Rat, count: 2, dial: careless}
