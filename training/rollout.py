"""Gathering experience: a few decisions of every fight, with what each turned out to be worth."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..agents.features.batch import FIRST_OPTION, TARGET_UNIT, FeatureBatch
from ..agents.features.columns import COLUMNS
from ..agents.features.sets import EXTRACTORS
from ..agents.policy import Policy
from ..rules.engine.records import Array
from ..rules.engine.words import ONGOING
from .lookahead import Lookahead
from .matches import Matches
from .network import ILLEGAL, Decisions, Network
from .objective import payoffs
from .preset import Preset

_WORTH, _HOSTILE = map(COLUMNS["option"].index, ("worth", "hostile"))
_ROUND = COLUMNS["situation"].index("round_number")
_CURIOSITY = 3.0  # how much flatter the odds are by which the other candidates are drawn


class Minibatch(NamedTuple):
    """One decision of every fight, so that its ragged rows are never gathered or padded."""

    seen: Decisions
    ongoing: Tensor
    learns: Tensor
    """Whether the decision was the policy's own."""
    candidates: Tensor
    """Options drawn from the policy without repeats. The first was taken."""
    log_probs: Tensor
    """The log-probability that the first had."""
    advantages: Tensor
    returns: Tensor
    """The critic's targets, for the actor's side and for the other."""
    worths: Tensor | None
    """What the lookahead found each candidate to be worth to the actor's side, or else NaN."""


class Rollout(NamedTuple):
    minibatches: list[Minibatch]
    steps: int
    """How many of its decisions were the policy's own."""
    endings: Array


class _Step(NamedTuple):
    """One decision of every fight. Its values are for the party and for the enemies."""

    seen: Decisions
    ongoing: Array
    learns: Array
    sides: Array
    values: Array
    candidates: Array
    log_probs: Array
    worths: Array
    bonuses: Array
    discounts: Array
    ended: Array
    payoffs: Array


class Collector:
    def __init__(self, matches: Matches, preset: Preset, start: Policy, seed: int) -> None:
        self._matches, self._preset = matches, preset
        self._extractor = EXTRACTORS[start.format](preset.fights_at_once)
        self._lookahead = Lookahead(matches.fights, 1 - preset.round_cost)
        # The features of format 1 are too slow to value so many states with.
        self._width = preset.lookahead if start.has_value else 0
        self._random = np.random.default_rng([seed, 1])

    @torch.no_grad()
    def collect(self, network: Network, critic: Policy) -> Rollout:
        """`critic` has the network's weights."""
        matches, steps, endings = self._matches, [], []
        for _ in range(self._preset.rollout):
            step, ended = self._step(network, critic)
            steps.append(step)
            endings.append(ended)
        last = self._with_payoffs(critic.values_of(matches.fights, matches.places))
        ended = np.concatenate(endings)
        # A fight in which the policy never gets to decide still uses up some of the budget.
        learned = max(sum(int(step.learns.sum()) for step in steps), len(ended))
        return Rollout(self._minibatches(steps, last), learned, ended)

    def _step(self, network: Network, critic: Policy) -> tuple[_Step, Array]:
        matches, preset = self._matches, self._preset
        learns, sides = matches.learners(), matches.actor_sides()
        ongoing = matches.fights.states["outcome"] == ONGOING
        batch = self._extractor.extract(matches.fights, matches.places, learns)
        seen = Decisions.of(batch)
        log_odds, table = network(seen)
        values = self._with_payoffs(_turned(log_odds.sigmoid().numpy(), sides))
        candidates = self._draw(table.numpy())
        log_probs = np.take_along_axis(table.numpy(), candidates, 1)
        legal = learns[:, None] & (log_probs > ILLEGAL / 2)
        worths = self._look_ahead(critic, batch, candidates, legal)
        taken = batch.choices[batch.spans[:-1, FIRST_OPTION] + candidates[:, 0], :TARGET_UNIT]
        rounds, ended, results, endings = matches.step(taken, values)
        discounts = (1 - preset.round_cost) ** rounds * (1 - preset.step_cost * learns)
        before = seen, ongoing, learns, sides, values
        decided = candidates, log_probs[:, 0], worths, self._bonuses(batch, candidates)
        return _Step(*before, *decided, discounts, ended, results), endings

    def _draw(self, log_probs: Array) -> Array:
        """With Gumbel noise added, the order of the scores is a draw without repeats."""
        noise = self._random.gumbel(size=(2, *log_probs.shape))
        others = log_probs / _CURIOSITY + noise[1]
        others[self._matches.places, (log_probs + noise[0]).argmax(1)] = np.inf
        return np.argsort(-others, axis=1)[:, : max(self._width, 1)]

    def _with_payoffs(self, values: Array) -> Array:
        """A fight that was over before anybody could decide has its payoffs for values."""
        states = self._matches.fights.states
        if len(over := np.flatnonzero(states["outcome"] != ONGOING)):
            values[over] = payoffs(states, over)
        return values

    def _look_ahead(
        self, critic: Policy, batch: FeatureBatch, candidates: Array, legal: Array
    ) -> Array:
        """Each candidate's worth to the party and to the enemies, or NaN where it was not tried."""
        worths = np.full((*candidates.shape, 2), np.nan, np.float32)
        if self._width:
            count = self._preset.lookahead_dice
            dice = self._random.integers(2**62, size=(len(candidates), count))
            places, options = np.nonzero(legal)[0], candidates[legal]
            actions = batch.choices[batch.spans[places, FIRST_OPTION] + options]
            tries = places.repeat(count), actions.repeat(count, 0), dice[places].ravel()
            values = self._lookahead.values(critic, self._matches.fights, *tries)
            worths[legal] = values.reshape(-1, count, 2).mean(1)
        return worths

    def _bonuses(self, batch: FeatureBatch, candidates: Array) -> Array:
        """What is added to each candidate's worth, to favour blows as a fight drags on.

        One more round of waiting costs less than the critic can tell, so without this a policy that
        always takes its best action could wait for ever.
        """
        if not self._width:
            return np.zeros(candidates.shape, np.float32)
        rows = np.minimum(batch.spans[:-1, FIRST_OPTION, None] + candidates, len(batch.options) - 1)
        blows = batch.options[rows, _WORTH] * batch.options[rows, _HOSTILE]
        return self._preset.impatience * batch.situations[:, _ROUND, None] ** 2 * blows

    def _minibatches(self, steps: list[_Step], following: Array) -> list[Minibatch]:
        """Work out advantages and returns as GAE does, for both sides at once."""
        preset, minibatches, errors = self._preset, [], np.zeros_like(following)
        for step in reversed(steps):
            following, discounts = following.copy(), step.discounts[:, None]
            following[step.ended], errors[step.ended] = step.payoffs, 0
            # The lookahead rolled the same action again, which averages out some of its luck.
            after, again = discounts * following, step.worths[:, 0]
            after += np.nan_to_num(again - after) * (1 - 1 / (preset.lookahead_dice + 1))
            errors = after - step.values + discounts * preset.gae_lambda * errors
            returns = _turned(np.clip(step.values + errors, 0, 1), step.sides)
            worths = step.worths[np.arange(len(errors)), :, step.sides] + step.bonuses
            advantages = _turned(errors, step.sides)[:, 0]
            minibatch = Minibatch(
                step.seen,
                ongoing=torch.from_numpy(step.ongoing),
                learns=torch.from_numpy(step.learns),
                candidates=torch.from_numpy(step.candidates),
                log_probs=torch.from_numpy(step.log_probs),
                advantages=torch.from_numpy(advantages).float(),
                returns=torch.from_numpy(returns).float(),
                worths=torch.from_numpy(worths) if self._width else None,
            )
            minibatches.append(minibatch)
            following = step.values
        return minibatches


def _turned(pairs: Array, sides: Array) -> Array:
    """From the party's and the enemies' figures to the actor's side's and the other's, or back."""
    return np.where(sides[:, None] == 0, pairs, pairs[:, ::-1])
