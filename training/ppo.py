"""MaskablePPO over lists of legal actions. Its update is unchanged; only the storage differs."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBufferSamples
from stable_baselines3.common.buffers import RolloutBuffer

from ..agents.policy_network import Weights
from .evaluation import scores_of
from .network import Decisions, OptionPolicy
from .plan import Preset
from .vec_env import OptionVecEnv


class StepBuffer(RolloutBuffer):
    """A minibatch is one step of every fight, so its ragged rows are never gathered or padded."""

    def __init__(self, steps: int, _: spaces.Space, *args: Any, seed: int, **kwargs: Any) -> None:
        self._random = np.random.default_rng(seed)
        super().__init__(steps, spaces.Box(0, 0, (0,)), *args, **kwargs)

    def reset(self) -> None:
        self._seen: list[Decisions] = []
        super().reset()

    def add(self, obs: Any, *args: Any, **kwargs: Any) -> None:
        self._seen.append(obs)
        super().add(self.observations[0], *args, **kwargs)

    def get(self, batch_size: int | None = None) -> Any:
        return self._minibatches()

    def _minibatches(self) -> Iterator[MaskableRolloutBufferSamples]:
        columns = self.actions, self.values, self.log_probs, self.advantages, self.returns
        for step in self._random.permutation(self.buffer_size):
            tensors = (torch.from_numpy(column[step]) for column in columns)
            yield MaskableRolloutBufferSamples._make([self._seen[step], *tensors, None])


class OptionPPO(MaskablePPO):
    policy: OptionPolicy  # pyright: ignore[reportIncompatibleVariableOverride]

    def __init__(self, env: OptionVecEnv, weights: Weights, preset: Preset, seed: int) -> None:
        self.remaining = 1.0
        """The share of the run's budget that is left. The learning rate and entropy follow it."""
        self._batch, self._entropy = env.batch, preset.entropy
        super().__init__(
            OptionPolicy,
            env,
            learning_rate=lambda _: preset.learning_rate * self.remaining,
            n_steps=preset.rollout,
            batch_size=env.num_envs,
            n_epochs=preset.epochs,
            gamma=1.0,
            gae_lambda=preset.gae_lambda,
            clip_range=preset.clip_range,
            vf_coef=preset.value_weight,
            rollout_buffer_class=StepBuffer,
            rollout_buffer_kwargs={"seed": seed},
            policy_kwargs={"weights": weights, "seed": seed},
            device="cpu",
        )

    def collect_rollouts(
        self,
        env: Any,
        callback: Any,
        rollout_buffer: Any,
        n_rollout_steps: int,
        use_masking: bool = True,
    ) -> bool:
        self.ent_coef = self._entropy * self.remaining
        rollout_buffer.reset()
        endings = []
        with torch.no_grad():
            for _ in range(n_rollout_steps):
                actions, values, odds = self.policy(self._last_obs)
                seen, rewards, dones, _ = env.step(actions.numpy())
                starts = self._last_episode_starts
                rollout_buffer.add(self._last_obs, actions.numpy(), rewards, starts, values, odds)
                self._last_obs, self._last_episode_starts = seen, dones
                endings.append(self._batch.slots["ended"][dones])
            last_values = self.policy.predict_values(self._last_obs)
        rollout_buffer.compute_returns_and_advantage(last_values, self._last_episode_starts)
        self.num_timesteps += n_rollout_steps * env.num_envs
        if len(ended := np.concatenate(endings)):
            self.logger.record("rollout/score", scores_of(ended).mean())
            self.logger.record("rollout/rounds", ended["rounds"].mean())
        return True

    def moments(self) -> Weights:
        """The optimizer's state, by name."""
        state = self.policy.optimizer.state
        return {
            f"{name}.{part}": tensor.numpy().copy()
            for name, weight in self.policy.net.items()
            for part, tensor in state.get(weight, {}).items()
        }

    def restore(self, moments: Weights) -> None:
        """Moments that do not fit are left out, and the optimizer gathers them anew."""
        for name, weight in self.policy.net.items():
            parts = {"step": (), "exp_avg": weight.shape, "exp_avg_sq": weight.shape}
            saved = {part: moments.get(f"{name}.{part}") for part in parts}
            if all(one is not None and one.shape == parts[part] for part, one in saved.items()):
                self.policy.optimizer.state[weight] = {k: torch.tensor(v) for k, v in saved.items()}
