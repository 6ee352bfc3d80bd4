"""The GM's routes for a fight's webhook. Its address goes in, and never comes out."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from ...rules.errors import InputError
from ..app_state import AppState
from ..routing import route
from .discord import host_of

router = APIRouter(prefix="/api/games/{key}/webhook")
Address = Annotated[str, Field(max_length=2000)]


@route(router, "GET")
def status(state: AppState, key: str) -> Any:
    if (hook := state.webhooks.hook(key)) is None:
        return {"host": None, "can_reuse": state.webhooks.latest() is not None}
    return {"host": host_of(hook.address), "trouble": hook.trouble, "stopped": hook.stopped}


@route(router, "POST")
def change(state: AppState, key: str, address: Address | None = None, again: bool = False) -> Any:
    """`again` takes this fight's own address, or else the latest's. With neither, posting stops."""
    state.folder.game(key)
    if again:
        if (earlier := state.webhooks.hook(key) or state.webhooks.latest()) is None:
            raise InputError("No webhook has been set yet.")
        address = earlier.address
    state.webhooks.set(key, address)
    return status(state, key)
