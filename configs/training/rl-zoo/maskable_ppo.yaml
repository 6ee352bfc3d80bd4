# EncounterPolicy's tuned settings, for RL Baselines3 Zoo.
# The Zoo has no MaskablePPO, so lend it PPO's name. Its evaluations use no masks, so turn them off:
#
#   python -c "import rl_zoo3, sb3_contrib, rl_zoo3.train
#   rl_zoo3.ALGOS['ppo'] = sb3_contrib.MaskablePPO; rl_zoo3.train.train()" \
#     --env foecraft/Encounter-v1 --gym-packages foecraft --eval-freq -1 --conf-file maskable_ppo.yaml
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
