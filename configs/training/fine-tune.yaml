format: 1
description: Smaller steps for MaskablePPO, to keep what it knows. The default with --from.
ppo: {learning_rate: 0.001}
