"""The players are shown the same whether or not a hidden enemy exists, until it touches them."""

import json
import os
import random

import pytest

GAMES = range(int(os.environ.get("FOECRAFT_HIDDEN_GAMES", 4)))
DECISIONS = 24
STATS = {"body": 10, "mind": 10, "dex": 10, "wis": 10, "cha": 10}
SKILLS = [
    {"name": "Mend", "target": "ally", "heals": 4},
    {"name": "Ward", "target": "ally", "on_hit": [{"shield": 5}]},
    {"name": "Rouse", "target": "ally", "modifies": {"accuracy": 5}},
]
POWERS = [{"name": "Mend", "level": 3, "heals": 1}, {"name": "Ward", "level": 3, "wards": 2}]
KNITS = {"name": "Knit", "triggers": [{"when": "turn_start", "effects": [{"heal": "1d4"}]}]}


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
        hidden["passives"] = [KNITS]
        for member in (*party, enemies[0], hidden):
            member["statuses"] = chance.choice([{}, {"burn": "light"}])
    at = chance.randint(0, len(enemies))
    plain = {"ruleset": ruleset, "name": "Crypt", "party": party, "enemies": enemies}
    if ruleset == "psy":
        plain["house_rules"] = {"injury_harm": 1}
    return plain, plain | {"enemies": [*enemies[:at], hidden, *enemies[at:]]}


def roll_all(gm):
    """The same die shows the same in both fights, however many others the hidden one rolls."""
    while pending := gm.view["pending"]:
        die = random.Random(f"{pending['purpose']}{gm.decisions}")
        gm.roll(die.randint(1, pending["sides"]) if pending["sides"] == 20 else 1)


def act(gm, move, target):
    gm.do("act", who=gm.view["turn"]["who"], move=move, target=target)
    roll_all(gm)


def options(gm):
    moves = gm.view["turn"]["moves"]
    return [(move, aim["id"]) for move in moves for aim in move.get("targets", ())]


def shown(gm, rounds):
    posts = "".join(gm.post_of(round=number, dice=True) for number in rounds)
    return json.dumps(gm.watch(), indent=0) + posts


@pytest.mark.parametrize("seed", GAMES)
def test_view_and_posts_are_the_same_with_and_without_a_hidden_enemy(start, seed):
    chance = random.Random(seed)
    plain, secret = map(start, encounters(chance, "psy" if seed % 4 == 3 else "tension"))
    plain.decisions = secret.decisions = 0
    roll_all(plain), roll_all(secret)
    hidden = next(card["id"] for card in secret.view["fighters"] if card["concealed"])
    visible = [card["id"] for card in secret.view["fighters"] if card["id"] != hidden]
    twin = dict(zip(visible, (card["id"] for card in plain.view["fighters"]), strict=True))

    def hidden_ones_turn():
        """In Tension it heals the others, whose cards must not show that."""
        others = twin if secret.view["ruleset"] == "tension" else ()
        helps = [
            (move["move"], whom)
            for move, whom in options(secret)
            if whom in (None, hidden) or (whom in others and move["name"] == "Mend")
        ]
        act(secret, *chance.choice(helps))

    for number in range(DECISIONS):
        while secret.view["turn"] and secret.view["turn"]["who"] == hidden:
            hidden_ones_turn()
        if plain.view["outcome"]:
            break
        rounds = range(max(plain.view["round"] - 1, 1), plain.view["round"] + 1)
        assert shown(secret, rounds) == shown(plain, rounds)
        plain.decisions = secret.decisions = number
        actor = secret.card(secret.view["turn"]["who"])
        for_the_hidden = [one for one in options(secret) if one[1] == hidden]
        calm = not any("Tension" in mark for mark in secret.marks(actor["id"]))
        if actor["side"] == "enemies" and for_the_hidden and calm and chance.random() < 0.5:
            act(secret, chance.choice(for_the_hidden)[0]["move"], hidden)
            act(plain, 0, None)
            continue
        move, whom = chance.choice([one for one in options(secret) if one[1] != hidden])
        act(secret, move["move"], whom)
        act(plain, move["move"], twin.get(whom))
    while secret.view["turn"] and secret.view["turn"]["who"] == hidden and plain.view["turn"]:
        hidden_ones_turn()
    assert plain.view["outcome"] or secret.post_of() == plain.post_of()


@pytest.mark.parametrize(
    ("ruleset", "help"),
    [*(("tension", one["name"]) for one in SKILLS), *(("psy", one["name"]) for one in POWERS)],
)
def test_a_hidden_helper_shows_on_no_card_until_it_is_revealed(start, duel, ruleset, help):
    ogre = duel["enemies"][0]
    duel["enemies"] = [ogre | {"hp": 14}, ogre | {"name": "Priest", "skills": SKILLS}]
    if ruleset == "psy":
        one = {"physical": 3, "mental": 3}
        enemies = [one | {"name": "Ogre", "injuries": 1}, one | {"name": "Priest"}]
        enemies[1]["powers"] = [POWERS[0] | {"heals": 3}, POWERS[1]]
        duel = {"ruleset": "psy", "party": [one | {"name": "Hero"}], "enemies": enemies}
    duel["enemies"][1]["concealed"] = True
    gm = start(duel)
    while gm.view["turn"]["who"] != "priest":
        gm.do("act", who=gm.view["turn"]["who"], move=0)

    def ogres_card():
        return {key: gm.watch()["fighters"][1][key] for key in ("name", "health", "marks")}

    before = ogres_card()
    gm.act(help, "ogre")
    while pending := gm.view["pending"]:
        gm.roll(pending["sides"] - 2)
    assert ogres_card() == before and before["health"] in gm.post_of()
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
