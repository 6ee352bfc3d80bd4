"""MaskablePPO that first plays its own fights, but learns what a teacher would do in them."""

from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from torch import Tensor

from ..agents.action_values import action_values
from ..agents.player import Player
from ..agents.studied import General
from ..env.batch import Batch
from ..rules.engine.records import Array

_RATE, _BATCH_SIZE = 0.003, 256
_TEMPERATURE = 0.005
"""The gap in win chance that makes an action e times less likely."""
_UNIT_OF_REGRET, _GREATEST_REGRET = 0.02, 0.1


class ImitatingPPO(MaskablePPO):
    """A study gives each action's worth (AggreVaTe), any other its choice (DAgger).

    Worths say which mistakes matter, where a choice among near equals is mostly noise.
    """

    teacher: Player | None = None

    def collect_rollouts(self, env: Any, callback: Any, *args: Any, **named: Any) -> bool:  # type: ignore
        if self.teacher:
            callback = self._labels = _Labels(self.teacher, env._core.batch)
            callback.init_callback(self)
        return super().collect_rollouts(env, callback, *args, **named)

    def train(self) -> None:
        if not self.teacher:
            return super().train()
        policy: Any = self.policy
        buffer: Any = self.rollout_buffer
        tables = {key: _rows(table) for key, table in buffer.observations.items()}
        masks, returns = _rows(buffer.action_masks) > 0, _rows(buffer.returns)
        worths = _rows(np.stack(self._labels.steps[:-1])).masked_fill(~masks, -torch.inf)
        policy.optimizer.param_groups[0]["lr"] = _RATE
        for _ in range(self.n_epochs):
            for rows in torch.randperm(len(masks)).split(_BATCH_SIZE):
                logits, values = policy.network(
                    {k: it[rows] for k, it in tables.items()}, masks[rows]
                )
                loss = _loss(logits.log_softmax(1), worths[rows])
                policy.optimizer.zero_grad()
                (loss + self.vf_coef * (values[:, 0] - returns[rows]).square().mean()).backward()
                torch.nn.utils.clip_grad_norm_(policy.parameters(), self.max_grad_norm)
                policy.optimizer.step()
                self.logger.record_mean("train/imitation_loss", loss.item())


def _rows(by_step: Array) -> Tensor:
    return torch.as_tensor(by_step).flatten(0, 1)


def _loss(log_odds: Tensor, worths: Tensor) -> Tensor:
    """The cross-entropy with the teacher's odds, plus the regret that the policy can expect."""
    regrets = (worths.amax(1, keepdim=True) - worths).clamp(max=_GREATEST_REGRET)
    expected = log_odds.exp() * regrets / _UNIT_OF_REGRET
    return (expected - (worths / _TEMPERATURE).softmax(1) * log_odds).sum(1).mean()


class _Labels(BaseCallback):
    """What the teacher says at each step of a rollout, and at one more."""

    def __init__(self, teacher: Player, batch: Batch) -> None:
        super().__init__()
        self.teacher, self.batch, self.steps = teacher, batch, []

    def _on_rollout_start(self) -> None:
        self._on_step()

    def _on_step(self) -> bool:
        self.steps.append(_worths(self.teacher, self.batch))
        return True


def _worths(teacher: Player, batch: Batch) -> Array:
    """An action that the teacher neither weighs nor takes counts as a sure loss."""
    worths, fights, rows = np.full(batch.masks.shape, -1, np.float32), batch.fights, []
    if not isinstance(teacher, General):
        worths[batch.places, batch.actions_of(teacher, batch.places)] = 0
        return worths
    for at in np.flatnonzero(batch.masks.sum(1) > 1).tolist():
        fight = fights.fight(at)
        values = action_values(fight, teacher.value_in(fight.setup).agents).values
        rows += [(at, *choice, value.worth) for choice, value in values.items()]
    if rows:
        places, moves, targets, values = map(np.array, zip(*rows, strict=True))
        worths[places, batch.layout.encode(fights, places, moves, targets)] = values
    return worths
