"""The first page: campaigns, and the state of the engine."""

from typing import Annotated, Any

from fastapi import APIRouter

from ....rules.errors import InputError
from ....rules.files.model import one_of
from ....rules.registry import RULESETS
from ...app_state import AppState
from ...requests import Key
from ...routing import route
from .. import overview
from ..builder.vocabulary import vocabulary
from ..campaign import Data

router = APIRouter(prefix="/api")
RulesetName = Annotated[str, one_of(RULESETS, "ruleset")]


@route(router, "GET", "/home")
def home(state: AppState) -> Data:
    return overview.home(state.folder)


@route(router, "GET", "/vocabulary/{ruleset}")
def words_of(ruleset: RulesetName) -> Data:
    return vocabulary(ruleset)


@route(router, "GET", "/engine/{ruleset}")
def engine(state: AppState, ruleset: RulesetName) -> Data:
    return state.engine.progress(ruleset)


@route(router, "POST", "/campaigns")
def new_campaign(
    state: AppState, id: Key, ruleset: RulesetName, name: str, house_rules: Data | None = None
) -> Any:
    settings = {"ruleset": ruleset, "name": name, "house_rules": house_rules or {}}
    return {"id": state.folder.new_campaign(id, settings)}


@route(router, "DELETE", "/campaigns/{key}")
def remove_campaign(state: AppState, key: str) -> None:
    state.folder.move_campaign(key, back=False)


@route(router, "POST", "/campaigns/{key}/restore")
def restore_campaign(state: AppState, key: str) -> None:
    state.folder.move_campaign(key, back=True)


@route(router, "GET", "/ruleset-of/{source}")
def ruleset_of(state: AppState, source: str) -> str:
    """Of a bundled encounter, or of the one `given` to the command."""
    if source == "given" and state.given:
        return state.given.ruleset
    if found := [one["ruleset"] for one in overview.bundled() if one["id"] == source]:
        return found[0]
    raise InputError("There is no such encounter.")
