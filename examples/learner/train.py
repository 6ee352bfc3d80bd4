"""Train a model with plain stable-baselines3 code, and export it to play without torch."""

from sb3_contrib import MaskablePPO

from foecraft.training import EncounterPolicy, EncounterVecEnv, export_onnx, tuned_settings

env = EncounterVecEnv(64, "duel", side="either", opponent="greedy", version=1, observation="dict")
model = MaskablePPO(EncounterPolicy, env, seed=0, **tuned_settings())
export_onnx(model.learn(12_000), "duelist.onnx")
