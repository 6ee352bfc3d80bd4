format: 1
ruleset: tension
name: Retreat through the swamp
description: A party already hurt, poisoned and low on spells is caught in the mud.
field: Swamp
party:
- {use: Seasoned Fighter, hp: 44, hazard: Bog, spent: {Shield Bash: 1}}
- {use: Seasoned Magus, charges: 4}
- {use: Seasoned Healer, statuses: {poison: light}}
enemies: [{use: Ooze, stats: {body: 18, spd: 9}}, Giant Spider, Dryad Warden]
