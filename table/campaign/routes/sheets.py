"""The routes for typed words and pasted sheets, and for the lines that wait for the GM's reading.

Without a `shelf`, the text is a whole sheet.
"""

from collections.abc import Iterable

from fastapi import APIRouter

from ....rules.errors import InputError
from ....rules.files.library import Entry
from ....rules.mending import checked, choices_for, prompt_for, read_answer
from ....rules.readings import READINGS, readings_data
from ....rules.sheets import ReadLine
from ....rules.wording import capital
from ...requests import Request
from ...routing import route
from ..builder.messages import in_plain_words
from ..campaign import Campaign, Data
from ..entries import summary, written_out

router = APIRouter(prefix="/api/campaigns/{key}")
_SHEET = "the sheet"


class ChosenReading(Request):
    words: str
    kind: str = ""
    entry: Data | None = None
    """None forgets the reading of those words."""


@route(router, "POST", "/words")
def read_words(campaign: Campaign, text: str, shelf: str = "") -> list[Data]:
    return [
        _line(campaign, line) | {"data": line.entry and written_out(campaign, line.entry)}
        for line in _lines_of(campaign, text, shelf)
    ]


@route(router, "POST", "/read-sheet")
def read_sheet(campaign: Campaign, text: str) -> Data:
    """The character, and each line beside what was understood of it."""
    try:
        found = campaign.ruleset.read_sheet(text, _SHEET, campaign.library, campaign.house())
    except InputError as error:
        return {"fault": _said(campaign, [str(error)])[0]}
    # What may need mending comes first, then abilities, and last the plain numbers.
    ranked = sorted(found.lines, key=lambda one: (not one.waits, not one.warnings, not one.entry))
    placed = [warning for line in found.lines for warning in line.warnings]
    loose = [one for one in found.warnings if not any(one.endswith(end) for end in placed)]
    return summary(campaign, found.character) | {
        "data": written_out(campaign, found.character),
        "lines": [_line(campaign, line) for line in ranked],
        "warnings": _said(campaign, loose),
    }


@route(router, "POST", "/prompt")
def prompt(campaign: Campaign, text: str, shelf: str = "") -> Data:
    return {"prompt": prompt_for(_lines_of(campaign, text, shelf), campaign.library)}


@route(router, "POST", "/answer")
def assistants_answer(campaign: Campaign, answer: str, text: str, shelf: str = "") -> list[Data]:
    lines = _lines_of(campaign, text, shelf)
    return [
        _offer(campaign, line, entry) | {"warnings": _said(campaign, remarks)}
        for line, entry, remarks in read_answer(answer, lines, campaign.library)
    ]


@route(router, "POST", "/readings")
def keep_readings(campaign: Campaign, readings: list[ChosenReading]) -> None:
    changes = {
        one.words: None if one.entry is None else checked(one.kind, one.entry, campaign.library)
        for one in readings
    }
    campaign.store.write_data(READINGS, readings_data(campaign.store.text(READINGS), changes))


def _lines_of(campaign: Campaign, text: str, shelf: str) -> tuple[ReadLine, ...]:
    if shelf:
        return campaign.ruleset.read_words(text, shelf, campaign.library)
    return campaign.ruleset.read_sheet(text, _SHEET, campaign.library, campaign.house()).lines


def _line(campaign: Campaign, line: ReadLine) -> Data:
    choices = choices_for(line, campaign.library)
    return line.as_json() | {
        "warnings": _said(campaign, line.warnings),
        "choices": [{"label": label} | _offer(campaign, line, entry) for label, entry in choices],
    }


def _offer(campaign: Campaign, line: ReadLine, entry: Entry | None) -> Data:
    """An entry that the line may mean, with what the page sends back to keep it."""
    if entry is None:
        return {"text": line.text}
    return {
        "text": line.text,
        "description": f"{capital(entry.noun)}: {campaign.ruleset.describe(entry, False)}",
        "reading": {"words": line.text, "kind": entry.noun, "entry": entry.as_data()},
    }


def _said(campaign: Campaign, messages: Iterable[str]) -> list[str]:
    unplaced = (one.removeprefix(f"{_SHEET}, ").removeprefix(f"{_SHEET}: ") for one in messages)
    return [in_plain_words(one, campaign.ruleset.name) for one in unplaced]
