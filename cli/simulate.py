"""`foecraft simulate`"""

from itertools import product
from math import prod
from typing import TYPE_CHECKING, Annotated

import typer

from ..rules.errors import InputError
from . import common, reporting
from .common import say, say_table
from .reporting import say_debrief, say_ending, say_prose

if TYPE_CHECKING:
    from ..analysis import Simulation


def simulate(
    encounters: common.EncountersArgument,
    party: common.Party = None,
    enemies: common.Enemies = None,
    fights: Annotated[int, typer.Option(help="How many times it is fought.")] = 10_000,
    seed: common.Seed = 0,
    settings: common.Settings = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=A,B,C",
            help="Compare values of a house rule, or of a number as in Longsword.power=4,6.",
        ),
    ] = None,
    adapt: Annotated[
        bool, typer.Option("--adapt", help="Both sides look for their best play, for each value.")
    ] = False,
    between: reporting.Allowances = None,
    rest_after: reporting.RestAfter = None,
    workers: common.WorkerCount = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Fight an encounter many times and count who wins.

    Several encounters are one adventuring day: the first one's party fights them in a row, and
    keeps its wounds, unless --between or --rest-after lets it recover.
    """
    day = common.load_all(encounters, settings)
    # Only now, so that a mistake in a file is refused before the engine loads.
    from ..agents.registry import DEFAULT_AGENT
    from ..analysis import simulation
    from ..analysis.day import Between

    variants = _variants(vary or [], simulation.MAX_VARIANTS)
    agents = {"party": party or DEFAULT_AGENT, "enemies": enemies or DEFAULT_AGENT}
    options = {"fights": fights, "seed": seed, "workers": workers, "cluster": cluster}
    options |= {"between": between or (), "rest_after": rest_after or (), "adapt": adapt}
    with common.progress_bar("Fighting", fights * len(variants)) as advance:
        results = simulation.vary(day, variants, **agents, **options, progress=advance)
    if as_json:
        varied = {"variants": [result.as_json() for result in results]} if vary else {}
        common.say_json({"seed": seed, **agents, **results[0].as_json(), **varied})
        return
    say(", then ".join(one.name for one in day))
    say(f"{fights:,} {'days' if len(day) > 1 else 'fights'}, seed {seed}.")
    if len(day) > 1:
        say_prose(Between.read(between or (), rest_after or (), len(day)).in_words)
    players = f"Party: {agents['party']}. Enemies: {agents['enemies']}."
    say(f"{'Both sides adapt.' if adapt else players} Intervals are 95%.\n")
    if vary:
        _say_comparison(results)
    else:
        _say_result(results[0])
        _say_play("The", results[0])
    say_ending(results[0].not_simulated)


def _variants(varied: list[str], most: int) -> list[dict[str, str]]:
    """Every combination of the values."""
    pairs = [common.key_and_value(one, "--vary") for one in varied]
    values = {key: [value.strip() for value in listed.split(",")] for key, listed in pairs}
    if len(values) < len(pairs):
        raise InputError("--vary names a rule twice; give all of its values at once")
    if prod(map(len, values.values())) > most:
        raise InputError(f"--vary gives more than the limit of {most} combinations")
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def _say_result(result: "Simulation") -> None:
    from ..analysis.intervals import rate

    counts = {"Party wins": result.party_wins, "Enemies win": result.enemy_wins}
    for label, count in (counts | {"Draws": result.draws}).items():
        say(f"{label:<12} {rate(count, result.fights).as_percent()}")
    say(f"{'Rounds':<12} {result.mean_rounds:.1f} on average")
    for stage in result.stages:
        say()
        if len(result.stages) > 1:
            say(f"{stage.name}: reached {stage.fights:,} times, won {stage.party_wins:,}")
        if stage.fights:
            say_debrief(stage.debrief)


def _say_comparison(results: "list[Simulation]") -> None:
    labels = [
        ", ".join(
            f"{key}={str(value).lower() if isinstance(value, bool) else value}"
            for key, value in {**result.house_rules, **result.entries}.items()
        )
        for result in results
    ]
    rows = [
        (
            label,
            *(f"{count / one.fights:.1%}" for count in (one.party_wins, one.draws)),
            f"{one.mean_rounds:.1f}",
            one.change.as_points() if one.change else "",
        )
        for label, one in zip(labels, results, strict=True)
    ]
    say_table(("With", "Party wins", "Draws", "Rounds", "Change of score"), rows)
    say("\nThe score counts a draw as half a win. Each line has the same dice.")
    for label, result in zip(labels, results, strict=True):
        if result.play:
            say()
            _say_play(f"With {label}, the", result)
    for note in dict.fromkeys(note for result in results for note in result.notes):
        say()
        say_prose(note)


def _say_play(opening: str, result: "Simulation") -> None:
    for side, words in result.play.items():
        say_prose(f"{opening} {side} found this best. {words}")
