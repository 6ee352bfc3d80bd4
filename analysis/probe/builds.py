"""What the same few points are worth in each stat, and where one point is worth a great deal."""

from dataclasses import replace
from functools import cache

from ...rules.encounter import SIDES, Side
from ...rules.errors import InputError
from ...rules.files.document import Document
from ..editing.tree import Path, with_value
from ..intervals import Floats
from ..knowledge import StatStep
from ..solver.game import StrategyGame
from ..solver.sampler import Sampler, in_blocks
from ..solver.solving import Solved
from .results import StatChange

_CLIFF = 0.05  # of score, for a step to be listed
_MOST_COMBATANTS = 6


def measure_builds(sampler: Sampler, solved: Solved) -> tuple[list[StatChange], list[StatChange]]:
    """One combatant changes at a time, and both sides go on playing as they did."""
    game, chosen = solved.game, _distinct(solved.game)
    members, knowledge = game.setup.members, game.knowledge
    spending = [
        (who, step) for who in chosen for step in knowledge.spending(members[who].combatant)
    ]
    edges = [(who, step) for who in chosen for step in knowledge.cliffs(game.setup, who)]
    sampler = sampler.claiming(len(spending) + len(edges) + 2 * len(chosen))
    dice = sampler.dice(60_000 / max(len(spending) + 2 * len(edges), 25))
    blocks = in_blocks(dice, max(len(dice) // 5, 40))

    @cache
    def baseline(side: Side, version: StrategyGame) -> Floats:
        return sampler.baseline(side, solved.matchup_in(version), blocks)

    @cache
    def with_stat(who: int, path: Path, value: int) -> StrategyGame:
        combatant = members[who].combatant
        data = with_value(combatant.as_data(), path, value)
        try:
            new = replace(members[who], combatant=combatant.read(Document(data, combatant.name)))
        except InputError:  # past the largest number
            return game
        changed = [new if at == who else one for at, one in enumerate(members)]
        return game if new == members[who] else StrategyGame(game.encounter, changed, near=game)

    @cache
    def measure(who: int, step: StatStep) -> StatChange:
        side, (name, path, old, new, reason) = members[who].side, step
        after, before = solved.matchup_in(with_stat(who, path, new)), with_stat(who, path, old)
        change = sampler.change(side, after, blocks, baseline(side, before))
        return StatChange(side, members[who].name, name, old, new, change, reason)

    builds = [measure(*one) for one in spending]
    promised = {step.path for _, step in edges}
    steep = sorted(zip(builds, spending, strict=True), key=lambda pair: -pair[0].change.value)
    steep = [pair for pair in steep if pair[0].change.value > 2 * _CLIFF]
    for build, (who, step) in [pair for pair in steep if pair[1][1].path not in promised][:2]:
        # A jump inside the points that were spent, such as one hit fewer to drop a foe.
        steps = [
            step._replace(old=at, new=at + 1, reason="a jump") for at in range(step.old, step.new)
        ]
        fair_share = build.change.value / len(steps)
        edges += [(who, one) for one in steps if measure(who, one).change.low > 2 * fair_share]
    cliffs = [measure(*one) for one in edges]
    cliffs = [one for one in cliffs if one.change.low * one.change.high > 0]
    cliffs = [one for one in cliffs if abs(one.change.value) >= _CLIFF]
    return builds, sorted(cliffs, key=lambda one: -abs(one.change.value))


def _distinct(game: StrategyGame) -> list[int]:
    """The party first, and one of any who differ only in name."""
    found: dict[str, int] = {}
    for who in (who for side in SIDES for who in game.fighters(side)):
        found.setdefault(game.setup.members[who].combatant.model_dump_json(exclude={"name"}), who)
    return list(found.values())[:_MOST_COMBATANTS]
