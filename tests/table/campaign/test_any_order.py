"""A seeded walk through a campaign's steps, against a plain model of what the GM meant.

The model is one flat mapping that knows things by identity alone. `FOECRAFT_WALKS` asks for more.
"""

import os
import random
import warnings

import pytest

from foecraft.table.campaign.folder import DataFolder

STATS = {"body": 12, "mind": 12, "dex": 12, "wis": 12, "spd": 1, "cha": 12}
FULL, PRICE, STEPS = 34, 5, 50
NAMES = {
    "member": ("Aria", "Brann", "Cora", "Dain", "Edda", "Old Tom"),
    "boss": ("Hag", "Granny", "Bog Queen"),
    "drink": ("Grog", "Grog+", "Rum"),
}


class Walk:
    def __init__(self, page, sit, restart, seed):
        self.page, self.sit, self.restart, self.chance = page, sit, restart, random.Random(seed)
        self.model = {("boss", "name"): "Hag", ("boss", "armor"): 0, ("drink", "name"): "Grog"}
        self.model |= {("den", "wolves"): 1, ("den", "story"): "Dark.", ("den", "removed"): False}
        self.model["den", "watched"] = "aria"
        self.members, self.fights, self.tabs, self.done = [], [], [], []
        page.change("save_entry", shelf="monsters", data={"name": "Hag", "stats": STATS})
        page.change("save_entry", shelf="items", data={"name": "Grog", "heals": 1, "price": PRICE})
        self.join("Aria")
        self.join("Brann")
        self.done.clear()
        goals = [{"if": "Hag.down", "wins": "party"}, {"if": "Aria.hp > 99", "wins": "enemies"}]
        enemies = ["Hag", {"use": "Ooze", "count": 1}]
        page.save(page.draft(name="Den", description="Dark.", enemies=enemies, goals=goals))

    def change(self, meant, **change):
        reply = self.page.change(**change)
        self.note(reply, meant)
        return reply

    def note(self, reply, meant):
        changed = {key: self.model.get(key) for key in meant if self.model.get(key) != meant[key]}
        self.done.append((reply["id"], changed))
        self.model |= meant

    def party(self):
        return [key for key in self.members if self.model[key, "removed"] is False]

    def here(self):
        return [key for key in self.party() if not self.model[key, "absent"]]

    def free(self, kind):
        taken = {self.model[key, "name"] for key in (*self.party(), "boss", "drink")}
        return self.chance.choice([name for name in NAMES[kind] if name not in taken])

    # The steps.

    def join(self, name=None):
        if len(self.members) >= 4:
            return
        name = name or self.free("member")
        one = {"name": name, "stats": STATS | {"body": 17, "spd": 30, "cha": 0}, "funds": 20}
        one["items"] = [{"use": self.model["drink", "name"], "uses": 2}]
        self.members.append(key := self.page.change("join", characters=[one])["subject"])
        start = {"name": name, "lost": 0, "drinks": 2, "funds": 20, "armor": 0, "absent": False}
        self.model |= {(key, what): one for what, one in (start | {"removed": False}).items()}
        self.model |= self.taking(key, name)

    def rest(self):
        self.change({(key, "lost"): 0 for key in self.here()}, type="act", activity="Rest")

    def buy(self):
        key, m = self.chance.choice(self.party()), self.model
        if m[key, "funds"] >= PRICE:
            meant = {(key, "funds"): m[key, "funds"] - PRICE, (key, "drinks"): m[key, "drinks"] + 1}
            self.change(
                meant, type="act", member=key, activity="Buy", values={"ware": m["drink", "name"]}
            )

    def toggle_absence(self):
        key = self.chance.choice(self.party())
        if self.here() != [key]:
            absent = not self.model[key, "absent"]
            self.change({(key, "absent"): absent}, type="absent", member=key, absent=absent)

    def remove_or_bring_back(self):
        key = self.chance.choice([*self.members, "den"])
        within = "encounters" if key == "den" else "party"
        if not self.model[key, "removed"]:
            if self.here() != [key]:
                self.change({(key, "removed"): True}, type="remove", within=within, subject=key)
            return
        meant = {(key, "removed"): False}
        if key != "den" and (name := self.model[key, "name"]) in self.names_in_the_party():
            meant[key, "name"] = next(
                f"{name} {n}" for n in (2, 3, 4) if f"{name} {n}" not in self.names_in_the_party()
            )
        if key != "den":
            meant |= self.taking(key, meant.get((key, "name"), name))
        (thing,) = (
            one
            for one in self.page.get("/history")["removed"]
            if one["key"] == f"{within}/{key}.yaml"
        )
        self.change(meant, type="restore", subject=thing["id"])

    def names_in_the_party(self):
        return [self.model[key, "name"] for key in self.party()]

    def rename(self):
        key = self.chance.choice([*self.party(), "boss", "drink"])
        name = self.free("member" if key in self.members else key)
        meant = {(key, "name"): name} | self.taking(key, name)
        self.change(meant, **self.page.editing(*self.place_of(key), name=name))

    def taking(self, key, name):
        """Whoever takes the name of a removed member takes their place in the goal."""
        watched = self.model["den", "watched"]
        takes = self.model[watched, "removed"] and self.model[watched, "name"] == name
        return {("den", "watched"): key} if takes else {}

    def place_of(self, key):
        shelf = {"boss": "monsters", "drink": "items"}.get(key)
        return (shelf, self.model[key, "name"]) if shelf else ("party", key)

    def open_a_tab(self):
        key = self.chance.choice([*self.party(), "boss", "den", "den"])
        what, value = "armor", self.chance.randrange(1, 4)
        if key != "den":
            save = self.page.editing(*self.place_of(key), armor=value)
        elif self.model["den", "removed"]:
            return
        else:
            opened = self.page.ask("setup", draft="none", encounter="den")
            data, what = opened["data"], self.chance.choice(["wolves", "story"])
            if what == "wolves":
                data["enemies"][1]["count"] = value
            else:
                data["description"] = value = f"Version {value}."
            save = {
                "type": "save_encounter",
                "encounter": "den",
                "data": data,
                "base": opened["base"],
            }
        self.tabs.append((save, (key, what), self.model[key, what], value))

    def save_a_tab(self):
        if not self.tabs:
            return
        save, key, seen, value = self.tabs.pop(self.chance.randrange(len(self.tabs)))
        if self.model.get((key[0], "removed")):
            return
        if len({seen, value, self.model[key]}) == 3:
            assert self.page.send(**save).status_code == 409
            save["prefer"] = self.chance.choice(["mine", "theirs"])
        stands = value != seen and save.get("prefer") != "theirs"
        self.change({key: value} if stands else {}, **save)

    def start_a_fight(self):
        standing = [key for key in self.here() if self.model[key, "lost"] < FULL - 1]
        if self.model["den", "removed"] or standing != self.here():
            return
        gm = self.sit(self.page.fight(self.page.draft("den")))
        ids = {card["name"]: card["id"] for card in gm.view["fighters"]}
        ids, did = {key: ids[self.model[key, "name"]] for key in self.here()}, {}
        for key, who in ids.items():
            hp = self.chance.randrange(1, FULL + 1)
            did[key] = {"lost": FULL - hp - self.model[key, "lost"], "drinks": 0, "funds": 3}
            if gm.view["turn"]["who"] == who and self.model[key, "drinks"]:
                gm.do("edit", who=who, hp=1, correction=True)
                gm.act(self.model["drink", "name"], who)
                did[key]["drinks"] = -1
            gm.do("edit", who=who, hp=hp, correction=True)
        gm.do("end", outcome="party")
        self.fights.append((gm.key, did))

    def give_results(self):
        """Giving them twice changes nothing, and one who was not there gets them later."""
        if not self.fights:
            return
        (game, did), meant = self.chance.choice(self.fights), {}
        for key in (key for key in self.party() if key in did and not self.model.get((game, key))):
            meant[game, key] = "given"
            meant |= {
                (key, what): max(0, self.model[key, what] + by) for what, by in did[key].items()
            }
            meant[key, "lost"] = min(FULL, meant[key, "lost"])
        self.change(meant, type="results", game=game, awards={"extra": {"funds": 3}, "joining": []})

    def undo(self):
        """The latest change can always be undone, and an earlier one is undone or refused."""
        if not self.done:
            return
        request, before = self.chance.choice(self.done[-4:])
        after = self.model | before
        if not any(
            after[key, "removed"] is False and not after[key, "absent"] for key in self.members
        ):
            return
        answer = self.page.send("undo", change=request)
        if answer.status_code == 200:
            self.note(answer.json(), before)
        else:
            latest = self.page.get("/history")["changes"][0]["id"] == request
            assert answer.status_code == 400 and not (latest and before), answer.text

    def check(self):
        m, about = self.model, self.page.get()
        shown = {
            one["id"]: (one["name"], one["absent"], round(one["health"] * FULL), one["earned"][2])
            for one in about["party"]
        }
        assert shown == {
            key: (
                m[key, "name"],
                m[key, "absent"],
                FULL - m[key, "lost"],
                f"{m[key, 'funds']} funds",
            )
            for key in self.party()
        }
        assert [one["id"] for one in self.page.get("/encounters")["own"]] == ["den"] * (
            not m["den", "removed"]
        )
        if m["den", "removed"]:
            return
        with warnings.catch_warnings(action="ignore"):
            den = self.page.as_commands_read("den")
        party = {
            one.name: (
                one.armor,
                {item.name: left for item in one.items if (left := one.uses_left(item))},
            )
            for one in den.party
        }
        assert party == {
            m[key, "name"]: (
                m[key, "armor"],
                {m["drink", "name"]: m[key, "drinks"]} if m[key, "drinks"] else {},
            )
            for key in self.here()
        }
        boss, wolves = den.enemies
        assert (boss.name, boss.armor) == (m["boss", "name"], m["boss", "armor"])
        assert (wolves.count, den.description) == (m["den", "wolves"], m["den", "story"])
        watched, goals = m["den", "watched"], [f"{m['boss', 'name']}.down"]
        goals += [f"{m[watched, 'name']}.hp > 99"] * (watched in self.here())
        assert [goal.condition for goal in den.goals] == goals


@pytest.mark.parametrize("seed", range(int(os.environ.get("FOECRAFT_WALKS", 2))))
def test_the_campaign_is_always_what_the_gm_meant(campaign, sit, app, tmp_path, seed):
    def restart():
        app.state.table.folder = DataFolder(tmp_path)

    walk = Walk(campaign, sit, restart, seed)
    steps = [walk.join, walk.rest, walk.buy, walk.toggle_absence, walk.start_a_fight, walk.restart]
    steps += 2 * [walk.remove_or_bring_back, walk.rename, walk.give_results, walk.undo]
    steps += 3 * [walk.open_a_tab] + 2 * [walk.save_a_tab]
    for step in walk.chance.choices(steps, k=STEPS):
        print(step.__name__)
        step()
        walk.check()
