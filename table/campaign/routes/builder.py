"""The builder's routes. None of them changes anything."""

from typing import Any

from fastapi import APIRouter

from ...app_state import State
from ...requests import Request
from ..builder import reading
from ..builder.fairness import fairness
from ..builder.forms import model_for
from ..builder.house_rules import all_rules
from ..campaign import Data
from ..files.saved_parties import party_choices
from .home import Ruleset

router = APIRouter(prefix="/api")


class Written(Request):
    form: str
    written: Any
    scene: Data = {}  # noqa: RUF012
    """The keys of the encounter that it is in, besides the sides."""


class Edited(Written):
    data: Data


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


@router.post("/campaigns/{key}/read")
def read_back(state: State, key: str, asked: Written) -> Any:
    with state.folder.campaign(key) as campaign:
        return reading.read_back(campaign, asked.form, asked.written, asked.scene)


@router.post("/campaigns/{key}/close")
def close_form(state: State, key: str, asked: Edited) -> Any:
    with state.folder.campaign(key) as campaign:
        return reading.close_form(campaign, asked.form, asked.written, asked.data, asked.scene)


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
