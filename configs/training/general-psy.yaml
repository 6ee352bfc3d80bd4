format: 1
description: What made the shipped `general` for Psy. It trains on generated encounters.
ruleset: psy
side: both
opponents: [self, self, self, greedy, greedy]
selves: 1
rosters: 400
regret: 0.5
finalists: 2
steps: 600000
learning_rate: 0.003
temperature: 0.01
