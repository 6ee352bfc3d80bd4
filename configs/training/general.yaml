format: 1
description: What made the shipped `general` for Tension. It trains on generated encounters.
ruleset: tension
side: both
opponents: [self, self, self, greedy, greedy]
selves: 1
exploiters: 1
rosters: 800
homemade: 0.45
regret: 0.5
finalists: 2
steps: 1317000
width: 64
learning_rate: 0.003
temperature: 0.01
