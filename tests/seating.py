"""A campaign with seats, worked through the routes that the pages use."""

import secrets

STATS = {"mind": 9, "dex": 10, "wis": 10, "cha": 10}
# Both have 40 HP and one action, and never miss or crit. Kain acts first, and hits for 20 + 5.
KAIN = {"name": "Kain", "stats": STATS | {"body": 20, "spd": 15}, "weapon": "Blade 5/100/0"}
ROSA = KAIN | {"name": "Rosa", "stats": STATS | {"body": 20, "spd": 14}}


def orc(name="Orc", **keys):
    """It has 100 HP, acts last, and hits the first of the party for 9 + 3."""
    stats, tactics = STATS | {"body": 9, "spd": 10}, [{"do": "attack", "target": "first foe"}]
    plain = {"stats": stats, "max_hp": 100, "weapon": "Cudgel 3/100/0", "tactics": tactics}
    return {"name": name} | plain | keys


def new_id():
    return secrets.token_hex(8)


def answered(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()


class Group:
    """The GM's side."""

    def __init__(self, client, *characters, ruleset="tension"):
        self.client, self.ruleset = client, ruleset
        request = {"id": new_id(), "ruleset": ruleset, "name": "The Sunken Crown"}
        self.key = answered(client.post("/api/campaigns", json=request))["id"]
        self.path = f"/api/campaigns/{self.key}"
        self.members = [self.change("join", characters=[one])["subject"] for one in characters]

    def change(self, type, **fields):
        body = {"id": new_id(), "type": type} | fields
        return answered(self.client.post(f"{self.path}/changes", json=body))

    def seat(self, name, *members, **terms):
        key, terms = new_id(), terms | {"name": name, "members": members}
        about = answered(self.client.put(f"{self.path}/seats/{key}", json=terms))
        return Phone(self.client, next(one for one in about["seats"] if one["id"] == key))

    def start(self, *enemies, real_dice=(), **keys):
        """The new game's id."""
        draft = answered(self.client.post(f"{self.path}/setup", json={"draft": "none"}))["data"]
        encounter = draft | {"name": "The Ford", "enemies": enemies} | keys
        body = {"id": new_id(), "campaign": self.key, "encounter": encounter, "seed": 1}
        game = answered(self.client.post("/api/games", json=body | {"real_dice": real_dice}))["id"]
        self.game = f"/api/games/{game}"
        return game

    def open(self, is_open=True, **terms):
        body = {"is_open": is_open, "terms": terms}
        return answered(self.client.put(f"{self.game}/seats", json=body))

    def panel(self):
        return answered(self.client.get(f"{self.game}/seats"))

    def judge(self, approved, proposal=None, **more):
        body = {"proposal": proposal or self.panel()["proposal"]["id"], "approved": approved}
        return self.client.post(f"{self.game}/seats/verdict", json=body | more)

    def view(self):
        return answered(self.client.get(self.game))

    def do(self, type, **fields):
        command = {"type": type} | fields
        body = {"id": new_id(), "revision": self.view()["revision"], "command": command}
        return answered(self.client.post(f"{self.game}/commands", json=body))

    def hp(self):
        return {card["name"]: card["hp"] for card in self.view()["fighters"]}

    def told(self):
        parts = (part for line in self.view()["log"] for part in line["parts"])
        return " ".join(part for part in parts if isinstance(part, str))


class Phone:
    """A player's side."""

    def __init__(self, client, seat):
        self.client, self.id, self.key = client, seat["id"], seat["key"]

    def send(self, method, route, body=None, **more):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.client.request(method, f"/api/seat{route}", json=body, headers=headers, **more)

    def get(self, route="", **query):
        return answered(self.send("GET", route, params=query))

    def fight(self):
        return self.get("/fights")["fights"][0]

    def decision(self):
        return self.fight()["decision"]

    def handle(self, name):
        return next(card["id"] for card in self.fight()["fighters"] if card["name"] == name)

    def options(self):
        moves = self.decision()["moves"]
        return {one["label"]: one["id"] for move in moves for one in move.get("options", ())}

    def deciding(self, **fields):
        fight = self.fight()
        return {"id": new_id(), "fight": fight["id"], "decision": fight["decision"]["id"]} | fields

    def choice(self, label, **fields):
        return self.deciding(option=self.options()[label], **fields)

    def act(self, label, **fields):
        return answered(self.send("POST", "/move", self.choice(label, **fields)))

    def roll(self, result=None):
        return answered(self.send("POST", "/die", self.deciding(result=result)))

    def leave(self, name, *rules, **more):
        body = {"fight": self.fight()["id"], "who": self.handle(name)}
        return self.send("PUT", "/orders", body | {"orders": {"rules": rules} | more})

    def answer(self, name, *rules, **more):
        body = {"fight": self.fight()["id"], "who": self.handle(name)}
        return answered(self.send("PUT", "/answers", body | {"answers": {"rules": rules} | more}))
