format: 1
description: What made the shipped `general` for Tension. It trains on generated encounters.
ruleset: tension
side: both
opponents: [self, self, self, greedy, greedy]
selves: 1
exploiters: 2
rosters: 1500
homemade: 0.45
regret: 0.5
finalists: 3
steps: 4500000
width: 64
learning_rate: 0.002
temperature: 0.01
