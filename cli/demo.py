"""`foecraft demo`"""

from typing import Annotated

import typer

from ..agents.studied import Studied
from ..agents.value.weights import untrained
from ..analysis import simulate
from ..analysis.intervals import rate
from ..rules.shell import command_line
from ..training.job import make_job
from ..training.preset import load_preset
from ..training.trainer import Trainer
from . import common
from .common import say, say_table
from .fight import fight
from .train import run_with_progress

_PARTY = "greedy"
_SCRIPTED = ("random", "script", "greedy", "tactician")
_FIGHTS = 5_000
_SEED = 1
_CURVE = [4.0**-power for power in range(6)]
"""Shares of the time. Most is learned in the first moments."""


def demo(
    encounter: common.EncounterArgument = "goblin-ambush",
    minutes: Annotated[float, typer.Option(help="How long the monsters train.")] = 0.25,
) -> None:
    """Tell one fight, let its monsters learn it, and compare them with other agents."""
    loaded = common.load(encounter, None)
    preset = load_preset("default").overridden(side="enemies", minutes=minutes)
    job = make_job([loaded], preset, [_PARTY], Studied(loaded.ruleset, untrained()))
    fight(encounter, _PARTY, "greedy", _SEED)
    say(f"\nNow the monsters learn it, against a {_PARTY} party.", stderr=True)
    say("At first they go only by each side's strength.", stderr=True)
    trained = run_with_progress(Trainer(job), _CURVE)

    agents = {name: name for name in _SCRIPTED} | {"trained": trained}
    rows = []
    for name, agent in agents.items():
        result = simulate(loaded, _PARTY, agent, fights=_FIGHTS, seed=_SEED)
        wins = rate(result.enemy_wins, _FIGHTS).as_percent()
        rows.append((name, wins, f"{result.draws / _FIGHTS:.1%}", f"{result.mean_rounds:.1f}"))
    say(f"\n{loaded.name}: {_FIGHTS:,} fights each against a {_PARTY} party,")
    say(f"on dice that training never saw. It took {job.steps:,} steps.\n")
    say_table(("Monsters", "Win rate (95% interval)", "Draws", "Rounds"), rows)
    say("\nThe tactician learns in the same way: it studies each encounter that it meets.")
    say(f"To train and keep an agent: foecraft train {command_line(encounter)} --out runs/first")
