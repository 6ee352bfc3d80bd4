"""The shortest script that does as well as strong play, and whether it is dominant."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import Any

from ...agents.player import Player
from ...agents.search import Search
from ...agents.tactics_file import TacticsFile
from ...rules.encounter import Encounter, Side
from ..solver.game import StrategyGame, WayToPlay
from ..solver.racing import HillClimb
from ..solver.sampler import CONFIRMING, PERSONA_WORK, Sampler, decision_cost
from ..solver.solving import Solved
from ..solver.strategies import (
    ATTACK,
    TACTICIAN,
    Strategy,
    StrategyMix,
    StrategyPlayer,
    as_tactic,
    other,
    role_of,
)
from ..solver.vocabulary import vocabulary
from ..solver.wording import sentence
from ..thresholds import FAVOURED, LOPSIDED
from ..wording import points, the
from .results import ScriptTrial, ShortScript

Responder = Callable[[Encounter[Any], Player, Side], Player]
"""Trains a player against that opponent, for that side. `training.best_response` is one."""

WITHIN = 0.02
MOST_RULES = 4
_ROLLOUTS = 40
_FEWEST_FIGHTS = 60
_VAGUE = 0.15  # an interval that allows a shortfall as large as this shows nothing
_OUTSIDE_WORK = 2_000  # of stopping for Python at a decision


def shortest_script(sampler: Sampler, solved: Solved, side: Side) -> Strategy:
    """The first that comes within 2 points of strong play, or else of the best script found."""
    game, foes = solved.game, _opposition(solved, side)
    trail = [Strategy(ATTACK)]
    for found in HillClimb(game, side, foes, vocabulary(game, side), 16_000).steps(
        sampler, trail[0], 5
    ):
        if len(found.rules) > MOST_RULES:
            break
        trail.append(found)
    trail += [one for one in solved.pools[side] if one.agent == ATTACK and one not in trail]
    trail = sorted(
        (one for one in trail if len(one.rules) <= MOST_RULES), key=lambda one: len(one.rules)
    )
    plays = [solved.mixes[side], *trail]
    matchups = [game.matchup(side, own, foes) for own in plays]
    strong, *scores = (one.mean() for one in sampler.scores(side, matchups, CONFIRMING))
    enough = min(strong - WITHIN, max(scores) - WITHIN / 2)
    return next(one for one, score in zip(trail, scores, strict=True) if score >= enough)


def _opposition(solved: Solved, side: Side) -> StrategyMix:
    """A beaten side's best play may be to stall, and a script must also beat one that fights."""
    mix = solved.mixes[other(side)]
    if solved.rough_score(side) < FAVOURED:
        return mix
    return ((Strategy(TACTICIAN), 0.5), *((one, share / 2) for one, share in mix))


def judge_script(
    sampler: Sampler,
    solved: Solved,
    side: Side,
    script: Strategy,
    winner: Side | None,
    fights: float,
    train: Responder | None,
) -> ShortScript:
    """`winner` is the side for which anything wins. `fights` is the budget for search."""
    game, foes = solved.game, _opposition(solved, side)
    plays = (script, Strategy(ATTACK), solved.mixes[side])
    matchups = [game.matchup(side, one, foes) for one in plays]
    own, plain, strong = sampler.scores(side, matchups, CONFIRMING)
    if winner or solved.rough_score(side) < 1 - LOPSIDED:
        verdict, rival, trials = "lopsided", "", []
        what = "anything" if winner == side else "nothing"
        summary = f"The fight is lopsided: {what} wins for {the(side)}, so no script stands out."
    else:
        rival, trials = _put_to_trial(sampler, solved, side, script, fights, train)
        verdict, summary = verdict_on(rival, trials)
    written = tactics_file(game, side, script)
    measured = (
        len(script.rules),
        sampler.mean(own),
        sampler.gap(own, plain),
        sampler.gap(strong, own),
    )
    return ShortScript(
        side, sentence(script), written, *measured, verdict, summary, rival, tuple(trials)
    )


def _put_to_trial(
    sampler: Sampler,
    solved: Solved,
    side: Side,
    script: Strategy,
    fights: float,
    train: Responder | None,
) -> tuple[str, list[ScriptTrial]]:
    game, foe = solved.game, other(side)
    climb = HillClimb(game, foe, script, vocabulary(game, foe), 8_000)
    answer = climb.best(sampler, solved.best_editable(foe), 2)
    hardest = {answer: "the best answer found", solved.ranked(foe)[0]: "a strong opponent"}
    named = {Strategy(TACTICIAN): TACTICIAN, Strategy("greedy"): "greedy"} | hardest
    sampler = sampler.claiming(2 * (3 * len(named) + 2))

    def trial(rival: WayToPlay, opponent: WayToPlay, name: str, dice: range) -> ScriptTrial:
        matchups = [game.matchup(side, own, opponent) for own in (script, rival)]
        ours, theirs = sampler.scores(side, matchups, dice)
        means = float(ours.mean()), float(theirs.mean())
        return ScriptTrial(name, len(dice), *means, sampler.gap(theirs, ours))

    # A script that is surely behind a compiled rival is not dominant, and needs no search.
    dice, trials = sampler.dice(CONFIRMING / 2), []
    rivals = {Strategy(TACTICIAN): TACTICIAN, solved.ranked(side)[0]: "strong play"}
    for rival, name in rivals.items():
        trials = [trial(rival, *one, dice) for one in named.items()]
        if any(one.shortfall.low > WITHIN for one in trials):
            return name, trials

    rollouts = round(_ROLLOUTS * sqrt(max(sampler.effort, 0.25)))
    usual = sampler.sample(solved.matchup, 100)
    decisions = usual.decisions / usual.fights
    rollout = PERSONA_WORK * decision_cost(game.setup)  # it is one imagined decision
    work = decisions / 2 * (rollouts * rollout + _OUTSIDE_WORK)
    # Against the counter, the other side searches too.
    dice = sampler.dice(fights / (len(hardest) + 3), work)
    if len(dice) < _FEWEST_FIGHTS and not train:
        return [*rivals.values()][-1], trials
    search = Search(rollouts)
    counter = Search(rollouts, opponent=StrategyPlayer(script), policy=StrategyPlayer(answer))
    opponents = [*hardest.items(), (counter, "search that knows the script")]
    if train:
        trained = train(game.encounter, StrategyPlayer(script), other(side))
        opponents.append((trained, "a policy trained against it"))
    return search.name, [trial(search, one, name, dice) for one, name in opponents]


def verdict_on(rival: str, trials: Sequence[ScriptTrial]) -> tuple[str, str]:
    """With the reason for it."""
    behind = [trial for trial in trials if trial.shortfall.low > 0]
    worst = max(behind or trials, key=lambda trial: trial.shortfall.value)
    way, size = (
        ("behind", worst.shortfall) if worst.shortfall.value > 0 else ("ahead of", -worst.shortfall)
    )
    gap = f"{way} {rival} by {points(size)}, in {worst.fights:,} fights against {worst.opponent}"
    if behind and worst.shortfall.value > WITHIN:
        return "not dominant", f"It is not dominant: it is {gap}."
    if not rival.startswith("search"):
        return "undecided", f"At worst it is {gap}. Trying it against search needs more effort."
    if all(one.shortfall.value <= WITHIN and one.shortfall.high <= _VAGUE for one in trials):
        within = f"It comes within 2 points of {rival} against every opponent tried."
        return "dominant", f"{within} At worst it is {gap}."
    return "undecided", f"At worst it is {gap}. More effort would settle whether it is dominant."


def tactics_file(game: StrategyGame, side: Side, script: Strategy) -> Mapping[str, Any]:
    setup = game.setup
    shared = [as_tactic(rule) for rule in script.rules if rule.role is None]
    singled_out = {rule.role for rule in script.rules}
    own = {
        role_of(setup, who): [as_tactic(one) for one in script.for_member(setup, who).rules]
        for who in setup.places(side)
        if role_of(setup, who) in singled_out
    }
    written = {"description": sentence(script), "tactics": shared, "combatants": own}
    name = f"Shortest script for {the(side)}"
    return {"format": 1} | TacticsFile.model_validate({"name": name, **written}).as_data()
