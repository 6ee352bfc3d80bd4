ruleset: tension
name: Thirty potions that each heal the whole side
party:
- use: Seasoned Fighter
  items: [{name: Rain Flask, target: allies, uses: 30, on_hit: [{heal: 60}]}]
- Seasoned Rogue
- Seasoned Marksman
enemies: [{use: Hill Giant, max_hp: 420}]
