"""`foecraft sheet mend`: giving a reading to the lines of a sheet that wait for one."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated

import typer

from ..rules.errors import InputError, suggest
from ..rules.files.disk import read_text, write_whole
from ..rules.files.library import Entry, Library
from ..rules.files.rewriting import rewritten
from ..rules.mending import choices_for, prompt_for, read_answer
from ..rules.readings import READINGS, readings_data
from ..rules.registry import RULESETS
from ..rules.sheets import Choice, ReadLine
from ..rules.wording import counted
from .common import Settings, say
from .sheets import Libraries, open_sheet, sheet_library

NewReadings = dict[str, Entry | None]


def mend(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="A character sheet's file.")],
    take: Annotated[
        list[str] | None,
        typer.Option(metavar="CHOICE", help="Take a listed choice, as 7a. May be repeated."),
    ] = None,
    prompt: Annotated[
        bool, typer.Option("--prompt", help="Print a prompt to paste into your own chat model.")
    ] = False,
    answer: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Show its reply, saved in this file; - is standard input."
        ),
    ] = None,
    accept: Annotated[
        str | None,
        typer.Option(metavar="LINES", help="With --answer: accept these lines, as 7,9, or all."),
    ] = None,
    forget: Annotated[
        list[int] | None, typer.Option(metavar="LINE", help="Forget your reading of that line.")
    ] = None,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Say what the lines mean that were not understood.

    The sheet is not changed. Your readings are kept in readings.yaml beside it, and hold for the
    same words on any sheet in that folder.

    Example: foecraft sheet mend aria.txt
    """
    if accept and not answer:
        raise InputError("--accept goes with --answer FILE")
    lines, library = open_sheet(sheet, settings, libraries).lines, sheet_library(sheet, libraries)
    if prompt:
        say(prompt_for(lines, library))
        return
    changes = _taken(take or (), lines, library) | _forgotten(forget or (), lines)
    changes |= _answered(answer, accept, lines, library) if answer else {}
    if changes:
        _save(sheet, changes)
    elif not answer:
        _list_choices(sheet, lines, library)


def _choices(
    lines: Sequence[ReadLine], library: Library
) -> Iterator[tuple[ReadLine, dict[str, Choice]]]:
    """Entries that share a line share its letters."""
    letters = {line.number: iter(ascii_lowercase) for line in lines}
    for line in (line for line in lines if line.waits):
        lettered = zip(choices_for(line, library), letters[line.number], strict=False)
        yield line, {f"{line.number}{letter}": choice for choice, letter in lettered}


def _in_words(entry: Entry) -> str:
    return f"{entry.noun}: {RULESETS[entry.ruleset].describe(entry, False)}"


def _say_line(line: ReadLine) -> None:
    say(f"{line.number:>4}  {' / '.join(line.text.splitlines())}")


def _list_choices(sheet: Path, lines: Sequence[ReadLine], library: Library) -> None:
    offered = list(_choices(lines, library))
    for line, choices in offered:
        _say_line(line)
        say(f"{'':6}! {line.warnings[0]}")
        for label, choice in choices.items():
            say(f"{label:>9}  {choice.label}\n{'':11}= {_in_words(choice.entry)}")
    labels = [label for _, choices in offered for label in choices]
    taking = f"Take a choice with --take {labels[0]}, or ask" if labels else "Ask"
    hint = f"{taking} your own chat model with --prompt, and then --answer FILE."
    say(f"\n{hint}" if offered else f"{sheet}: no line waits for a reading.")


def _taken(labels: Sequence[str], lines: Sequence[ReadLine], library: Library) -> NewReadings:
    offered = _choices(lines, library) if labels else ()
    known = {
        key: (line.text, one.entry) for line, choices in offered for key, one in choices.items()
    }
    for label in labels:
        if label.lower() not in known:
            raise InputError(
                f"there is no choice '{label}'. {suggest(label, known) if known else ''}"
            )
    return dict(known[label.lower()] for label in labels)


def _forgotten(numbers: Sequence[int], lines: Sequence[ReadLine]) -> NewReadings:
    mended = [line for line in lines if line.is_mended]
    if others := set(numbers) - {line.number for line in mended}:
        raise InputError(f"line {min(others)} has no reading of yours")
    return {line.text: None for line in mended if line.number in numbers}


def _answered(
    path: Path, accept: str | None, lines: Sequence[ReadLine], library: Library
) -> NewReadings:
    proposals = read_answer(
        sys.stdin.read() if str(path) == "-" else read_text(path), lines, library
    )
    playable = {str(one.line.number) for one in proposals if one.entry}
    wanted = playable if accept == "all" else set((accept or "").replace(",", " ").split())
    if others := wanted - playable:
        raise InputError(f"--accept: the answer has no entry for line {min(others)}")
    for line, entry, remarks in proposals:
        _say_line(line)
        say(f"{'':6}= {_in_words(entry) if entry else 'not simulated'}")
        for remark in remarks:
            say(f"{'':6}! {remark}")
    if playable and not accept:
        say(f"\nNothing is saved. To accept them, add --accept all, or --accept {min(playable)}.")
    return {
        one.line.text: one.entry
        for one in proposals
        if one.entry and str(one.line.number) in wanted
    }


def _save(sheet: Path, changes: NewReadings) -> None:
    path = sheet.parent / READINGS
    text = read_text(path, keep_mark=True) if path.exists() else None
    write_whole(path, rewritten(text, readings_data(text, changes), str(path)))
    say(f"Saved {counted(len(changes), 'change')} in {path}. The sheet is as it was.")
