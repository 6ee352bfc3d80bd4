"""How long the table takes to answer a request for suggestions, from the first one on."""

import secrets
import statistics
import tempfile
import time
from pathlib import Path

from fastapi.testclient import TestClient

from foecraft.rules.encounter import SIDES
from foecraft.rules.loading import load_encounter
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.games.records import Controller, GameSettings
from foecraft.table.server import make_app

DECISIONS = 12
CROWD = {
    "ruleset": "tension",
    "name": "16 against 16",
    "party": [{"use": name, "count": 8} for name in ("Veteran Fighter", "Veteran Magus")],
    "enemies": [{"use": name, "count": 8} for name in ("Veteran Rogue", "Veteran Healer")],
}


def milliseconds(client: TestClient, game: str) -> list[float]:
    """Processor time, the client's included, at each of a fight's first decisions."""
    view, times = client.get(game).json(), []
    while len(times) < DECISIONS and not view["outcome"]:
        started = time.process_time()
        client.get(f"{game}/advice").raise_for_status()
        times.append(1000 * (time.process_time() - started))
        envelope = {"id": secrets.token_hex(8), "revision": view["revision"]}
        view = client.post(f"{game}/commands", json=envelope | {"command": {"type": "auto"}}).json()
    return times


def main(folder: Path) -> None:
    state = AppState(DataFolder(folder))
    state.engine.start(state.agents).join()
    token = {"Authorization": f"Bearer {state.token}"}
    with TestClient(make_app(state), base_url="http://127.0.0.1", headers=token) as client:
        for encounter in map(
            load_encounter, ("goblin-ambush", "psy-skirmish", "horde", "ember-throne", CROWD)
        ):
            for agent in ("auto", "search"):
                settings = GameSettings(sides=dict.fromkeys(SIDES, Controller(agent=agent)))
                key = state.folder.start(secrets.token_hex(8), encounter, 1, settings)
                times = milliseconds(client, f"/api/games/{key}")
                figures = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
                print(f"{encounter.name}, {agent}: first {times[0]:.0f} ms, {figures}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
