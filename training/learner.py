"""The update. The policy learns what the lookahead found or, without one, by PPO."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from ..agents.learned.policy_network import Weights
from .network import Network
from .preset import Preset
from .rollout import Minibatch

_MAX_GRADIENT = 0.5
_LEAST_STAKE = 0.01


class Learner:
    def __init__(self, weights: Weights, preset: Preset, seed: int) -> None:
        self.network, self._preset = Network(weights), preset
        self._optimizer = torch.optim.Adam(self.network.parameters(), eps=1e-6, fused=True)
        self._random = np.random.default_rng([seed, 2])

    def update(self, minibatches: list[Minibatch], remaining: float) -> dict[str, float]:
        """Learn with that share of the budget remaining, and give the mean of each loss."""
        preset, logged = self._preset, []
        self._optimizer.param_groups[0]["lr"] = preset.learning_rate * remaining
        for _ in range(preset.epochs):
            for at in self._random.permutation(len(minibatches)):
                policy, value, entropy = self._losses(minibatches[at], remaining)
                self._optimizer.zero_grad()
                (policy + preset.value_weight * value).backward()
                torch.nn.utils.clip_grad_norm_(
                    self.network.parameters(), _MAX_GRADIENT, foreach=True
                )
                self._optimizer.step()
                logged.append((policy.item(), value.item(), entropy.item()))
        names = "policy_loss", "value_loss", "entropy"
        return dict(zip(names, np.mean(logged, 0).tolist(), strict=True))

    def _losses(self, batch: Minibatch, remaining: float) -> tuple[Tensor, Tensor, Tensor]:
        preset, (log_odds, table) = self._preset, self.network(batch.seen)
        log_probs, entropy = table.gather(1, batch.candidates), -(table.exp() * table).sum(1)
        weights = batch.learns / batch.learns.sum().clamp(min=1)
        if batch.worths is None:
            losses = _ppo_losses(batch, log_probs[:, 0], weights, preset.clip_range)
            losses = losses - preset.entropy * remaining * entropy
        else:
            temperature = preset.temperature * (1 + remaining) / 2
            chances = log_odds[:, :1].detach().sigmoid()
            losses = _lookahead_losses(batch.worths, log_probs, chances, temperature)
        errors = binary_cross_entropy_with_logits(log_odds, batch.returns, reduction="none")
        return losses @ weights, (errors.sum(1) * batch.ongoing).mean(), entropy @ weights

    def moments(self) -> Weights:
        """The optimizer's state, by name."""
        return {
            f"{name}.{part}": tensor.numpy().copy()
            for name, weight in self.network.net.items()
            for part, tensor in self._optimizer.state.get(weight, {}).items()
        }

    def restore(self, moments: Weights) -> None:
        """Moments that do not fit are left out, and the optimizer gathers them anew."""
        for name, weight in self.network.net.items():
            parts = {"step": (), "exp_avg": weight.shape, "exp_avg_sq": weight.shape}
            saved = {part: moments.get(f"{name}.{part}") for part in parts}
            if all(one is not None and one.shape == parts[part] for part, one in saved.items()):
                self._optimizer.state[weight] = {k: torch.tensor(v) for k, v in saved.items()}


def _lookahead_losses(
    worths: Tensor, log_probs: Tensor, chances: Tensor, temperature: float
) -> Tensor:
    """The gaps between the candidates' scores are to be the gaps between their worths.

    Squared error averages the dice out. A gap counts for more where the fight is nearly decided,
    so that the policy plays on with care there.
    """
    tried = ~worths.isnan()
    stakes = 2 * (chances * (1 - chances) + _LEAST_STAKE).sqrt()
    errors = torch.where(tried, log_probs - worths.nan_to_num() / (stakes * temperature), 0)
    errors = errors - errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True).clamp(min=1)
    return temperature * (errors.square() * tried).sum(1)


def _ppo_losses(batch: Minibatch, log_probs: Tensor, weights: Tensor, clip: float) -> Tensor:
    advantages = batch.advantages - batch.advantages @ weights
    advantages = advantages / (advantages.square() @ weights + 1e-8).sqrt()
    ratios = (log_probs - batch.log_probs).exp()
    return -torch.min(ratios * advantages, ratios.clamp(1 - clip, 1 + clip) * advantages)
