"""The policy's network in torch, for training. Agents play the same network compiled."""

from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn

from ..agents.features.batch import (
    ACTOR_UNIT,
    FIRST_OPTION,
    FIRST_UNIT,
    IS_ALLY,
    TARGET_UNIT,
    FeatureBatch,
)
from ..agents.features.columns import COLUMNS
from ..agents.learned.policy_network import Weights, shapes

ILLEGAL = -1e9
"""The score of a place past the end of a decision's options."""
_GREED = 3.0
_LOG_ODDS_PER_LEAD = 4.0


def new_weights(width: int, shaping: float, random: np.random.Generator) -> Weights:
    """It starts out playing as `greedy`, and its critic by trusting the lead in HP and pace."""
    weights = {
        name: random.normal(0, shape[0] ** -0.5, shape) if len(shape) > 1 else np.zeros(shape)
        for name, shape in shapes(width, COLUMNS).items()
    }
    weights["option"] *= 2  # few of its inputs are not 0
    weights["hidden"] *= 2**0.5
    weights["prior"][COLUMNS["option"].index("worth")] = _GREED
    for lead in ("hp_lead", "attrition_lead"):
        weights["value_prior"][COLUMNS["situation"].index(lead)] = _LOG_ODDS_PER_LEAD * shaping
    return {name: weight.astype(np.float32) for name, weight in weights.items()}


class Decisions(NamedTuple):
    """A batch of features as tensors, with the indexes that join its rows."""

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
    def of(cls, batch: FeatureBatch) -> Self:
        spans, rows = batch.spans, np.arange(len(batch.situations))
        units, options = np.diff(spans[:, FIRST_UNIT]), np.diff(spans[:, FIRST_OPTION])
        owners, widest = np.repeat(rows, units), int(options.max())
        starts = np.repeat(rows * widest - spans[:-1, FIRST_OPTION], options)
        arrays = (
            *(batch.situations, batch.units, batch.options, spans[:-1, ACTOR_UNIT], owners),
            2 * owners + (batch.units[:, IS_ALLY] == 0),
            (2 / units[:, None]).astype(np.float32),
            batch.choices[:, TARGET_UNIT],
            starts + np.arange(len(starts)),
        )
        return cls._make([*(torch.from_numpy(array.copy()) for array in arrays), widest])


class Network(nn.Module):
    """It scores only the legal actions, with shared weights. An action is a place among those."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.net = nn.ParameterDict([(name, torch.tensor(one)) for name, one in weights.items()])

    def weights(self) -> Weights:
        return {name: weight.detach().numpy().copy() for name, weight in self.net.items()}

    def forward(self, seen: Decisions) -> tuple[Tensor, Tensor]:
        """Each decision's values, as log odds for the actor's side and for the other, and a row of
        its options' log-probabilities.
        """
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
        table = scores.new_full((count * seen.widest,), ILLEGAL).scatter_(0, seen.cells, scores)

        critic = torch.addmm(net["critic_bias"], context, net["critic"]).relu_()
        prior = seen.situations @ net["value_prior"]
        own = critic @ net["value"] + net["value_bias"] + prior
        foe = critic @ net["foe_value"] + net["foe_value_bias"] - prior
        return torch.stack((own, foe), 1), table.view(count, seen.widest).log_softmax(1)
