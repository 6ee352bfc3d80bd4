# Thirty potions that each heal the whole side, in a fight that is long enough to drink them.
ruleset: tension
name: Potions
party:
- {use: Novice Fighter, max_hp: 90, items: [{name: Mega Potion, target: allies, uses: 30, on_hit: [{heal: 60}]}]}
- {use: Novice Marksman, max_hp: 90}
- {use: Novice Rogue, max_hp: 90}
enemies: [{use: Novice Fighter, max_hp: 90, name: A}, {use: Novice Marksman, max_hp: 70, name: B}, {use: Novice Rogue, max_hp: 70, name: C}]
