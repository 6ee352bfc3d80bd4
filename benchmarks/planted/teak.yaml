format: 1
ruleset: tension
name: Teak
party:
- {use: Bandit, name: Ash, count: 2, stats: {spd: 21}}
enemies:
- {use: Bandit, name: Flint, count: 2, stats: {spd: 11, body: 17}}
