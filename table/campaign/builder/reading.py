"""What the builder's pages ask: the forms, and what typed words, sheets and filled forms mean."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from ....rules.campaign import MEMBER_KEYS, as_row
from ....rules.errors import InputError
from ....rules.files.library import Entry
from ....rules.language.conditions import SHARED_QUANTITIES
from ....rules.lint import lint_entry
from ....rules.mending import choices_for
from ....rules.recipes import recipes
from ....rules.registry import RULESETS
from ....rules.sheets import ReadLine
from ....rules.wording import capital
from ..campaign import Campaign, Data
from ..encounters.review import combatant_data
from ..entries import changes_from, in_form_words, summary, written_out
from ..parts import part_for
from .editing import closed, opened
from .forms import forms, model_for
from .messages import in_plain_words, name_in, sentence
from .references import Inlining
from .wording import word_for

_SHEET = "the sheet"


@cache
def vocabulary(name: str) -> Data:
    """All that the pages know of a ruleset."""
    ruleset, part = RULESETS[name], part_for(name)
    quantities = dict.fromkeys((*SHARED_QUANTITIES, *ruleset.encounter.quantities))
    flags = ("down", "fled", *part.flags)
    return {
        "forms": forms(name),
        "shelves": {shelf: kind.__name__ for shelf, kind in ruleset.encounter.kinds.items()},
        "quantities": [
            {"key": key, "label": _quantity(key, name, key in flags), "flag": key in flags}
            | {"share": key in ("hp", "lost_hp", "shield")}
            for key in quantities
        ],
        "word_examples": dict(part.word_examples),
        "measurable": part.measurable,
        "sheet_example": part.sheet_example,
        "recipes": [
            one.model_dump(include={"name", "topic", "summary"})
            | {"shelf": one.shelf, "entry": one.entry}
            for one in recipes(name)
        ],
    }


def _quantity(key: str, ruleset: str, flag: bool) -> str:
    word = word_for(key, ruleset)
    return f"has {capital(word)}" if flag and not word.startswith(("is ", "has ")) else word


def open_form(campaign: Campaign, form: str, written: Any, scene: Data) -> Data:
    with campaign.scene(scene):
        data = combatant_data(campaign, written) if isinstance(written, dict) else written
        return opened(campaign, form, data)


def read_back(campaign: Campaign, form: str, written: Any, scene: Data) -> Data:
    """What it does in words, or its fault."""
    kind = model_for(campaign.ruleset.name, form)
    with campaign.scene(scene):
        try:
            entry = campaign.read_strictly(kind, written)
        except InputError as error:
            return {"fault": str(error)}
        shown = summary(campaign, entry, campaign.house(scene.get("house_rules")))
    warnings = in_form_words(campaign, entry, lint_entry(entry) if isinstance(entry, Entry) else ())
    return shown | {
        "in_full": capital(campaign.ruleset.describe(entry, False)),
        "warnings": warnings,
    }


def close_form(campaign: Campaign, form: str, original: Any, data: Data, scene: Data) -> Any:
    """An edited entry, which stays tied to the library's entry or the member that it came from."""
    if fault := read_back(campaign, form, data, scene).get("fault"):
        raise InputError(fault)
    origin = as_row(original)
    with campaign.scene(scene):
        if member := origin.get("member"):
            own = opened(campaign, form, campaign.written_member(str(member)))
            return {k: origin[k] for k in MEMBER_KEYS if k in origin} | changes_from(own, data)
        use, kind = origin.get("use"), model_for(campaign.ruleset.name, form)
        in_library = use and campaign.library.find(getattr(kind, "shelves", ()), str(use))
        return closed(campaign, form, data, str(use) if in_library else None)


def self_contained(campaign: Campaign, form: str, written: Any) -> Data:
    """Its data with all that it takes from the library, even what it names inside an effect."""
    data = campaign.read(model_for(campaign.ruleset.name, form), written).as_data()
    for shelf, entries in (one for own in campaign.library.own for one in own.data.items()):
        for name in map(name_in, entries if isinstance(entries, list) else [entries]):
            with suppress(InputError):
                entry = campaign.read(campaign.kinds[shelf], name).as_data()
                data = Inlining(campaign.ruleset.name, shelf, name, name, entry=entry).of(
                    form, data
                )
    return data


def read_words(campaign: Campaign, shelf: str, text: str) -> list[Data]:
    return [
        _line(campaign, line) | {"data": line.entry and written_out(campaign, line.entry)}
        for line in lines_of(campaign, shelf, text)
    ]


def read_sheet(campaign: Campaign, text: str) -> Data:
    """The character, and each line beside what was understood of it."""
    try:
        found = campaign.ruleset.read_sheet(text, _SHEET, campaign.library, campaign.house())
    except InputError as error:
        return {"fault": said(campaign, [str(error)])[0]}
    # What may need mending comes first, then abilities, and last the plain numbers.
    ranked = sorted(
        found.lines, key=lambda line: (not line.waits, not line.warnings, not line.entry)
    )
    lines = [_line(campaign, line) for line in ranked]
    placed = [warning for line in found.lines for warning in line.warnings]
    loose = [one for one in found.warnings if not any(one.endswith(end) for end in placed)]
    return summary(campaign, found.character) | {
        "data": written_out(campaign, found.character),
        "lines": lines,
        "warnings": said(campaign, loose),
    }


def lines_of(campaign: Campaign, shelf: str, text: str) -> tuple[ReadLine, ...]:
    """Without a shelf, the text is a whole sheet."""
    if shelf:
        return campaign.ruleset.read_words(text, shelf, campaign.library)
    return campaign.ruleset.read_sheet(text, _SHEET, campaign.library, campaign.house()).lines


def _line(campaign: Campaign, line: ReadLine) -> Data:
    choices = choices_for(line, campaign.library)
    return line.as_json() | {
        "warnings": said(campaign, line.warnings),
        "choices": [{"label": label} | offer(campaign, line, entry) for label, entry in choices],
    }


def offer(campaign: Campaign, line: ReadLine, entry: Entry | None) -> Data:
    """An entry that the line may mean, with what the page sends back to keep it."""
    if entry is None:
        return {"text": line.text}
    return {
        "text": line.text,
        "description": f"{capital(entry.noun)}: {campaign.ruleset.describe(entry, False)}",
        "reading": {"words": line.text, "kind": entry.noun, "entry": entry.as_data()},
    }


def said(campaign: Campaign, messages: Iterable[str]) -> list[str]:
    unplaced = (one.removeprefix(f"{_SHEET}, ").removeprefix(f"{_SHEET}: ") for one in messages)
    return [sentence(in_plain_words(one, campaign.ruleset.name)) for one in unplaced]
