"""Every kind of call that the pages make, at a scale of 1 or 10. `everyday.py` times them."""

import itertools
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx

from foecraft.rules.files.document import write_document
from foecraft.rules.loading import load_encounter
from foecraft.table.campaign.folder import id_of

Call = Callable[[], Any]
Rows = dict[str, Callable[[], Call]]
"""Each gives the call to time, after whatever that needs."""

HEADING = {"format": 1, "ruleset": "tension"}
STATS = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 14)
COMBATANT = "TensionCombatant"
WORDS = "Leech {}: 4 dmg, 90% acc. Heals me for half of the damage dealt"
_numbers = itertools.count(1)


class Page:
    def __init__(self, client: httpx.Client, key: str = "") -> None:
        self.client, self.headers = client, {"Authorization": f"Bearer {key}"} if key else {}

    def call(self, method: str, route: str, body: Any = None) -> Any:
        answer = self.client.request(method, route, json=body, headers=self.headers)
        if answer.is_error:
            raise RuntimeError(f"{route}: {answer.text}")
        return answer.json()

    def get(self, route: str) -> Call:
        return lambda: self.call("GET", route)

    def post(self, route: str, /, **body: Any) -> Call:
        return lambda: self.call("POST", route, body)

    def put(self, route: str, /, **body: Any) -> Call:
        return lambda: self.call("PUT", route, body)

    def start(self, encounter: Any, **more: Any) -> str:
        started = self.post("/games", id=new_id(), encounter=encounter, seed=1, **more)()
        return f"/games/{started['id']}"

    def command(self, game: str, kind: str, **fields: Any) -> Call:
        revision, command = self.get(f"{game}/revision")(), {"type": kind, **fields}
        return self.post(f"{game}/commands", id=new_id(), revision=revision, command=command)


def new_id() -> str:
    return secrets.token_hex(8)


def new_encounter(scale: int) -> dict[str, Any]:
    """Its description is new, so no study of it is in the cache. Results do not depend on that."""
    sides = {
        "party": ("Novice Fighter", "Novice Marksman", "Novice Magus", "Novice Healer"),
        "enemies": ("Goblin", "Goblin Archer", "Goblin Shaman", "Wolf"),
    }
    count = min(scale, 4)  # a fight holds 32
    members = {side: [{"use": one, "count": count} for one in sides[side]] for side in sides}
    return HEADING | members | {"name": "Skirmish", "description": new_id()}


def new_sheet(scale: int) -> str:
    """With 3 spells in a player's words, or 12, and 10 or 100 lines of notes."""
    spells = [f"- {WORDS.format(next(_numbers))}" for _ in range(3 * min(scale, 4))]
    notes = ["She grew up by the sea, and has never been back."] * 10 * scale
    head = ["Name: Aria", "Class: Magus", "Race: Human", "Level: 3", "HP: 20/28", "EXP: 300/200"]
    head += [", ".join(f"{stat} {value}" for stat, value in STATS.items()), "Unspent points: 2"]
    gear = ["--- Equipment -", "Funds: 900", "- Oak Staff"]
    return "\n".join([*head, *gear, "--- Spells -", *spells, "--- Notes -", *notes, ""])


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


def of_a_campaign(page: Page, folder: Path, scale: int) -> Rows:
    key, get, post = id_of(folder), page.get, page.post
    path = f"/campaigns/{key}"

    def change(kind: str, **fields: Any) -> Call:
        return post(f"{path}/changes", id=new_id(), type=kind, **fields)

    def saving(kind: str, opened: Any, changes: Any, **fields: Any) -> Call:
        return change(kind, base=opened["base"], data=opened["data"] | changes, **fields)

    def editor(written: Any) -> Call:
        return post(f"{path}/edit", form=COMBATANT, written=written, draft="none")

    def save_entry(name: str, /, **changes: Any) -> Call:
        return saving("save_entry", editor(name)(), changes, shelf="monsters", replaces=name)

    def start() -> Call:
        return post("/games", id=new_id(), campaign=key, encounter=set_up()["data"])

    def rename() -> Call:
        names.append(f"Crone {next(_numbers)}")
        return save_entry(names[-2], name=names[-1])

    def keep_draft() -> Call:
        draft = {"key": "typed", "data": set_up()["data"], "stamp": f"{next(_numbers):09}"}
        return page.put(f"{path}/draft", draft=draft)

    def award() -> Call:
        return change("act", member="hero-01", activity="GiveAward", values={"funds": 1})

    set_up, names = post(f"{path}/setup", draft="none", encounter="cave-1"), ["Hag 4"]
    game, hero = start()()["id"], {"member": "hero-00"}
    page.command(f"/games/{game}", "end", outcome="party")()
    (played,) = (folder / "games").iterdir()
    for number in range(10 * scale - 1):
        shutil.copy(played, played.with_stem(f"copy-{number}"))
    for _ in range(20 * scale):
        award()()
    return {
        "The first page": lambda: get("/home"),
        "A campaign's page": lambda: get(path),
        "Its encounters": lambda: get(f"{path}/encounters"),
        "A shelf of its library": lambda: get(f"{path}/shelves/monsters"),
        "A member, with the shop": lambda: get(f"{path}/member?id=hero-00"),
        "A sheet to post": lambda: get(f"{path}/sheet?id=hero-00&style=bbcode"),
        "History": lambda: get(f"{path}/history"),
        "Reading a sheet": lambda: post(f"{path}/read-sheet", text=new_sheet(scale)),
        "Opening set-up": lambda: set_up,
        "Checking set-up": lambda: post("/review", campaign=key, encounter=set_up()["data"]),
        "Keeping a draft": keep_draft,
        "Saving an encounter": lambda: saving(
            "save_encounter", set_up(), {"name": f"Den {next(_numbers)}"}, encounter="cave-1"
        ),
        "Opening an entry": lambda: editor("Hag 9"),
        "Saving an entry": lambda: save_entry("Hag 9", armor=next(_numbers) % 50),
        "Renaming an entry": rename,
        "Saving a member": lambda: saving(
            "save_member", editor(hero)(), {"armor": next(_numbers) % 50}, **hero
        ),
        "Buying": lambda: change("act", activity="Buy", values={"ware": "Potion"}, **hero),
        "Everybody rests": lambda: change("act", activity="Rest"),
        "A house rule": lambda: change("rules", rules={"max_rounds": 50 + next(_numbers) % 50}),
        "Starting a fight": start,
        "Updating the party": lambda: change(
            "results", game=game, awards={"extra": {"funds": next(_numbers) % 9}}
        ),
        "Undoing a change": lambda: change("undo", change=award()()["id"]),
    }


def of_trial_fights(page: Page, folder: Path, scale: int) -> Rows:
    def with_agent(agent: str) -> Call:
        for side in ("party", "enemies"):
            page.command(game, "controller", side=side, agent=agent)()
        return page.get(f"{game}/advice")

    def judge(fights: int | None) -> Call:
        return page.post("/difficulty", encounter=new_encounter(scale), fights=fights)

    def finished() -> Call:
        while not page.get(game)()["outcome"]:
            page.command(game, "auto")()
        return page.get(f"{game}/debrief")

    game = page.start(new_encounter(scale))
    page.get(f"{game}/meter")()
    spell = {"name": "Sunlance", "power": 9, "accuracy": "90%"}
    assessed = {"form": "Spell", "shelf": "spells", "written": spell}
    return {
        "Difficulty, the first figure": lambda: judge(None),
        "Difficulty, 1,000 fights each": lambda: judge(1000),
        "Make it winnable": lambda: page.post("/tune", encounter=new_encounter(scale), target=75),
        "Is this fair?": lambda: page.post(f"/campaigns/{id_of(folder)}/assess", **assessed),
        "The party's win chance": lambda: page.get(f"{game}/meter"),
        "Suggestions by `search`": lambda: with_agent("search"),
        "Suggestions": lambda: with_agent("auto"),
        "The autopilot's action": lambda: page.command(game, "auto"),
        "How it went": finished,
    }


def of_a_long_fight(page: Page, folder: Path, scale: int) -> Rows:
    """After 50 or 500 actions. Nobody falls, so that every action still fits after an override."""
    encounter = load_encounter("goblin-ambush").as_data()
    for combatant in (*encounter["party"], *encounter["enemies"]):
        combatant["max_hp"] = 9999
    game, seat = page.start(encounter, campaign=id_of(folder)), new_id()
    for side in ("party", "enemies"):
        page.command(game, "controller", side=side, agent="greedy")()
    for _ in range(50 * scale):
        view = page.command(game, "auto")()
    watcher = Page(page.client, f"{game.removeprefix('/games/')}.{view['players_key']}")
    first = view["fighters"][0]
    log = page.get(f"{game}?whole_log=true")()["log"]
    die = next(part for line in log for part in line["parts"] if isinstance(part, dict))
    override = {"step": die["step"], "roll": die["roll"], "result": 1 if die["result"] > 5 else 10}
    terms = {"name": "Ann", "members": ["hero-00"], "may_spend": True, "may_shop": True}
    seats = page.put(f"/campaigns/{id_of(folder)}/seats/{seat}", **terms)()
    phone = Page(page.client, seats["seats"][0]["key"])

    def hold() -> Call:
        return page.command(game, "act", who=page.get(game)()["turn"]["who"], move=0)

    def override_first_die() -> Call:
        if page.get(game)()["step"] != view["step"]:
            page.command(game, "undo")()
        return page.command(game, "override", **override)

    def seats_view() -> Call:
        lent = dict.fromkeys(page.get(f"{game}/seats")()["holders"], seat)
        page.put(f"{game}/seats", is_open=True, terms={"monsters_answer": False, "lent": lent})()
        return phone.get("/seat/fights")

    def seats_move() -> Call:
        while not (fight := phone.get("/seat/fights")()["fights"][0])["decision"]:
            hold()()
        option = fight["decision"]["moves"][-1]["options"][0]["id"]
        choice = {"fight": fight["id"], "decision": fight["decision"]["id"], "option": option}
        return phone.post("/seat/move", id=new_id(), **choice)

    return {
        "The GM's view": lambda: page.get(game),
        "The players' view": lambda: watcher.get("/watch"),
        "The whole fight as a post": lambda: page.get(f"{game}/post?style=bbcode"),
        "What an override would lose": lambda: page.post(
            f"{game}/forecast", type="override", **override
        ),
        "Overriding the first die": override_first_die,
        "An action": hold,
        "Undo": lambda: page.command(game, "undo"),
        "Damage or heal": lambda: page.command(game, "adjust", hp={first["id"]: -1}),
        "Adding a combatant": lambda: page.command(game, "add", side="enemies", combatant="Wolf"),
        "A seat's view": seats_view,
        "A seat's move": seats_move,
        "A seat's sheet and shop": lambda: phone.get("/seat/character?id=hero-00"),
        "Pasting a post": lambda: page.command(
            game, "paste", text=f"{first['name']}: I attack the goblin"
        ),
    }
