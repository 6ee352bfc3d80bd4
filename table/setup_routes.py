"""The GM's routes before a fight: saved files, building an encounter, and starting it."""

import secrets
from typing import Annotated, Any

from fastapi import APIRouter

from ..rules.encounter import DIAL, Side
from ..rules.files.document import parse_document
from ..rules.files.model import one_of
from ..rules.loading import bundled_encounters, load_encounter, read_encounter
from ..rules.registry import RULESETS
from . import catalog
from .commands import Key
from .deeds import Request
from .outlook import difficulty
from .records import Control, Seat, Settings
from .shelf import Kind
from .venue import Here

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
def shelf(venue: Here) -> Any:
    return {
        "folder": str(venue.shelf.folder),
        "games": list(venue.shelf.games()),
        "encounters": list(catalog.saved_encounters(venue.shelf)),
        "bundled": catalog.bundled(),
        "parties": list(catalog.saved_parties(venue.shelf)),
    }


@router.delete("/shelf/{kind}/{key}")
def put_away(venue: Here, kind: Kind, key: str) -> Any:
    return {"file": str(venue.shelf.put_away(kind, key))}


@router.get("/stock/{ruleset}")
def stock(venue: Here, ruleset: Ruleset) -> Any:
    offered = {"agents": venue.minds.offered(ruleset), "dial": DIAL, "addresses": venue.addresses}
    return catalog.stock(ruleset) | offered


@router.get("/parties")
def parties(venue: Here) -> Any:
    return list(catalog.saved_parties(venue.shelf))


@router.get("/encounters/{key}")
def encounter(venue: Here, key: str) -> Any:
    if key == "given" and venue.given:
        return catalog.as_draft(venue.given)
    source = key if key in bundled_encounters() else venue.shelf.file("encounters", key)
    return catalog.as_draft(load_encounter(source))


@router.post("/encounters")
def keep_encounter(venue: Here, draft: Draft) -> Any:
    checked = catalog.read_draft(draft.encounter)
    return {"file": str(venue.shelf.keep("encounters", checked.name, checked.as_data()))}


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
def judge(venue: Here, draft: Draft) -> Any:
    checked = catalog.read_draft(draft.encounter)
    venue.minds.check_personas(checked)
    return difficulty(checked)


@router.post("/games")
def start(venue: Here, request: Start) -> Any:
    sides: dict[Side, Seat] = {"party": Seat(), "enemies": Seat(control=request.control)}
    settings = Settings(sides=sides, real_dice=request.real_dice)
    seed = secrets.randbits(62) if request.seed is None else request.seed
    checked = catalog.read_draft(request.encounter)
    venue.minds.check_personas(checked)
    return {"id": venue.shelf.start(request.id, checked, seed, settings)}
