"""Forks a table for each line of input. It has no threads, and all that is slow is done once."""

import os
import sys
from pathlib import Path

import uvicorn

from foecraft.rules.fight import Fight
from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.games.records import Seat
from foecraft.table.rulesets import presenter_of
from foecraft.table.server import make_app
from foecraft.table.views import choices

state = AppState(DataFolder(Path(sys.argv[1])), token=sys.argv[2])
fight = Fight.from_json(Fight("duel").to_json())
choices.moves(presenter_of(fight))
fight.apply(state.agents.choose(fight, Seat()))
app = make_app(state)
uvicorn.Config(app, ws="none").load()
launch.make_app = lambda _: app

for _ in sys.stdin:
    if (child := os.fork()) == 0:
        listener = launch.listen(launch.LOOPBACK, 0)
        print(os.getpid(), listener.getsockname()[1], flush=True)
        launch.serve(state, listener)
        os._exit(0)
    os.waitpid(child, 0)
