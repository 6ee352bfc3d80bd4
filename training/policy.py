"""A policy for MaskablePPO that scores each legal action from its rows in `Encounter-v1`."""

from collections.abc import Mapping
from typing import Any

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.buffers import MaskableDictRolloutBuffer
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from stable_baselines3.common.utils import LinearSchedule
from torch import Tensor, nn

from ..env.layout import shapes_of
from ..env.observations.columns import LIMIT, columns_of
from ..env.observations.v0 import CombatantRow
from ..rules.errors import InputError
from ..rules.limits import MAX_TERRAIN
from .preset import PPOSettings

Tables = Mapping[str, Tensor]

_TABLES = {"scene", "combatants", "abilities", "previews", "goals"}
# Every ruleset's rows begin with these columns.
_SIDE, _STANDING, _HP, _HP_SHARE = map(
    list(columns_of(CombatantRow)).index, ("side", "standing", "hp", "hp_share")
)
_UNAIMED_MOVES, _WITHDRAWALS = 4, 2
_FIXED_MOVES = 2 + _UNAIMED_MOVES + MAX_TERRAIN + _WITHDRAWALS
_PREVIEW_FEATURES, _COMPARISONS = 8, 3
_FIRST_DAMAGE_WEIGHT = 2.0
"""A new policy takes the action that does the most damage more often, by this logit."""
_ILLEGAL = -1e8


class EncounterNetwork(nn.Module):
    """From the tables and the mask to a logit for each action, and a value.

    Rows share weights and unused rows count for nothing, so it reads a fight of any size.
    """

    def __init__(self, columns: Mapping[str, int], only_abilities: bool, width: int) -> None:
        super().__init__()
        self.only_abilities = only_abilities
        seen = columns["combatants"] + columns["abilities"] + _COMPARISONS
        self.combatant = nn.Linear(seen, width)
        self.average = nn.Linear(seen, width, bias=False)
        self.goal = nn.Linear(columns["goals"], width // 4 + 1)
        self.context = nn.Linear(3 * width + columns["scene"] + width // 4 + 1 + 4, width)
        self.in_context = nn.Linear(width, 2 * width)
        self.target = nn.Linear(width, width)
        self.ability = nn.Linear(columns["abilities"], width)
        self.fixed_moves = nn.Parameter(0.3 * torch.randn(_FIXED_MOVES, width))
        self.preview = nn.Linear(_PREVIEW_FEATURES, width)
        self.action = nn.Linear(2 * width, width)
        self.score = nn.Linear(width, 1)
        self.preview_score = nn.Linear(_PREVIEW_FEATURES, 1, bias=False)
        self.critic = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))
        self.lead_value = nn.Parameter(torch.ones(1))
        for layer in self.modules():
            if isinstance(layer, nn.Linear):
                last = layer.out_features == 1
                nn.init.orthogonal_(layer.weight, 0.01 if last else 2**0.5)
        with torch.no_grad():
            self.preview_score.weight[0, -1] = _FIRST_DAMAGE_WEIGHT

    def forward(self, tables: Tables, mask: Tensor) -> tuple[Tensor, Tensor]:
        tables = tables if "own_abilities" in tables else condensed(tables)
        combatants = tables["combatants"]
        standing = combatants[:, :, _STANDING]
        side = combatants[:, :, _SIDE] * standing
        sides = torch.stack([side.relu(), (-side).relu()], 1)
        health = (sides * combatants[:, None, :, _HP_SHARE]).sum(2)

        weights = standing[:, None] / (standing.sum(1)[:, None, None] + 1e-3)
        seen = [combatants, tables["best_abilities"], _comparisons(tables, weights)]
        seen = _squashed(torch.cat(seen, 2))
        each = (self.combatant(seen) + self.average(weights @ seen)).relu()
        goals = tables["goals"]
        goals = (self.goal(goals).relu() * goals[:, :, -1:].abs()).sum(1)
        totals = [(sides @ each).flatten(1) / 3, health / 3, sides.sum(2) / 3]
        whole = torch.cat([each[:, 0], _squashed(tables["scene"]), goals, *totals], 1)
        context = self.context(whole).relu()
        for_targets, for_moves = self.in_context(context).chunk(2, 1)
        targets = (self.target(each) + for_targets[:, None]).relu()

        lead = (health[:, :1] - health[:, 1:]) / (health.sum(1, keepdim=True) + 0.5)
        balance = (side[:, None] @ targets)[:, 0] / 3
        value = self.critic(torch.cat([context, balance], 1)) + self.lead_value * lead

        fixed = self.fixed_moves.expand(combatants.shape[0], -1, -1)
        moves = (
            torch.cat([fixed, self.ability(_squashed(tables["own_abilities"]))], 1)
            + for_moves[:, None]
        )
        return self._logits(tables, mask, moves, targets), value

    def _logits(self, tables: Tables, mask: Tensor, moves: Tensor, targets: Tensor) -> Tensor:
        """Only the legal actions are scored, which are about a tenth of them all."""
        rows, previews = targets.shape[1], tables["previews"]
        fight, number = mask.nonzero().unbind(1)
        move, row = self._moves_and_rows(previews.shape[1], rows, mask.device)
        move, row = fight * moves.shape[1] + move[number], fight * rows + row[number]
        is_ability = (number > 0) & (number <= previews.shape[1])
        preview = previews[fight, (number - 1) * is_ability] * is_ability[:, None]
        most = (previews[:, :, 1] + previews[:, :, 2]).amax(1)[fight]
        hp = tables["combatants"][:, :, _HP].flatten()[row]
        features = _preview_features(preview, hp, most)

        move = moves.flatten(0, 1).index_select(0, move)
        target = targets.flatten(0, 1).index_select(0, row)
        hidden = self.action(torch.cat([(move + self.preview(features)).relu(), target], 1)).relu()
        scores = self.score(hidden) + self.preview_score(features)
        logits = torch.full_like(mask, _ILLEGAL, dtype=scores.dtype)
        return logits.index_put((fight, number), scores[:, 0])

    def _moves_and_rows(self, abilities: int, rows: int, device: torch.device) -> Tensor:
        """For each action in `Layout`'s order, its place among the moves and its target's row."""

        def aimed(first: int, count: int) -> Tensor:
            at = torch.arange(count, device=device)
            return torch.stack([first + at // rows, at % rows])

        def unaimed(first: int, count: int) -> Tensor:
            at = torch.arange(count, device=device)
            return torch.stack([first + at, 0 * at])

        parts = [unaimed(0, 1), aimed(_FIXED_MOVES, abilities)]
        if not self.only_abilities:
            interactions = aimed(2 + _UNAIMED_MOVES, MAX_TERRAIN * rows)
            parts += [aimed(1, rows), unaimed(2, _UNAIMED_MOVES), interactions]
        return torch.cat([*parts, unaimed(_FIXED_MOVES - _WITHDRAWALS, _WITHDRAWALS)], 1)


def condensed(tables: Tables) -> dict[str, Tensor]:
    """Of the abilities, it keeps the actor's rows and each combatant's highest of each column."""
    kept = dict(tables)
    abilities, (batch, rows) = kept.pop("abilities"), tables["combatants"].shape[:2]
    abilities = abilities.reshape(batch, rows, -1, abilities.shape[2])
    return kept | {"own_abilities": abilities[:, 0], "best_abilities": abilities.amax(2)}


def _comparisons(tables: Tables, weights: Tensor) -> Tensor:
    """Each one's HP beside the average, and the actor's best damage and chance to drop it."""
    hp = tables["combatants"][:, :, _HP, None].relu()
    previews = tables["previews"]
    best = previews.reshape(hp.shape[0], -1, hp.shape[1], previews.shape[2]).amax(1).relu()
    damage, drops = best[:, :, 1:2], best[:, :, 3:]
    return torch.cat([hp / (weights @ hp + 1e-3), damage / (damage + hp + 1e-3), drops], 2)


def _squashed(entries: Tensor) -> Tensor:
    """Small numbers stay as they are, and a boss's do not swamp the rest."""
    return entries / (1 + entries.abs() / 4)


def _preview_features(preview: Tensor, target_hp: Tensor, most: Tensor) -> Tensor:
    """The preview, and its amounts beside the target's HP and the most that any action does."""
    amounts = preview[:, 1:3].relu()
    of_hp = amounts / (amounts + target_hp[:, None] + 1e-3)
    of_most = amounts / (most[:, None].relu() + 1e-3)
    return torch.cat([_squashed(preview), of_hp, of_most.flip(1)], 1)


class CondensingBuffer(MaskableDictRolloutBuffer):
    """It stores only what the network reads, which in large fights is a third of an observation."""

    def __init__(self, steps: int, space: spaces.Dict, *args: Any, **settings: Any) -> None:
        tables = condensed({key: torch.zeros(1, *shape) for key, shape in shapes_of(space).items()})
        boxes = {key: spaces.Box(-LIMIT, LIMIT, tuple(it.shape[1:])) for key, it in tables.items()}
        super().__init__(steps, spaces.Dict(dict(boxes)), *args, **settings)

    def add(self, seen: Any, *args: Any, **named: Any) -> None:
        tables = condensed({key: torch.as_tensor(table) for key, table in seen.items()})
        super().add({key: table.numpy() for key, table in tables.items()}, *args, **named)

    def to_torch(self, array: Any, copy: bool = False) -> Tensor:
        return super().to_torch(array, copy)  # a minibatch is a copy already


class EncounterPolicy(MaskableMultiInputActorCriticPolicy):
    """For `MaskablePPO` on `version=1, observation="dict"`. Its one setting is `width`."""

    def __init__(
        self,
        observation_space: spaces.Dict,
        action_space: spaces.Discrete,
        lr_schedule: Schedule,
        width: int = 32,
        **settings: Any,
    ) -> None:
        if not (isinstance(observation_space, spaces.Dict) and {*observation_space} == _TABLES):
            raise InputError(
                "EncounterPolicy needs an environment of version=1, observation='dict'"
            )
        self.width = width
        super().__init__(observation_space, action_space, lr_schedule, **settings)

    def _build(self, lr_schedule: Schedule) -> None:
        shapes = shapes_of(self.observation_space)
        others = self.action_dist.action_dim - 1 - shapes["previews"][0]  # type: ignore
        columns = {key: shape[-1] for key, shape in shapes.items()}
        self.network = EncounterNetwork(columns, others <= _WITHDRAWALS, self.width)
        settings: dict[str, Any] = {"lr": lr_schedule(1)} | self.optimizer_kwargs
        self.optimizer = self.optimizer_class(self.parameters(), **settings)

    def _get_constructor_parameters(self) -> dict[str, Any]:
        return super()._get_constructor_parameters() | {"width": self.width}

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        logits, values = self._assess(obs, action_masks)
        actions = logits.argmax(1, True) if deterministic else logits.softmax(1).multinomial(1)
        return actions[:, 0], values, logits.log_softmax(1).gather(1, actions)[:, 0]

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor | None]:
        # The library's distribution normalizes the logits twice, which is a tenth of a step.
        logits, values = self._assess(obs, action_masks)
        log_odds = logits.log_softmax(1)
        entropy = -(logits.softmax(1) * log_odds).sum(1)
        return values, log_odds.gather(1, actions.reshape(-1, 1))[:, 0], entropy

    def get_distribution(self, obs: Any, action_masks: Any = None) -> MaskableDistribution:
        return self.action_dist.proba_distribution(self._assess(obs, action_masks)[0])

    def predict_values(self, obs: Any) -> Tensor:
        only_hold = torch.ones(len(obs["scene"]), 1, dtype=torch.bool, device=self.device)
        return self.network(obs, only_hold)[1]

    def _assess(self, tables: Tables, masks: Any) -> tuple[Tensor, Tensor]:
        shape = len(tables["scene"]), self.action_dist.action_dim  # type: ignore
        masks = torch.ones(shape) if masks is None else masks
        legal = torch.as_tensor(masks, dtype=torch.bool, device=self.device).reshape(shape)
        return self.network(tables, legal)


def tuned_settings(**changes: Any) -> dict[str, Any]:
    """The arguments of `MaskablePPO` for this policy, in a vector of 64 environments."""
    return arguments_of(PPOSettings()) | changes


def arguments_of(settings: PPOSettings) -> dict[str, Any]:
    return settings.model_dump(exclude={"n_envs", "width", "margin", "imitation"}) | {
        "learning_rate": LinearSchedule(settings.learning_rate, 0.0, 1.0),
        "policy_kwargs": {"width": settings.width},
        "rollout_buffer_class": CondensingBuffer,
    }
