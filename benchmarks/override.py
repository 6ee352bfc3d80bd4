"""Times an override of a long fight's first die over a real socket, and the file's growth.

python benchmarks/override.py [ENCOUNTER] [ACTIONS]
"""

import secrets
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import httpx

from foecraft.rules.loading import load_encounter
from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder


def long_lasting(name: str) -> dict[str, Any]:
    """Nobody falls, so that every action still fits after the override."""
    data = load_encounter(name).as_data()
    for combatant in (*data["party"], *data["enemies"]):
        combatant["max_hp"] = 9999
    return data | {"goals": []}


def main(name: str = "goblin-ambush", actions: str = "500") -> None:
    with tempfile.TemporaryDirectory() as folder, launch.listen(launch.LOOPBACK, 0) as listener:
        state = AppState(DataFolder(Path(folder)))
        threading.Thread(target=launch.serve, args=[state, listener], daemon=True).start()
        address = f"http://{launch.LOOPBACK}:{listener.getsockname()[1]}/api"
        headers = {"Authorization": f"Bearer {state.token}"}
        client = httpx.Client(base_url=address, headers=headers, timeout=None, trust_env=False)
        start = {"id": secrets.token_hex(8), "encounter": long_lasting(name), "seed": 1}
        game = f"/games/{client.post('/games', json=start).json()['id']}"
        view = client.get(game).json()

        def send(**command: Any) -> None:
            nonlocal view
            sent = {"id": secrets.token_hex(8), "revision": view["revision"], "command": command}
            view = client.post(f"{game}/commands", json=sent).raise_for_status().json()

        def timed(label: str, call: Any) -> None:
            cpu, wall = time.process_time(), time.perf_counter()
            call()
            cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
            print(f"{label:<28}{1000 * cpu:7.0f} ms of processor {1000 * wall:7.0f} ms of clock")

        for side in ("party", "enemies"):
            send(type="controller", side=side, agent="greedy")
        for number in range(1, int(actions)):
            send(type="auto")
            if number % 50 == 0:
                send(type="adjust", hp={view["fighters"][0]["id"]: -1})
        timed(f"Action {actions}", lambda: send(type="auto"))
        watching = {"Authorization": f"Bearer {game[7:]}.{view['players_key']}"}
        timed("The players' view", lambda: client.get("/watch", headers=watching))
        timed("The whole fight as a post", lambda: client.get(f"{game}/post?style=bbcode"))
        log = client.get(f"{game}?whole_log=true").json()["log"]
        die = next(part for line in log for part in line["parts"] if isinstance(part, dict))
        result = 1 if die["result"] > 5 else 10
        override = {"type": "override", "step": die["step"], "roll": die["roll"], "result": result}
        file = Path(view["file"])
        size = file.stat().st_size
        timed("What would go", lambda: client.post(f"{game}/forecast", json=override))
        timed("The override", lambda: send(**override))
        print(view["notice"] or "Every later step was played again.")
        print(f"The file: {size / 1e6:.2f} MB, and then {file.stat().st_size / size:.2f} times it")


if __name__ == "__main__":
    main(*sys.argv[1:])
