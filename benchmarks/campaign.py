"""Times a campaign's calls over a real socket, at a usual size and at ten times it.

python benchmarks/campaign.py [SCALE...]

A usual campaign has 4 members, 20 encounters, 30 entries, 10 fights and 20 changes in its history.
At most 6 members are present. The client runs in the same process, so its time is counted too.
"""

import itertools
import secrets
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx

from foecraft.rules.files.document import write_document
from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder, id_of

REPEATS = 7
HEADING = {"format": 1, "ruleset": "tension"}
STATS = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 14)
COMBATANT = "TensionCombatant"


def write_campaign(folder: Path, scale: int) -> None:
    kinds = range(5 * scale)
    library = {
        "statuses": [{"name": f"Rot {n}", "turns": 2, "bonuses": {"armor": -2}} for n in kinds],
        "spells": [{"name": f"Hex {n}", "power": 3, "inflicts": [f"Rot {n}"]} for n in kinds],
        "items": [{"name": f"Tonic {n}", "heals": 9, "price": 5} for n in kinds],
        "monsters": [
            {"name": f"Hag {n}", "level": 3, "stats": dict(STATS), "weapon": "Claws 4/85/5"}
            | {"spells": [spell := f"Hex {n // 3}", "Heal"], "items": [f"Tonic {n // 3}"]}
            | {"tactics": [{"if": f"not foe.Rot {n // 3}", "do": f"cast {spell}"}]}
            for n in range(15 * scale)
        ],
    }
    write_document(folder / "library.yaml", HEADING | library)
    members = [f"hero-{n:02}" for n in range(4 * scale)]
    for key in members:
        one = {"name": key.title(), "stats": STATS, "weapon": "Blade 5/85/10", "funds": 9000}
        one |= {"spells": ["Heal"], "items": ["Potion x2"], "gear": ["Leather Armor"]}
        write_document(folder / f"party/{key}.yaml", HEADING | {"characters": [one]})
    for n in range(20 * scale):
        boss, other = (f"Hag {(n + step) % (15 * scale)}" for step in (0, 7))
        data = {"name": f"Cave {n}", "campaign": "../campaign.yaml", "description": "Dark. " * 20}
        data["goals"] = [{"if": f"{boss}.down", "wins": "party"}]
        data["enemies"] = [boss, {"use": other, "count": 2}, {"use": "Goblin", "count": 3}]
        write_document(folder / f"encounters/cave-{n}.yaml", HEADING | data)
    settings = {"format": 2, "name": "The Long Road", "absent": members[6:]}
    write_document(folder / "campaign.yaml", HEADING | settings)


def calls(client: httpx.Client, folder: Path, scale: int) -> dict[str, Callable[[], Any]]:
    """Each gives the call to time, after whatever that needs."""
    key, numbers = id_of(folder), itertools.count(1)
    path = f"/campaigns/{key}"

    def get(route: str) -> Any:
        return lambda: client.get(route).raise_for_status().json()

    def post(route: str, **body: Any) -> Any:
        return lambda: client.post(route, json=body).raise_for_status().json()

    def change(kind: str, **fields: Any) -> Any:
        return post(f"{path}/changes", id=secrets.token_hex(8), type=kind, **fields)

    def saving(kind: str, opened: Any, changes: Any, **fields: Any) -> Any:
        return change(kind, base=opened["base"], data=opened["data"] | changes, **fields)

    def editor(written: Any, form: str = COMBATANT) -> Any:
        return post(f"{path}/edit", form=form, written=written, draft="none")

    def save_entry(name: str, /, **changes: Any) -> Any:
        return saving("save_entry", editor(name)(), changes, shelf="monsters", replaces=name)

    def start() -> Any:
        return post("/games", id=secrets.token_hex(8), campaign=key, encounter=set_up()["data"])

    def results() -> Any:
        awards = {"extra": {"funds": next(numbers)}}
        return change("results", game=game, awards=awards)

    def rename() -> Any:
        names.append(f"Crone {next(numbers)}")
        return save_entry(names[-2], name=names[-1])

    def keep_draft() -> Any:
        draft = {"key": "typed", "data": set_up()["data"], "stamp": f"{next(numbers):09}"}
        return lambda: client.put(f"{path}/draft", json={"draft": draft}).raise_for_status()

    def award() -> Any:
        return change("act", member="hero-01", activity="Award", values={"funds": 1})

    set_up, names = post(f"{path}/setup", draft="none", encounter="cave-1"), ["Hag 4"]
    game = start()()["id"]
    end = {"type": "end", "outcome": "party"}
    revision = get(f"/games/{game}/revision")()
    post(f"/games/{game}/commands", id="the-ending", revision=revision, command=end)()
    (played,) = (folder / "games").iterdir()
    for number in range(10 * scale - 1):
        shutil.copy(played, played.with_stem(f"copy-{number}"))
    for _ in range(20 * scale):
        award()()
    hero = {"member": "hero-00"}
    return {
        "The first page": lambda: get("/home"),
        "The campaign's page": lambda: get(path),
        "The encounter list": lambda: get(f"{path}/encounters"),
        "A shelf of the library": lambda: get(f"{path}/shelves/monsters"),
        "A member's page, with the shop": lambda: get(f"{path}/member?id=hero-00"),
        "History": lambda: get(f"{path}/history"),
        "Opening set-up": lambda: set_up,
        "Set-up's review": lambda: post("/review", campaign=key, encounter=set_up()["data"]),
        "Keeping a draft": keep_draft,
        "Saving an encounter": lambda: saving(
            "save_encounter", set_up(), {"name": f"Den {next(numbers)}"}, encounter="cave-1"
        ),
        "Opening an entry": lambda: editor("Hag 9"),
        "Saving an entry": lambda: save_entry("Hag 9", armor=next(numbers)),
        "Renaming an entry": rename,
        "Saving a member": lambda: saving(
            "save_member", editor(hero)(), {"armor": next(numbers)}, **hero
        ),
        "Buying": lambda: change("act", activity="Buy", values={"ware": "Potion"}, **hero),
        "Everybody rests": lambda: change("act", activity="Rest"),
        "A house rule": lambda: change("rules", rules={"max_rounds": 50 + next(numbers)}),
        "Starting a fight": start,
        "Updating the party": results,
        "Undo": lambda: change("undo", change=award()()["id"]),
    }


def measure(scale: int) -> dict[str, list[tuple[float, float]]]:
    """Each call's milliseconds of processor and of clock, from its first time on."""
    with tempfile.TemporaryDirectory() as root, launch.listen(launch.LOOPBACK, 0) as listener:
        write_campaign(folder := Path(root, "campaigns", "long-road"), scale)
        state = AppState(DataFolder(Path(root)))
        threading.Thread(target=launch.serve, args=[state, listener], daemon=True).start()
        address = f"http://{launch.LOOPBACK}:{listener.getsockname()[1]}/api"
        headers = {"Authorization": f"Bearer {state.token}"}
        client = httpx.Client(base_url=address, headers=headers, timeout=None, trust_env=False)
        times: dict[str, list[tuple[float, float]]] = {}
        for label, prepare in calls(client, folder, scale).items():
            for _ in range(REPEATS):
                call = prepare()
                cpu, wall = time.process_time(), time.perf_counter()
                call()
                spent = time.process_time() - cpu, time.perf_counter() - wall
                times.setdefault(label, []).append((1000 * spent[0], 1000 * spent[1]))
        return times


def main(*scales: str) -> None:
    runs = {scale: measure(int(scale)) for scale in scales or ("1", "10")}
    print("Milliseconds: the processor's at first and as a median, and the clock's median")
    print(f"{'':32}" + "".join(f"{f'size {scale}':>21}" for scale in runs))
    for label in next(iter(runs.values())):
        cells = [
            (times[label][0][0], *map(statistics.median, zip(*times[label], strict=True)))
            for times in runs.values()
        ]
        print(f"{label:32}" + "".join(f"{figure:7.0f}" for cell in cells for figure in cell))


if __name__ == "__main__":
    main(*sys.argv[1:])
