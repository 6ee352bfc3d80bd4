format: 1
description: Smaller steps and less exploring, to keep what a policy knows. The default with --from.
learning_rate: 0.0015
entropy: 0.04
