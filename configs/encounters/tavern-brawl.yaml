format: 1
ruleset: tension
name: Tavern brawl
description: Tables for cover and a hearth to be shoved into. The house rules keep it short.
field: Tavern
house_rules: {max_rounds: 20, inherit_actions: true}
party: [Seasoned Fighter, Seasoned Rogue, Seasoned Marksman]
enemies:
- Duelist
- Orc Berserker
- {use: Bandit, weapon: Crossbow, cover: 30, count: 2}
