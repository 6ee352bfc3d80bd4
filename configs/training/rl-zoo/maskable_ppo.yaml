# EncounterPolicy's tuned settings, for RL Baselines3 Zoo. docs/environment.md has the command.
foecraft/Encounter-v1:
  policy: foecraft.training.EncounterPolicy
  policy_kwargs: {width: 32}
  env_kwargs:
    encounter: mirror-4v4
    side: either
    opponent: greedy
    observation: dict
    reward: {margin: 1.0}
  n_timesteps: 400000
  n_envs: 64
  n_steps: 32
  batch_size: 512
  n_epochs: 3
  learning_rate: lin_0.003
  gamma: 0.99
  gae_lambda: 0.8
  clip_range: 0.2
  ent_coef: 0.005
  vf_coef: 0.5
