format: 1
description: What made the shipped `general`. It names no encounter, and trains on generated ones.
side: both
opponents: [tactician, tactician, greedy, greedy, self]
selves: 3
rosters: 800
steps: 20000000
width: 48
learning_rate: 0.004
entropy: 0.12
