"""`foecraft benchmark` and `foecraft record`"""

from pathlib import Path
from typing import Annotated

import typer

from ..training import recording, scoring
from . import common
from .common import say, say_json, say_table

_Agent = Annotated[
    str,
    typer.Argument(metavar="AGENT", help="A name, a run folder, an .onnx file or module:object."),
]


def benchmark(
    agent: _Agent,
    suite: Annotated[
        str | None, typer.Option(metavar="plain|mechanics", help="Both by default.")
    ] = None,
    split: Annotated[
        str, typer.Option(metavar="test|validation|train", help="Tune on validation, not on test.")
    ] = "test",
    ruleset: Annotated[str, typer.Option(help="Whose encounters.")] = "tension",
    fights: Annotated[int, typer.Option(help="For each side of each encounter.")] = 50,
    seed: common.Seed = 0,
    as_json: common.AsJson = False,
) -> None:
    """Score an agent against greedy, on fixed encounters that nothing is trained on."""
    with common.progress_bar("Fighting", 1.0) as advance:
        result = scoring.benchmark(
            agent,
            split=split,
            suite=suite,
            ruleset=ruleset,
            fights=fights,
            seed=seed,
            progress=advance,
        )
    if as_json:
        return say_json(result.as_json())
    scores = result.suites | ({"both": result.overall} if len(result.suites) > 1 else {})
    rows = [
        (
            name,
            it.encounters,
            f"{it.fights:,}",
            "{:.3f} ({:.3f} to {:.3f})".format(*it.score),
            f"{it.draws:.1%}",
        )
        for name, it in scores.items()
    ]
    say(f"{result.agent} against greedy, from both sides of the {result.split} encounters.\n")
    say_table(("Suite", "Encounters", "Fights", "Score (95% interval)", "Draws"), rows)
    say("\nA win counts 1 and a draw a half, so greedy itself scores 0.5.")


def record(
    agent: _Agent,
    encounters: common.EncountersArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the data set.")],
    side: Annotated[
        str, typer.Option(metavar="party|enemies|either", help="The agent's.")
    ] = "party",
    opponent: Annotated[
        list[str] | None,
        typer.Option(metavar="AGENT", help="greedy by default. Repeat it for a pool."),
    ] = None,
    fights: Annotated[int, typer.Option(help="Each is an episode.")] = 1000,
    version: Annotated[int, typer.Option(help="Of the observation: 0 or 1.")] = 1,
    observation: Annotated[str, typer.Option(metavar="flat|dict", help="Its shape.")] = "flat",
    seed: common.Seed = 0,
    settings: common.Settings = None,
) -> None:
    """Record an agent's fights as a Minari data set, for offline learning."""
    loaded = common.load_all(encounters, settings)
    with common.progress_bar("Recording", fights) as advance:
        data = recording.record(
            agent,
            loaded,
            out,
            side=side,
            opponent=opponent or "greedy",
            fights=fights,
            seed=seed,
            progress=advance,
            version=version,
            observation=observation,
        )
    say(f"Recorded {data.total_episodes:,} fights, with {data.total_steps:,} steps.")
    say(f"To open it: minari.MinariDataset({str(out / 'data')!r})")
