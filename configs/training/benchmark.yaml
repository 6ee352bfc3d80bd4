format: 1
description: One model for the training encounters of `foecraft benchmark`.
algo: maskable-ppo
side: both
rosters: 800
minutes: 20
ppo: {width: 48, n_envs: 128, batch_size: 1024, n_epochs: 2}
