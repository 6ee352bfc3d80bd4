"""The routes for a player's lines that wait for the GM's reading."""

from typing import Any

from fastapi import APIRouter

from ....rules.mending import checked, prompt_for, read_answer
from ....rules.readings import READINGS, readings_data
from ...app_state import State
from ...requests import Request
from ..builder import reading
from ..campaign import Data
from .builder import Typed

router = APIRouter(prefix="/api/campaigns/{key}")


class Answered(Typed):
    answer: str


class Reading(Request):
    words: str
    kind: str = ""
    entry: Data | None = None
    """None forgets the reading of those words."""


class Readings(Request):
    readings: list[Reading]


@router.post("/prompt")
def prompt(state: State, key: str, typed: Typed) -> Any:
    with state.folder.campaign(key) as campaign:
        lines = reading.lines_of(campaign, typed.shelf, typed.text)
        return {"prompt": prompt_for(lines, campaign.library)}


@router.post("/answer")
def answer(state: State, key: str, typed: Answered) -> Any:
    with state.folder.campaign(key) as campaign:
        lines = reading.lines_of(campaign, typed.shelf, typed.text)
        return [
            reading.offer(campaign, line, entry) | {"warnings": reading.said(campaign, remarks)}
            for line, entry, remarks in read_answer(typed.answer, lines, campaign.library)
        ]


@router.post("/readings")
def keep_readings(state: State, key: str, given: Readings) -> Any:
    with state.folder.campaign(key) as campaign:
        library = campaign.library
        changes = {
            one.words: None if one.entry is None else checked(one.kind, one.entry, library)
            for one in given.readings
        }
        campaign.store.write_data(READINGS, readings_data(campaign.store.text(READINGS), changes))
        return {}
