"""The GM's routes before a fight: saved files, building an encounter, and starting it."""

import secrets
from typing import Annotated, Any

from fastapi import APIRouter

from ...rules.encounter import DIAL, Side
from ...rules.files.document import parse_document
from ...rules.files.model import one_of
from ...rules.loading import bundled_encounters, load_encounter, read_encounter
from ...rules.registry import RULESETS
from ..app_state import State
from ..games.records import Control, GameSettings, Seat
from ..requests import Key, Request
from . import catalog
from .difficulty import difficulty
from .folder import Kind

router = APIRouter(prefix="/api")
Ruleset = Annotated[str, one_of(RULESETS, "ruleset")]


class Written(Request):
    ruleset: Ruleset
    combatant: dict[str, Any] | str


class Pasted(Request):
    ruleset: Ruleset
    text: str


class Upload(Request):
    name: str
    text: str


class Draft(Request):
    encounter: dict[str, Any]


class Start(Draft):
    id: Key
    seed: int | None = None
    control: Control = "automatic"
    real_dice: list[Side] = []  # noqa: RUF012


@router.get("/shelf")
def shelf(state: State) -> Any:
    return {
        "folder": str(state.folder.path),
        "games": list(state.folder.games()),
        "encounters": list(catalog.saved_encounters(state.folder)),
        "bundled": catalog.bundled(),
        "parties": list(catalog.saved_parties(state.folder)),
    }


@router.delete("/shelf/{kind}/{key}")
def put_away(state: State, kind: Kind, key: str) -> Any:
    return {"file": str(state.folder.put_away(kind, key))}


@router.get("/stock/{ruleset}")
def stock(state: State, ruleset: Ruleset) -> Any:
    offered = {"dial": DIAL, "addresses": state.addresses}
    return catalog.stock(ruleset) | offered


@router.get("/parties")
def parties(state: State) -> Any:
    return list(catalog.saved_parties(state.folder))


@router.get("/encounters/{key}")
def encounter(state: State, key: str) -> Any:
    if key == "given" and state.given:
        return catalog.as_draft(state.given)
    source = key if key in bundled_encounters() else state.folder.file("encounters", key)
    return catalog.as_draft(load_encounter(source))


@router.post("/encounters")
def keep_encounter(state: State, draft: Draft) -> Any:
    checked = catalog.read_draft(draft.encounter)
    return {"file": str(state.folder.keep("encounters", checked.name, checked.as_data()))}


@router.post("/read/encounter")
def read_upload(upload: Upload) -> Any:
    return catalog.as_draft(read_encounter(parse_document(upload.text, upload.name), None))


@router.post("/read/combatant")
def read_combatant(written: Written) -> Any:
    return catalog.entry(catalog.read_combatant(written.ruleset, written.combatant))


@router.post("/read/sheet")
def read_sheet(pasted: Pasted) -> Any:
    character, warnings = catalog.read_pasted(pasted.ruleset, pasted.text)
    return catalog.entry(character) | {"warnings": warnings}


@router.post("/difficulty")
def judge(state: State, draft: Draft) -> Any:
    checked = catalog.read_draft(draft.encounter)
    state.agents.check_personas(checked)
    return difficulty(checked)


@router.post("/games")
def start(state: State, request: Start) -> Any:
    sides: dict[Side, Seat] = {"party": Seat(), "enemies": Seat(control=request.control)}
    settings = GameSettings(sides=sides, real_dice=request.real_dice)
    seed = secrets.randbits(62) if request.seed is None else request.seed
    checked = catalog.read_draft(request.encounter)
    state.agents.check_personas(checked)
    return {"id": state.folder.start(request.id, checked, seed, settings)}
