format: 1
ruleset: tension
name: Duel
description: A new fighter meets a bandit on the road.
party: [Novice Fighter]
enemies: [{use: Bandit, stats: {body: 17}}]
