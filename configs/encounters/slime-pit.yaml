format: 1
ruleset: tension
name: The slime pit
description: The slime splits when it falls, and one hero starts stuck in its trail.
field:
  name: Pit
  hazards:
  - {name: Sticky Trail, forbids: [attack, defend], bonuses: {evasion: -20}, escape: {stat: body, grade: average}}
  interactions:
  - {name: Climb the ledge, cover: 25, minimum: {spd: 22}}
  - {name: Trip into the trail, hazard: Sticky Trail, feat: {stat: dex, grade: average, minimum: {wis: 15}}}
party:
- {use: Seasoned Fighter, hazard: Sticky Trail}
- Seasoned Rogue
- Seasoned Magus
enemies:
- {use: Slime, name: Great Slime, max_hp: 150, stats: {body: 36, spd: 18}}
- {use: Slime, count: 4, max_hp: 36, arrives: Great Slime.down}
