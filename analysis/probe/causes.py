"""What may lie behind a fault of the whole fight, each with the fight as it would be without it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median_low
from typing import NamedTuple

from ...rules.encounter import SIDES, Side
from ..editing.numbers import HOUSE, EntryNumber, ladder, numbers_of
from ..editing.tree import Data, Path, with_value
from ..solver.game import StrategyGame
from .subjects import Subject

_GROUND = ("bonuses", "terrain", "narrow")


class Cause(NamedTuple):
    name: str
    undone: Callable[[], StrategyGame | None]
    numbers: Sequence[EntryNumber]
    """Those that would lessen it."""
    culprits: tuple[Subject, ...] = ()


def of_subjects(game: StrategyGame, subjects: Sequence[Subject]) -> Iterator[Cause]:
    """What both sides have is taken from both."""
    for name in dict.fromkeys(one.label for one in subjects):
        twins = tuple(one for one in subjects if one.label == name)

        def undone(twins: Sequence[Subject] = twins) -> StrategyGame | None:
            version: StrategyGame | None = game
            for one in twins:
                version = version and one.removed(version)
            return version

        yield Cause(name, undone, twins[0].numbers(game), twins)


def of_the_scene(game: StrategyGame) -> Iterator[Cause]:
    """Each house rule that the file changes, its field, its hazards, its goals and its ambush."""
    house, field = game.encounter.house_rules, getattr(game.encounter, "field", None)

    def without(*paths: Path) -> StrategyGame | None:
        data = game.data
        for path in paths:
            data = with_value(data, path, None)
        return game.edited(data)

    for key, old in house.as_data().items():
        usual = type(house).model_fields[key].default
        values = ladder((key,), old, usual) if type(old) is type(usual) is int else []
        numbers = [EntryNumber(HOUSE, (key,), old, values)] if values else []
        yield Cause(f"the house rule {key}", partial(without, (HOUSE, key)), numbers)
    for hazard in getattr(field, "hazards", ()):
        caught = [
            (side, at, "hazard")
            for side in SIDES
            for at, one in enumerate(game.encounter.side(side))
            if one.hazard == hazard.name
        ]
        if caught:
            numbers = numbers_of(hazard, ("hazards",), weaker=True)
            yield Cause(hazard.name, partial(without, *caught), numbers)
    written = game.data.get("field", {})
    if field and (ground := [("field", key) for key in _GROUND if key in written]):
        numbers = numbers_of(field, ("field",), weaker=True)
        yield Cause(f"the field {field.name}", partial(without, *ground), numbers)
    for at, goal in enumerate(game.encounter.goals):
        yield Cause(f"the goal `{goal.condition}`", partial(without, ("goals", at)), ())
    if "ambush" in game.data:
        yield Cause("the ambush", partial(without, ("ambush",)), ())


def of_high_stats(game: StrategyGame, side: Side) -> Iterator[Cause]:
    """Each stat of the side's combatants that is above the other side's usual, and their number."""
    encounter, knowledge = game.encounter, game.knowledge
    foes = encounter.enemies if side == "party" else encounter.party
    usual = [knowledge.stats(one, encounter) for one in foes]
    for at, combatant in enumerate(encounter.side(side)):
        stats = knowledge.stats(combatant, encounter)
        ends = {path: median_low(one[path] for one in usual) for path in stats}
        for path, old in (stats | {("count",): combatant.count}).items():
            end = ends.get(path, max(old // 2, 1))
            if old > end:
                number = EntryNumber(
                    combatant.name, path, old, ladder(path, old, min(end, 1)), within=(side,)
                )
                undone = partial(game.edited, with_value(game.data, (side, at, *path), end))
                yield Cause(f"{combatant.name}'s {knowledge.stat_name(path)}", undone, [number])


def of_all_stats(game: StrategyGame) -> Iterator[Cause]:
    """Each stat, cut to a quarter for everyone."""
    encounter, knowledge = game.encounter, game.knowledge
    everyone = [(side, *pair) for side in SIDES for pair in enumerate(encounter.side(side))]
    stats = [knowledge.stats(combatant, encounter) for _, _, combatant in everyone]
    for path in stats[0]:
        data: Data = game.data
        numbers = []
        for (side, at, combatant), own in zip(everyone, stats, strict=True):
            data = with_value(data, (side, at, *path), -(-own[path] // 4))
            values = ladder(path, own[path], min(own[path], 1))
            numbers.append(EntryNumber(combatant.name, path, own[path], values, within=(side,)))
        numbers.sort(key=lambda one: -(one.old or 0))
        if (numbers[0].old or 0) > 1:
            name = f"{numbers[0].owner}'s {knowledge.stat_name(path)}"
            yield Cause(name, partial(game.edited, data), numbers)
