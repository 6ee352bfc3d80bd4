"""Options and ways of printing that the commands share."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ..rules.errors import InputError
from .pace import TimeLeft

if TYPE_CHECKING:
    from ..rules.encounter import Encounter

T = TypeVar("T")
_AGENTS = "An agent's name (see `foecraft list agents`), a policy or tactics file, or module:object"

EncounterArgument = Annotated[
    str, typer.Argument(metavar="ENCOUNTER", help="A YAML file, or a bundled encounter's name.")
]
EncountersArgument = Annotated[
    list[str], typer.Argument(metavar="ENCOUNTER...", help="YAML files, or bundled names.")
]
Party = Annotated[str | None, typer.Option(metavar="AGENT", help=f"Plays the party. {_AGENTS}.")]
Enemies = Annotated[str | None, typer.Option(metavar="AGENT", help="Plays the enemies, likewise.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same dice.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change a house rule, or a number as in Longsword.power=4. May be repeated.",
    ),
]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", help="Threads. One for each core unless given.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Fight on the Dask cluster at this address.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def _console(stderr: bool = False) -> Any:
    """Names come from users, so nothing printed is read as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)


def say(text: str = "", stderr: bool = False) -> None:
    typer.echo(printable(text), err=stderr)


def say_json(data: Any) -> None:
    typer.echo(json.dumps(data, indent=2))


def say_table(headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """Columns of numbers line up on the right."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for at, heading in enumerate(headings):
        numeric = at > 0 and all(re.fullmatch(r"[-+<>\d.,% ]*", str(row[at])) for row in rows)
        table.add_column(
            printable(heading), justify="right" if numeric else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    _console().print(table)


@contextmanager
def progress_bar(label: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """Gives a function that moves the bar on. It shows only on a terminal.

    A long run also says how long it will take, wherever its output goes.
    """
    pace = TimeLeft(total or 0)
    if not sys.stderr.isatty():
        yield lambda done: say(notice, True) if (notice := pace.notice(done, monotonic())) else None
        return
    from rich.progress import Progress

    with Progress(console=_console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)

        def advance(done: float) -> None:
            bar.advance(task, done)
            if notice := pace.notice(done, monotonic()):
                bar.console.print(notice)

        yield advance


def for_each(names: Iterable[T], work: Callable[[T], None]) -> bool:
    """A fault in one file does not stop the others. Gives whether all went well."""
    faults = 0
    for name in names:
        try:
            work(name)
        except InputError as error:
            say(f"Error: {error}", stderr=True)
            faults += 1
    return not faults


def key_and_value(setting: str, flag: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in setting.partition("="))
    if not (key and equals and value):
        raise InputError(f"{flag} takes KEY=VALUE, not '{setting}'. See `foecraft list rules`.")
    return key, value


def read_settings(settings: Sequence[str] | None) -> dict[str, str]:
    return dict(key_and_value(one, "--set") for one in settings or ())


def load_all(encounters: Sequence[str], settings: Sequence[str] | None) -> "list[Encounter[Any]]":
    from ..rules.loading import load_encounter

    changes = read_settings(settings)
    if not any("." in key for key in changes):  # which spares importing the engine
        return [load_encounter(one, changes) for one in encounters]

    from ..analysis.editing.settings import with_settings

    return with_settings([load_encounter(one) for one in encounters], changes)


def load(encounter: str, settings: Sequence[str] | None) -> "Encounter[Any]":
    return load_all([encounter], settings)[0]
