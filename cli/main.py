"""The `foecraft` command."""

import atexit
import gc
import sys
import warnings
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import typer

from ..rules.errors import InputError
from . import (
    arena,
    balance,
    benchmark,
    check,
    demo,
    fight,
    listing,
    play,
    probe,
    process,
    simulate,
    survey,
    table,
    train,
)
from .common import say

app = typer.Typer(
    help="AI opponents for tabletop and forum role-playing combat.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo.demo)
app.command()(fight.fight)
app.command()(table.table)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(train.train)
app.command()(benchmark.benchmark)
app.command()(benchmark.record)
app.command()(arena.arena)
app.command()(probe.probe)
app.command()(survey.survey)
app.command()(balance.balance)
app.command()(check.check)
app.command("list")(listing.listing)
# A subpackage here is a ruleset's, with commands of its own.
for module in iter_modules([str(Path(__file__).parent)]):
    if module.ispkg:
        import_module(f".{module.name}.commands", __package__).add_commands(app)


def main(arguments: list[str] | None = None) -> None:
    # Imports make many objects and no garbage, and searching them is a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    warnings.showwarning = lambda message, *_: say(f"Warning: {message}", stderr=True)
    if own_process := arguments is None:
        process.prepare()
    try:
        app(arguments, prog_name="foecraft")
    except (InputError, OSError) as error:  # such as a full disk behind standard output
        say(f"Error: {error}", stderr=True)
        sys.exit(2)
    except SystemExit as ending:
        if own_process and ending.code == process.INTERRUPTED:
            process.abandon_workers()
        raise
