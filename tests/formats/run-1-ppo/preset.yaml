format: 1
description: ''
algo: maskable_ppo
side: enemies
opponents: [greedy]
selves: 4
rosters: 0
homemade: 0.5
steps: 64
ppo: {n_envs: 16, n_steps: 4, batch_size: 32, n_epochs: 3, learning_rate: 0.003, gamma: 0.99, 
    gae_lambda: 0.8, clip_range: 0.2, ent_coef: 0.005, vf_coef: 0.5, width: 4, margin: 1.0, 
    imitation: 0.15}
