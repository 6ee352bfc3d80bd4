format: 1
description: One model for any Psy encounter, against itself and greedy.
algo: maskable-ppo
ruleset: psy
side: both
opponents: [self, greedy]
selves: 2
rosters: 400
minutes: 10
ppo: {width: 48, n_envs: 128, batch_size: 1024, n_epochs: 2}
