"""The players are shown the same whether or not a hidden enemy exists, until it touches them."""

import json
import os
import random

import pytest

from foecraft.table.webhook.news import news

GAMES = range(int(os.environ.get("FOECRAFT_HIDDEN_GAMES", 4)))
DECISIONS = 24
STATS = {"body": 10, "mind": 10, "dex": 10, "wis": 10, "cha": 10}
KNITS = {"name": "Knit", "triggers": [{"when": "turn_start", "effects": [{"heal": "1d4"}]}]}
# None of these changes a later roll or blow, which no view could hide.
STATUSES = [
    {"name": "Hexed", "turns": 2},
    {"name": "Branded"},
    KNITS | {"turns": 2, "group": "good"},
]


def skill(name, *effects, target="ally"):
    return {"name": name, "target": target, "on_hit": list(effects)}


SKILLS = [
    skill("Mend", {"heal": 4}),
    skill("Rouse", {"modify": {"wis": 5}}),
    skill("Hex", {"inflict": "Hexed"}, {"inflict": "Branded"}, target="foe") | {"no_roll": True},
]
WARD = skill("Ward", {"shield": 5})
SECRET_SKILLS = [
    skill("Cleanse", {"cure": ["Hexed", "Branded"]}),
    skill("Purge", {"dispel": True}),
    skill("Bless", {"inflict": "Knit"}, {"modify": {"cha": 2}}),
    skill("Linger", {"prolong": {"statuses": ["Hexed"], "turns": 2}}),
    skill("Leech", {"hurt": 20}),
    skill("Swell", {"add": {"hp": 20}}),
]
QUICK = skill("Quick Mend", {"heal": 1}, target="self") | {"interrupt": True}
POWERS = [{"name": "Mend", "level": 3, "heals": 1}, {"name": "Ward", "level": 3, "wards": 2}]


def encounters(chance, ruleset):
    """Without and with the hidden one, who may share a name and stands anywhere in the order."""

    def one(name, speed):
        if ruleset == "psy":
            return {"name": name, "physical": min(speed - 8, 5), "mental": 3, "powers": POWERS}
        stats = STATS | {"spd": speed}
        return {"name": name, "stats": stats, "max_hp": 600, "hp": 440, "skills": SKILLS}

    party = [one(name, chance.randint(10, 13)) for name in ("Kain", "Rosa")]
    enemies = [one("Acolyte", chance.randint(10, 13)) for _ in range(chance.randint(1, 2))]
    hidden = one(chance.choice(["Acolyte", "Priest"]), chance.randint(9, 14)) | {"concealed": True}
    if ruleset == "tension":
        hidden |= {
            "passives": [KNITS | {"name": "Troll"}],
            "skills": [SKILLS[0], *SECRET_SKILLS, QUICK],
        }
        for member in (*party, enemies[0], hidden):
            member["statuses"] = chance.choice([{}, {"burn": "light"}])
    at = chance.randint(0, len(enemies))
    plain = {"ruleset": ruleset, "name": "Crypt", "party": party, "enemies": enemies}
    plain |= {"house_rules": {"injury_harm": 1}} if ruleset == "psy" else {"statuses": STATUSES}
    return plain, plain | {"enemies": [*enemies[:at], hidden, *enemies[at:]]}


class Watched:
    """A fight, and all that its players are shown at every moment of it."""

    def __init__(self, gm, state):
        self.gm, self.game = gm, state.folder.game(gm.key)
        self.moments, self.messages, self.told, self.decisions = [], [], None, 0
        self.roll_all()

    def look(self):
        view = self.gm.watch()
        self.moments.append(json.dumps(view, indent=0) + self.gm.post_of(dice=True))
        with self.game.open() as table:
            rows, self.told = news(table, self.told)
        self.messages += [rows] * bool(rows)

    def roll_all(self):
        """The same die shows the same in both fights, however many others the hidden one rolls."""
        while pending := self.gm.view["pending"]:
            if self.moments:
                self.look()
            die = random.Random(f"{pending['purpose']}{self.decisions}")
            self.gm.roll(die.randint(1, pending["sides"]) if pending["sides"] == 20 else 1)
        self.look()

    def act(self, move, target):
        self.gm.do("act", who=self.up, move=move, target=target)
        self.roll_all()

    @property
    def up(self):
        return self.gm.view["turn"] and self.gm.view["turn"]["who"]

    def options(self):
        moves = self.gm.view["turn"]["moves"]
        return [(move, aim["id"]) for move in moves for aim in move.get("targets", ())]


@pytest.mark.parametrize("seed", GAMES)
def test_view_posts_and_channel_are_the_same_with_and_without_a_hidden_enemy(start, state, seed):
    chance = random.Random(seed)
    both = encounters(chance, "psy" if seed % 4 == 3 else "tension")
    plain, secret = (Watched(start(one), state) for one in both)
    cards = secret.gm.view["fighters"]
    hidden = next(card["id"] for card in cards if card["concealed"])
    visible = [card["id"] for card in cards if card["id"] != hidden]
    twin = dict(zip(visible, (card["id"] for card in plain.gm.view["fighters"]), strict=True))
    helped = twin if secret.gm.view["ruleset"] == "tension" else ()

    def play_the_hidden_one():
        while secret.up == hidden:
            if secret.gm.view["turn"]["reacting"]:
                secret.act(0, None)
                continue
            helps = [
                (move["move"], whom)
                for move, whom in secret.options()
                if whom in (None, hidden) or (whom in helped and move["kind"] == "skill")
            ]
            secret.act(*chance.choice([*helps, (0, None), (0, None)]))

    play_the_hidden_one()
    secret.moments, secret.messages, secret.told = [], [], None
    secret.look()
    for number in range(DECISIONS):
        if plain.gm.view["outcome"]:
            break
        # While the table waits on it, they may be a move behind, but are shown nothing else.
        assert secret.moments[-1] == plain.moments[-1]
        assert set(secret.moments) <= set(plain.moments)
        for one in (plain, secret):
            one.decisions, one.moments = number, one.moments[-1:]
        calm = not any("Tension" in mark for mark in secret.gm.marks(secret.up))
        for_the_hidden = [one for one in secret.options() if one[1] == hidden]
        is_an_enemy = secret.gm.card(secret.up)["side"] == "enemies"
        if is_an_enemy and for_the_hidden and calm and chance.random() < 0.3:
            secret.act(chance.choice(for_the_hidden)[0]["move"], hidden)
            plain.act(0, None)
        else:
            move, whom = chance.choice([one for one in secret.options() if one[1] != hidden])
            secret.act(move["move"], whom)
            plain.act(move["move"], twin.get(whom))
        play_the_hidden_one()
    if not plain.gm.view["outcome"]:
        assert secret.messages == plain.messages
        for number in range(1, plain.gm.view["round"] + 1):
            assert secret.gm.post_of(round=number) == plain.gm.post_of(round=number)


@pytest.mark.parametrize(
    ("ruleset", "help"),
    [
        *(("tension", one) for one in ("Mend", "Ward", "Rouse", "Cure", "Stir")),
        *(("psy", one["name"]) for one in POWERS),
    ],
)
def test_a_hidden_helper_shows_on_no_card_until_it_is_revealed(start, duel, ruleset, help):
    ogre = duel["enemies"][0]
    skills = [*SKILLS[:2], WARD, skill("Cure", {"cure": "poison"}), skill("Stir", {"tension": 1})]
    hurt = {"hp": 15, "statuses": {"poison": "light"}}
    duel["enemies"] = [ogre | hurt, ogre | {"name": "Priest", "skills": skills}]
    if ruleset == "psy":
        one = {"physical": 3, "mental": 3}
        enemies = [one | {"name": "Ogre", "injuries": 1}, one | {"name": "Priest"}]
        enemies[1]["powers"] = [POWERS[0] | {"heals": 3}, POWERS[1]]
        duel = {"ruleset": "psy", "party": [one | {"name": "Hero"}], "enemies": enemies}
    duel["enemies"][1]["concealed"] = True
    gm = start(duel)
    while gm.view["turn"]["who"] != "priest":
        gm.do("act", who=gm.view["turn"]["who"], move=0)
        gm.roll(*[1] * bool(gm.view["pending"]))

    def ogres_card():
        return {key: gm.watch()["fighters"][1][key] for key in ("name", "health", "marks")}

    before = ogres_card()
    gm.act(help, "ogre")
    while pending := gm.view["pending"]:
        gm.roll(pending["sides"] - 2)
    assert ogres_card() == before and before["health"] in gm.post_of()
    assert gm.card("ogre")["public_card"].startswith(before["health"])
    gm.do("edit", who="priest", conceal=False)
    assert ogres_card() != before


def test_the_ember_priest_is_in_no_line_of_his_acolytes(start):
    gm = start("ember-throne", real_dice=[])
    gm.do("edit", who="ember-priest", conceal=True)
    while not gm.view["turn"]["who"].startswith("cult-acolyte"):
        gm.act("Hold")
    name = gm.card(gm.view["turn"]["who"])["name"]
    gm.act("Ward", "ember-priest")
    assert f"{name} holds back." in gm.told(gm.watch())
    gm.do("edit", who="ember-priest", presence="down")
    assert "That decides the fight: Ember Priest is down." in gm.told()
    assert "That decides the fight." in gm.post_of()
    assert not {"unseen", "priest", "ward"} & set(gm.post_of().lower().replace(".", " ").split())


@pytest.mark.parametrize(
    ("names", "fallen", "told"),
    [
        (["Wolf", "Wolf Rider"], "Wolf", "."),
        (["Wolf", "Wolf Rider"], "Wolf Rider", ": Wolf Rider is down."),
        # The players know the second and the third as Wolf 1 and Wolf 2.
        (["Wolf"] * 3, "Wolf 1", "."),
        (["Wolf"] * 3, "Wolf 2", "."),
    ],
)
def test_a_goal_names_nobody_hidden_behind_a_similar_name(start, duel, names, fallen, told):
    enemies = [duel["enemies"][0] | {"name": name} for name in names]
    enemies[0]["concealed"] = True
    gm = start(duel | {"enemies": enemies, "goals": [{"if": f"{fallen}.down", "wins": "party"}]})
    gm.do("edit", who=fallen.lower().replace(" ", "-"), presence="down")
    assert f"That decides the fight{told}" in gm.post_of()


def test_a_goal_is_told_in_words_and_a_trigger_that_does_nothing_is_not_told(start, duel):
    heals = {"when": "turn_start", "effects": [{"heal": 3}]}
    duel["enemies"][0]["passives"] = [{"name": "Giant's Blood", "triggers": [heals]}, KNITS]
    gm = start(duel | {"goals": [{"if": "Ogre.hp < 50%", "wins": "party"}]})
    gm.act("Hold", None, 2)
    assert gm.told()[2:] == ["Ogre's Knit: Nothing comes of it."]
    gm.act("Hold")
    gm.act("Blade", "ogre", 10)
    assert "That decides the fight: Ogre's HP is below 50%." in gm.post_of()
    assert "Blood" not in gm.post_of() and "Knit" not in gm.post_of(dice=True)
