"""The builder's routes. None of them changes anything."""

from typing import Any

from fastapi import APIRouter

from ....rules.errors import InputError
from ...app_state import State
from ...requests import Request
from ..builder import reading
from ..builder.fairness import fairness
from ..builder.forms import forms, model_for
from ..builder.house_rules import all_rules
from ..builder.references import Renaming
from ..campaign import Data
from ..files.saved_parties import party_choices
from ..merging import Merge, Preference
from ..renames import with_renamed_parts
from ..resuming import current_draft, resume_form
from .home import Ruleset

router = APIRouter(prefix="/api")


class Written(Request):
    form: str
    written: Any = None
    scene: Data = {}  # noqa: RUF012
    """The keys of the encounter that it is in, besides the sides."""


class Filled(Written):
    before: Data | None = None
    """What the form opened with."""


class Resumed(Written):
    draft: str
    prefer: Preference = "theirs"


class Edited(Filled):
    data: Data


class Renamed(Written):
    """A part of `written` has been given a new name, there alone."""

    shelf: str
    old: str
    new: str


class Typed(Request):
    text: str
    shelf: str = ""


class Assessed(Written):
    shelf: str


@router.get("/vocabulary/{ruleset}")
def vocabulary(ruleset: Ruleset) -> Any:
    return reading.vocabulary(ruleset)


@router.get("/campaigns/{key}/rules")
def rules(state: State, key: str, book: bool = False) -> Any:
    """Each is usual as the campaign has it, or else as the `book` does."""
    with state.folder.campaign(key) as campaign:
        house = campaign.house()
        return all_rules(campaign.ruleset.name, type(house)() if book else house)


@router.get("/campaigns/{key}/parties")
def parties(state: State, key: str) -> Any:
    with (
        state.folder.campaign(key) as campaign,
        state.folder.campaign(campaign.ruleset.name) as own,
    ):
        return list(party_choices(own, campaign))


@router.post("/campaigns/{key}/open")
def open_form(state: State, key: str, asked: Written) -> Any:
    with state.folder.campaign(key) as campaign:
        return reading.open_form(campaign, asked.form, asked.written, asked.scene)


@router.post("/campaigns/{key}/edit")
def edit(state: State, key: str, asked: Resumed) -> Any:
    """Without anything `written` it is a new one."""
    with state.folder.campaign(key) as campaign:
        model_for(campaign.ruleset.name, asked.form)
        now = forms(campaign.ruleset.name)[asked.form]["blank"]
        try:
            if asked.written is not None:
                now = reading.open_form(campaign, asked.form, asked.written, asked.scene)
        except InputError:
            if not ((draft := current_draft(campaign, asked.draft)) and draft.base):
                raise
            now = draft.base.data  # what it was made from has gone
        return resume_form(campaign, asked.draft, now, asked.prefer)


@router.post("/campaigns/{key}/renamed")
def renamed(state: State, key: str, asked: Renamed) -> Any:
    with state.folder.campaign(key) as campaign:
        model_for(ruleset := campaign.ruleset.name, asked.form)
        renaming = Renaming(ruleset, asked.shelf, asked.old, asked.new, in_library=False)
        return renaming.of(asked.form, asked.written)


@router.post("/campaigns/{key}/read")
def read_back(state: State, key: str, asked: Filled) -> Any:
    with state.folder.campaign(key) as campaign:
        written = with_renamed_parts(campaign, asked.form, asked.before, asked.written)
        return reading.read_back(campaign, asked.form, written, asked.scene)


@router.post("/campaigns/{key}/close")
def close_form(state: State, key: str, asked: Edited) -> Any:
    with state.folder.campaign(key) as campaign:
        data = with_renamed_parts(campaign, asked.form, asked.before, asked.data)
        if asked.before is not None and asked.written:  # what it came from may have changed since
            now = reading.open_form(campaign, asked.form, asked.written, asked.scene)
            data = Merge(campaign.ruleset.name, asked.before, data, now, "mine").data
        return reading.close_form(campaign, asked.form, asked.written, data, asked.scene)


@router.post("/campaigns/{key}/in-full")
def in_full(state: State, key: str, asked: Written) -> Any:
    """For a fight that has begun, which no longer reads the library."""
    with state.folder.campaign(key) as campaign:
        return reading.self_contained(campaign, asked.form, asked.written)


@router.post("/campaigns/{key}/words")
def read_words(state: State, key: str, typed: Typed) -> Any:
    with state.folder.campaign(key) as campaign:
        return reading.read_words(campaign, typed.shelf, typed.text)


@router.post("/campaigns/{key}/read-sheet")
def read_sheet(state: State, key: str, typed: Typed) -> Any:
    with state.folder.campaign(key) as campaign:
        return reading.read_sheet(campaign, typed.text)


@router.post("/campaigns/{key}/assess")
def assess(state: State, key: str, asked: Assessed) -> Any:
    """The campaign is closed again first, so that trial fights hold up no other request."""
    with state.folder.campaign(key) as campaign, campaign.scene(asked.scene):
        data = reading.self_contained(campaign, asked.form, asked.written)
        entry = campaign.read(model_for(campaign.ruleset.name, asked.form), data)
    return fairness(entry, asked.shelf, campaign.ruleset.name)
