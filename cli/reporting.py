"""What the commands that write an HTML report share."""

import shutil
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..rules.errors import InputError
from .common import progress_bar, say, say_table

if TYPE_CHECKING:
    from ..analysis.debrief import Debrief
    from ..analysis.next_steps import NextStep

Report = Annotated[Path | None, typer.Option(metavar="FILE", help="Where the HTML report goes.")]
NoReport = Annotated[bool, typer.Option("--no-report", help="Write no HTML report.")]
Effort = Annotated[float, typer.Option(help="Scales the number of fights. 4 halves the ranges.")]
Allowances = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHAT", help="What the party may do between a day's fights: heal,items,revive,rest."
    ),
]
RestAfter = Annotated[
    list[int] | None,
    typer.Option(metavar="N", help="The party rests after fight N of a day. May be repeated."),
]


def report_path(given: Path | None, unwanted: bool, usual: str) -> Path | None:
    """Where the report will go, once that is known to be writable."""
    from ..analysis.reports import check_report_path

    if unwanted:
        if given:
            raise InputError("give --report or --no-report, not both")
        return None
    try:
        check_report_path(given or usual)
    except InputError as error:
        advice = "" if given else ". Name another place with --report, or give --no-report"
        raise InputError(f"{error}{advice}") from None
    return given or Path(usual)


def say_prose(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    say(textwrap.fill(text, width, break_on_hyphens=False))


def say_debrief(debrief: "Debrief") -> None:
    for table in (debrief.combatant_table(), debrief.ability_table()):
        say_table(*table)
        say()
    for sentence in (debrief.rounds_in_words, *debrief.unused):
        say_prose(sentence)


def say_ending(not_simulated: Sequence[str], steps: "Sequence[NextStep]" = ()) -> None:
    if not_simulated:
        say("\nNot simulated:")
    for note in not_simulated:
        say(f"  {note}")
    if steps:
        say("\nWhat to do next:")
    for text, command in steps:
        say_prose(text)
        if command:
            say(f"  {command}")


def repeating(encounters: Sequence[object], settings: Sequence[str] | None) -> list[str]:
    """The words that name the same fights in another command."""
    return [*map(str, encounters), *(word for one in settings or () for word in ("--set", one))]


@contextmanager
def stages(label: str) -> Iterator[Callable[[str, float], None]]:
    """Gives a function that prints each new stage's name and, on a terminal, moves a bar."""
    seen: set[str] = set()
    with progress_bar(label, 1) as advance:

        def report(stage: str, share: float) -> None:
            if stage not in seen:
                seen.add(stage)
                say(f"{stage}...", stderr=True)
            advance(share)

        yield report
