"""The policy's network in torch, for learning. `agents/policy_network.py` plays the same one."""

from typing import Any, NamedTuple, Self

import numpy as np
import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

from ..agents.features.batch import (
    ACTOR_UNIT,
    FIRST_OPTION,
    FIRST_UNIT,
    IS_ALLY,
    TARGET_UNIT,
    FeatureBatch,
)
from ..agents.features.released.columns import COLUMNS as FEATURES
from ..agents.policy_network import Weights, shapes

_GREED = 3.0
_ILLEGAL = -1e9


def new_weights(width: int, random: np.random.Generator) -> Weights:
    """Its only preference is for `greedy`'s worth, so before any training it plays as `greedy`."""
    weights = {
        name: random.normal(0, shape[0] ** -0.5, shape) if len(shape) > 1 else np.zeros(shape)
        for name, shape in shapes(width).items()
    }
    weights["option"] *= 2  # few of its inputs are not 0
    weights["hidden"] *= 2**0.5
    weights["prior"][FEATURES["option"].index("worth")] = _GREED
    return {name: weight.astype(np.float32) for name, weight in weights.items()}


class Decisions(NamedTuple):
    """A sight as tensors, with the indexes that join its rows."""

    situations: Tensor
    units: Tensor
    options: Tensor
    actors: Tensor
    unit_owners: Tensor
    unit_sides: Tensor
    """Twice the unit's decision, and one more for a foe."""
    side_weights: Tensor
    targets: Tensor
    cells: Tensor
    """Each option's place in a table with a row for each decision."""
    widest: int

    @classmethod
    def of(cls, sight: FeatureBatch) -> Self:
        spans, rows = sight.spans, np.arange(len(sight.situations))
        units, options = np.diff(spans[:, FIRST_UNIT]), np.diff(spans[:, FIRST_OPTION])
        owners, widest = np.repeat(rows, units), int(options.max())
        starts = np.repeat(rows * widest - spans[:-1, FIRST_OPTION], options)
        arrays = (
            *(sight.situations, sight.units, sight.options, spans[:-1, ACTOR_UNIT], owners),
            2 * owners + (sight.units[:, IS_ALLY] == 0),
            (2 / units[:, None]).astype(np.float32),
            sight.choices[:, TARGET_UNIT],
            starts + np.arange(len(starts)),
        )
        return cls._make([*(torch.from_numpy(array.copy()) for array in arrays), widest])


class OptionPolicy(MaskableActorCriticPolicy):
    """Scores only the legal actions, with shared weights. An action is a place among those."""

    def __init__(self, *args: Any, weights: Weights, seed: int, **kwargs: Any) -> None:
        self._first_weights = weights
        self._random = torch.Generator().manual_seed(seed)
        unused = {"features_extractor_class": BaseFeaturesExtractor}
        super().__init__(*args, **kwargs, **unused, features_extractor_kwargs={"features_dim": 1})

    def _build(self, lr_schedule: Any) -> None:
        tensors = [(name, torch.tensor(one)) for name, one in self._first_weights.items()]
        self.net = nn.ParameterDict(tensors)
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-6, fused=True)

    def weights(self) -> Weights:
        return {name: weight.detach().numpy().copy() for name, weight in self.net.items()}

    def assess(self, seen: Decisions) -> tuple[Tensor, Tensor]:
        """Each decision's value, and a row of its options' log-probabilities."""
        net, count = self.net, len(seen.situations)
        codes = torch.addmm(net["unit_bias"], seen.units, net["unit"]).relu_()
        sums = codes.new_zeros(2 * count, codes.shape[1]).index_add_(0, seen.unit_sides, codes)
        sides = codes.index_select(0, seen.actors), sums.view(count, -1) * seen.side_weights
        context = torch.addmm(net["context_bias"], seen.situations, net["situation"])
        context = context.addmm_(torch.cat(sides, 1), net["sides"]).relu_()

        shared = torch.addmm(net["option_bias"], context, net["context"])
        targets = shared.index_select(0, seen.unit_owners).addmm_(codes, net["target"])
        layer = targets.index_select(0, seen.targets).addmm_(seen.options, net["option"]).relu_()
        hidden = torch.addmm(net["hidden_bias"], layer, net["hidden"]).relu_()
        scores = hidden @ net["score"] + seen.options @ net["prior"]
        table = scores.new_full((count * seen.widest,), _ILLEGAL).scatter_(0, seen.cells, scores)

        critic = torch.addmm(net["critic_bias"], context, net["critic"]).relu_()
        values = critic @ net["value"] + net["value_bias"]
        return values, table.view(count, seen.widest).log_softmax(1)

    def forward(self, obs: Any, deterministic: bool = False, action_masks: Any = None) -> Any:
        values, odds = self.assess(obs)
        if deterministic:
            actions = odds.argmax(1)
        else:
            totals = odds.exp().cumsum(1)
            lots = torch.rand(len(odds), 1, generator=self._random) * totals[:, -1:]
            actions = (totals < lots).sum(1)
        return actions, values, odds.gather(1, actions[:, None])[:, 0]

    def evaluate_actions(self, obs: Any, actions: Tensor, action_masks: Any = None) -> Any:
        values, odds = self.assess(obs)
        return values, odds.gather(1, actions[:, None])[:, 0], -(odds.exp() * odds).sum(1)

    def predict_values(self, obs: Any) -> Tensor:
        return self.assess(obs)[0]
