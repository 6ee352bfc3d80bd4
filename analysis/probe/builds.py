"""What the same few points are worth in each stat, and where one point is worth a great deal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ...rules.encounter import SIDES, Member
from ...rules.psy.encounter import PsyCombatant
from ...rules.tension.engine.state import SPD
from ...rules.tension.words import STATS
from .game import Game
from .lab import Lab, Played
from .results import StatChange
from .solving import Solved
from .wording import stat_name

POINTS = 5
"""What a Tension character has to spend at a new level. A Psy character gets one rank."""
_CLIFF = 0.05
_MOST_COMBATANTS = 6


class Step(NamedTuple):
    who: int
    stat: str
    old: int
    new: int
    reason: str = ""


def measure_builds(lab: Lab, solved: Solved) -> tuple[list[StatChange], list[StatChange]]:
    """One combatant changes at a time, and both sides go on playing as they did."""
    game, chosen = solved.game, _distinct(solved.game)
    spending = [step for who in chosen for step in _spending(game, who)]
    edges = [step for who in chosen for step in _edges(game, who)]
    lab = lab.claiming(len(spending) + len(edges) + 2 * len(chosen))
    dice = lab.dice(80_000 / max(len(spending) + 2 * len(edges), 25))
    [usual] = lab.play([solved.bout], dice)
    runs: dict[tuple[int, str, int], Played] = {}

    def at(who: int, stat: str, value: int) -> Played:
        if value == _value(game.setup.members[who], stat):
            return usual
        if (who, stat, value) not in runs:
            bout = solved.bout_in(_with_stat(game, who, stat, value))
            [runs[who, stat, value]] = lab.play([bout], dice)
        return runs[who, stat, value]

    def measure(step: Step) -> StatChange:
        who, stat, old, new, reason = step
        member = game.setup.members[who]
        after, before = (at(who, stat, value).scores(member.side) for value in (new, old))
        change = lab.gap(after, before)
        return StatChange(member.side, member.name, stat_name(stat), old, new, change, reason)

    builds = [measure(step) for step in spending]
    steep = sorted(zip(builds, spending, strict=True), key=lambda pair: -pair[0].change.value)
    hidden = [
        step
        for build, step in steep
        if step.stat != "spd" and step.new - step.old > 1
        if build.change.value > 2 * _CLIFF
    ]
    for who, stat, old, new, _ in hidden[:2]:
        # A jump inside the points that were spent, such as one hit fewer to drop a foe.
        steps = [Step(who, stat, value, value + 1, "a jump") for value in range(old, new)]
        whole = measure(Step(who, stat, old, new)).change.value
        edges += [step for step in steps if measure(step).change.low > 2 * whole / len(steps)]
    cliffs = [
        one
        for one in map(measure, edges)
        if abs(one.change.value) >= _CLIFF and one.change.low * one.change.high > 0
    ]
    return builds, sorted(cliffs, key=lambda one: -abs(one.change.value))


def _distinct(game: Game) -> list[int]:
    """The party first, and one of any who differ only in name."""
    found: dict[str, int] = {}
    for who in (who for side in SIDES for who in game.fighters(side)):
        sheet = game.setup.members[who].combatant.as_data() | {"name": ""}
        found.setdefault(repr(sorted(sheet.items())), who)
    return list(found.values())[:_MOST_COMBATANTS]


def _spending(game: Game, who: int) -> Iterator[Step]:
    member = game.setup.members[who]
    if not isinstance(member.combatant, PsyCombatant):
        for stat in STATS:
            yield Step(who, stat, _value(member, stat), _value(member, stat) + POINTS)
        return
    powers = [f"{one.name} level" for one in member.combatant.powers if not one.undiscovered]
    for stat in ("physical", "mental", *powers):
        old = min(_value(member, stat), 4)  # at the top, what its last rank bought
        yield Step(who, stat, old, old + 1)


def _edges(game: Game, who: int) -> Iterator[Step]:
    """Where the rules promise a jump."""
    member = game.setup.members[who]
    if isinstance(member.combatant, PsyCombatant):
        for stat in ("physical", "mental"):
            yield Step(who, stat, 1, 2, "leaves very easy")
            yield Step(who, stat, 4, 5, "reaches arduous")
        return
    speeds = game.setup.table_array["opening"]["units"]["stats"][0, :, SPD].tolist()
    rest = {speeds[one]: one for side in SIDES for one in game.fighters(side) if one != who}
    name = {speed: game.setup.members[one].name for speed, one in rest.items()}
    foes = [speed for speed, one in rest.items() if game.setup.members[one].side != member.side]
    ratio, own = game.encounter.house_rules.extra_action_ratio, speeds[who]  # pyright: ignore[reportAttributeAccessIssue]
    spans = {}
    if ahead := [speed for speed in foes if speed >= own]:
        spans[max(min(ahead) - 1, 0), min(ahead) + 1] = f"goes before {name[min(ahead)]}"
    for speed in rest:
        if speed and not any(speed < one < ratio * speed for one in rest):
            spans[ratio * speed - 1, ratio * speed] = f"doubles {name[speed]}: an extra action"
        if speed and not any(speed // ratio < one < speed for one in rest):
            spans[speed // ratio, speed // ratio + 1] = f"costs {name[speed]} an extra action"
    written = _value(member, "spd") - own  # gear and terrain lie between the two
    for (low, high), reason in spans.items():
        if low + written >= 0:
            yield Step(who, "spd", low + written, high + written, reason)


def _value(member: Member[Any], stat: str) -> int:
    one = member.combatant
    if not isinstance(one, PsyCombatant):
        return getattr(one.stats, stat)
    levels = {f"{power.name} level": power.level for power in one.powers}
    return levels[stat] if stat in levels else getattr(one, stat)


def _with_stat(game: Game, who: int, stat: str, value: int) -> Game:
    members = list(game.setup.members)
    one = members[who].combatant
    if not isinstance(one, PsyCombatant):
        update = {"stats": one.stats.model_copy(update={stat: value})}
    elif stat in ("physical", "mental"):
        update = {stat: value}
    else:
        raised = {"level": value}
        powers = [
            p.model_copy(update=raised) if f"{p.name} level" == stat else p for p in one.powers
        ]
        update = {"powers": tuple(powers)}
    members[who] = replace(members[who], combatant=one.model_copy(update=update))
    return game.varied(game.encounter, members)
