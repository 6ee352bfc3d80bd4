"""Train a model with plain stable-baselines3 code."""

from sb3_contrib import MaskablePPO

from foecraft.training import EncounterVecEnv

env = EncounterVecEnv(64, "duel", side="either", opponent="greedy", version=1, shaping=0.5)
model = MaskablePPO("MlpPolicy", env, n_steps=32, batch_size=512, learning_rate=3e-3, seed=0)
model.learn(12_000).save("duelist.zip")
