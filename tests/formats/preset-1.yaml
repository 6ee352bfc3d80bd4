format: 1
description: Every key but minutes, which cannot stand beside steps.
side: both
opponents: [greedy, self]
selves: 2
rosters: 3
steps: 1000
target: 0.7
width: 8
fights_at_once: 16
rollout: 4
epochs: 2
learning_rate: 0.001
gae_lambda: 0.9
clip_range: 0.1
entropy: 0.05
value_weight: 1.5
shaping: 0.25
step_cost: 0.002
