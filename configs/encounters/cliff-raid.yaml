format: 1
ruleset: tension
name: The cliff raid
description: The party surprises a harpy roost, on a ledge with a fatal drop.
ambush: party
field: Cliff Path
party: [Seasoned Fighter, Seasoned Rogue, Seasoned Marksman]
enemies:
- Ogre
- {use: Harpy, count: 3, tactics: [{do: skill Perfect Evade}]}
