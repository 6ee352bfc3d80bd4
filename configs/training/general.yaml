format: 1
description: One model for any Tension encounter, against itself and greedy.
algo: maskable-ppo
ruleset: tension
side: both
opponents: [self, greedy]
selves: 2
rosters: 1500
minutes: 60
ppo: {width: 48, n_envs: 128, batch_size: 1024, n_epochs: 2}
