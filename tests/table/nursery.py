"""Forks a table for each line of input. It has no threads, and all that is slow is done once."""

import asyncio
import os
import sys
from pathlib import Path

import httpx
import uvicorn

from foecraft.rules.fight import Fight
from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.builder.vocabulary import vocabulary
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.games.records import Controller
from foecraft.table.rulesets import presenter_of
from foecraft.table.server import make_app
from foecraft.table.views import choices

state = AppState(DataFolder(Path(sys.argv[1])), token=sys.argv[2])
fight = Fight.from_json(Fight("duel").to_json())
choices.moves(presenter_of(fight))
fight.apply(state.agents.choose(fight, Controller()))
app = make_app(state)
uvicorn.Config(app, ws="none").load()


async def build_the_routes():
    """They are built when first tried. This request is refused before it needs a thread."""
    transport, headers = httpx.ASGITransport(app), {"Authorization": f"Bearer {state.token}"}
    async with httpx.AsyncClient(transport=transport, headers=headers) as client:
        await client.post("http://127.0.0.1/api/games/none/commands")


asyncio.run(build_the_routes())
vocabulary("tension")
launch.make_app = lambda _: app

for _ in sys.stdin:
    if (child := os.fork()) == 0:
        listener = launch.listen(launch.LOOPBACK, 0)
        print(os.getpid(), listener.getsockname()[1], flush=True)
        launch.serve(state, listener)
        os._exit(0)
    os.waitpid(child, 0)
