"""Times a seat's requests over a real socket, beside the GM's and the players' view.

python benchmarks/seats.py [ENCOUNTER] [ACTIONS]
"""

import secrets
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import httpx
from override import long_lasting

from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder

TURNS = 20


class Timed:
    """Processor time, of the table and of this client together."""

    def __init__(self, client: httpx.Client) -> None:
        self.client, self.times = client, defaultdict[str, list[float]](list)

    def __call__(self, label: str, method: str, path: str, body: Any = None, key: str = "") -> Any:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        began = time.process_time()
        answer = self.client.request(method, path, json=body, headers=headers)
        self.times[label].append(time.process_time() - began)
        return answer.raise_for_status().json()


def new_id() -> dict[str, str]:
    return {"id": secrets.token_hex(8)}


def measure(call: Timed, name: str, actions: int) -> None:
    campaign = call("", "POST", "/campaigns", new_id() | {"ruleset": "tension", "name": "Speed"})
    home, seat = f"/campaigns/{campaign['id']}", new_id()["id"]
    encounter = long_lasting(name)
    joining = {"type": "join", "characters": encounter["party"][:1]}
    member = call("", "POST", f"{home}/changes", new_id() | joining)["subject"]
    terms = {"name": "Ann", "members": [member], "may_spend": True, "may_shop": True}
    key = call("", "PUT", f"{home}/seats/{seat}", terms)["seats"][0]["key"]
    start = {"campaign": campaign["id"], "encounter": encounter, "seed": 1}
    game_id = call("", "POST", "/games", new_id() | start)["id"]
    game = f"/games/{game_id}"

    def play(label: str) -> Any:
        view = call("The GM's view", "GET", game)
        command = {"type": "act", "who": view["turn"]["who"], "move": 0}
        sent = {"revision": view["revision"], "command": command}
        return call(label, "POST", f"{game}/commands", new_id() | sent)

    for _ in range(actions):
        view = play("")
    call.times.clear()
    lent = dict.fromkeys(call("", "GET", f"{game}/seats")["holders"], seat)
    opening = {"is_open": True, "terms": {"monsters_answer": False, "lent": lent}}
    call("", "PUT", f"{game}/seats", opening)
    while len(call.times["A seat's move"]) < TURNS:
        answer = call("A seat's view", "GET", "/seat/fights", key=key)
        call("A seat's view, unchanged", "GET", f"/seat/fights?seen={answer['version']}", key=key)
        call("The players' view", "GET", "/watch", key=f"{game_id}.{view['players_key']}")
        fight = answer["fights"][0]
        if (decision := fight["decision"]) is None:
            play("The GM's move")
            continue
        option = decision["moves"][-1]["options"][0]["id"]
        choice = {"fight": fight["id"], "decision": decision["id"], "option": option}
        call("A seat's move", "POST", "/seat/move", new_id() | choice, key)
        call("A sheet and the shop", "GET", f"/seat/character?id={member}", key=key)


def main(name: str = "goblin-ambush", actions: str = "50") -> None:
    with tempfile.TemporaryDirectory() as folder, launch.listen(launch.LOOPBACK, 0) as listener:
        state = AppState(DataFolder(Path(folder)))
        threading.Thread(target=launch.serve, args=[state, listener], daemon=True).start()
        address = f"http://{launch.LOOPBACK}:{listener.getsockname()[1]}/api"
        headers = {"Authorization": f"Bearer {state.token}"}
        call = Timed(httpx.Client(base_url=address, headers=headers, timeout=None, trust_env=False))
        measure(call, name, int(actions))
    unit = statistics.median(call.times["The GM's move"])
    for label, times in sorted(call.times.items()):
        if label:
            usual = statistics.median(times)
            print(f"{label:<28}{1000 * usual:7.1f} ms{usual / unit:6.2f} of the GM's move")


if __name__ == "__main__":
    main(*sys.argv[1:])
