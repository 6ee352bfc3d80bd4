format: 1
ruleset: tension
name: Tavern brawl
description: Tables for cover and a hearth to be shoved into. The house rules keep it short.
field: Tavern
house_rules: {max_rounds: 20, inherit_actions: true}
party: [Seasoned Fighter, Seasoned Rogue, Seasoned Marksman]
enemies:
- Duelist
- use: Orc Berserker
  tactics: [{if: foe.hazard == 0, do: interact Shove into the hearth, target: strongest foe}]
- {use: Bandit, weapon: Crossbow, cover: 30, count: 2}
