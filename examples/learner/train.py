"""Train a model with plain stable-baselines3 code."""

from sb3_contrib import MaskablePPO

from foecraft.training import EncounterVecEnv

env = EncounterVecEnv(64, "duel", side="either", opponent="greedy", shaping=0.5)
model = MaskablePPO("MlpPolicy", env, n_steps=32, batch_size=512, learning_rate=3e-3, seed=0)
model.learn(20_000).save("duelist.zip")
