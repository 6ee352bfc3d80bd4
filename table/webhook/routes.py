"""The GM's routes for a fight's webhook. Its address goes in, and never comes out."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from ...rules.errors import InputError
from ..app_state import State
from ..requests import Request
from .discord import host_of

router = APIRouter(prefix="/api/games/{key}/webhook")


class NewHook(Request):
    """With neither, the fight is no longer posted."""

    address: Annotated[str, Field(max_length=2000)] | None = None
    again: bool = False
    """Use this fight's own address again, or else the latest fight's."""


@router.get("")
def status(state: State, key: str) -> Any:
    if (hook := state.webhooks.hook(key)) is None:
        return {"host": None, "can_reuse": state.webhooks.latest() is not None}
    return {"host": host_of(hook.address), "trouble": hook.trouble, "stopped": hook.stopped}


@router.post("")
def change(state: State, key: str, new: NewHook) -> Any:
    state.folder.game(key)
    address = new.address
    if new.again:
        if (earlier := state.webhooks.hook(key) or state.webhooks.latest()) is None:
            raise InputError("No webhook has been set yet.")
        address = earlier.address
    state.webhooks.set(key, address)
    return status(state, key)
