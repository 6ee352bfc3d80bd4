format: 1
ruleset: tension
name: The lich's tomb
description: A boss and its servants against three level 20 heroes.
field: Crypt
party: [Master Fighter, Master Rogue, Master Magus]
enemies:
- Lich
- Vampire
- Stone Golem
