"""The first page: campaigns, and the state of the engine."""

from typing import Annotated, Any

from fastapi import APIRouter

from ....rules.errors import InputError
from ....rules.files.model import one_of
from ....rules.loading import bundled_encounters
from ....rules.registry import RULESETS
from ...app_state import State
from ...requests import Key, Request
from .. import overview

router = APIRouter(prefix="/api")
Ruleset = Annotated[str, one_of(RULESETS, "ruleset")]


class NewCampaign(Request):
    id: Key
    ruleset: Ruleset
    name: str
    house_rules: dict[str, Any] = {}  # noqa: RUF012


@router.get("/home")
def home(state: State) -> Any:
    return overview.home(state.folder)


@router.get("/engine/{ruleset}")
async def engine(state: State, ruleset: Ruleset) -> Any:
    """Asking also moves that ruleset to the front of the queue."""
    return state.engine.progress(ruleset)


@router.post("/campaigns")
def new_campaign(state: State, request: NewCampaign) -> Any:
    return {"id": state.folder.new_campaign(request.id, request.model_dump(exclude={"id"}))}


@router.delete("/campaigns/{key}")
def remove_campaign(state: State, key: str) -> Any:
    state.folder.move_campaign(key, back=False)


@router.post("/campaigns/{key}/restore")
def restore_campaign(state: State, key: str) -> Any:
    state.folder.move_campaign(key, back=True)


@router.get("/ruleset-of/{source}")
def ruleset_of(state: State, source: str) -> Any:
    """Of a bundled encounter, or of the one `given` to the command."""
    if source == "given" and state.given:
        return state.given.ruleset
    if source not in bundled_encounters():
        raise InputError("There is no such encounter.")
    return next(one["ruleset"] for one in overview.bundled() if one["id"] == source)
