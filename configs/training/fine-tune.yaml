format: 1
description: Smaller steps and less exploring, to keep what a policy knows. The default with --from.
learning_rate: 0.0015
temperature: 0.008
entropy: 0.04
