format: 1
description: One model for the training encounters of `foecraft benchmark`.
algo: maskable-ppo
side: both
rosters: 800
teacher: general
minutes: 11
ppo: {width: 48, n_envs: 128, batch_size: 1024, n_epochs: 2, learning_rate: 0.0015, imitation: 0.4}
