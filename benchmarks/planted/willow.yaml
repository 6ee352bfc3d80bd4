format: 1
ruleset: tension
name: Willow
party:
- {use: Bandit, name: Ash, count: 2, stats: {spd: 22}}
enemies:
- {use: Bandit, name: Flint, count: 2, stats: {spd: 11, body: 17}}
