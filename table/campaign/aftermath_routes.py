"""The GM's routes after a fight."""

from typing import Any

from fastapi import APIRouter

from ..app_state import State
from ..live.routes import current_fight
from .aftermath import Keeping, Reckoning, aftermath, party_file
from .folder import id_of

router = APIRouter(prefix="/api/games/{key}")


@router.post("/aftermath")
def reckon(state: State, key: str, reckoning: Reckoning) -> Any:
    return aftermath(current_fight(state, key)[0], reckoning)


@router.post("/party")
def keep_party(state: State, key: str, keeping: Keeping) -> Any:
    data = party_file(current_fight(state, key)[0], keeping)
    path = state.folder.keep("parties", keeping.name, data)
    return {"file": str(path), "id": id_of(path)}
