"""Players who only post: whose a post is, what it means, and `foecraft play`."""

import json

import pytest

from foecraft.cli.main import main
from foecraft.rules.fight import Fight
from foecraft.rules.loading import load_encounter
from foecraft.table.pasted.authors import part_into_posts
from foecraft.table.pasted.matching import read

STATS = {"body": 10, "mind": 20, "dex": 10, "wis": 10, "cha": 10}
PARTY = {"kain": "Kain Highwind", "rosa": "Rosa"}


def foe(name, **more):
    return {"name": name, "stats": STATS | {"spd": 10}, "tactics": [{"do": "attack"}], **more}


def cave(speed=12):
    """Kain acts first, and with 25 SPD twice."""
    skills = [{"name": name, "power": 3} for name in ("Backstab", "Goblin Punch")]
    spells = [{"name": "Fire", "power": 5}, {"name": "Cure", "target": "ally", "heals": 9}]
    spells.append({"name": "Fireball", "power": 1, "target": "foes"})
    kain = {"name": "Kain Highwind", "stats": STATS | {"spd": speed}, "weapon": "Longsword 3/85/5"}
    kain |= {"skills": skills, "spells": spells, "items": "Potion", "hp": 15}
    rosa = {"name": "Rosa", "stats": STATS | {"spd": 11}, "hp": 9}
    enemies = [foe("Left Crystal"), foe("Right Crystal"), foe("Goblin", count=2)]
    enemies += [foe("Fire Elemental"), foe("Royal Guard"), foe("Imp", hp=0)]
    return {"ruleset": "tension", "name": "Cave", "party": [kain, rosa], "enemies": enemies}


@pytest.fixture(scope="module")
def fight():
    return Fight(load_encounter(cave()))


@pytest.mark.parametrize(
    ("post", "label"),
    [
        ("I backstab the left crystal", "Backstab on Left Crystal"),
        ("Kain BACK-STABS the crystal on the right!", "Backstab on Right Crystal"),
        ("Backstabbing goblin #2.", "Backstab on Goblin 2"),
        ("I draw my longsword and attack the second goblin", "Longsword on Goblin 2"),
        ("I slash at the elemental", "Longsword on Fire Elemental"),
        ("I attack the guard", "Longsword on Royal Guard"),
        ("I cast Fire at the fire elemental", "Fire on Fire Elemental"),
        ("Goblin Punch on goblin1", "Goblin Punch on Goblin 1"),
        ("I cast fire ball", "Fireball"),
        ("I drink a potion", "Potion on Kain Highwind"),
        ("Cure on myself", "Cure on Kain Highwind"),
        ("Kain cuts and blocks and swings.\nOOC: Fire on Goblin 2", "Fire on Goblin 2"),
        ("Action: Backstab\nTarget: Right Crystal", "Backstab on Right Crystal"),
        ("I pass", "Hold"),
    ],
)
def test_plain_words_mean_one_action(fight, post, label):
    reading = read(post, fight, fight.names)
    assert ([one.label for one in reading.options], reading.doubt) == ([label], None)


@pytest.mark.parametrize(
    ("post", "label"),
    [
        ("I leap over Goblin 1 and stab Goblin 2", "Longsword on Goblin 2"),
        ("I turn to Goblin 1. I stab it.", "Longsword on Goblin 1"),
        ("I stab goblin 1 beside Rosa", "Longsword on Goblin 1"),
        ('"Attack the left crystal!" Kain shouts, and guards Rosa.', "Guard Rosa"),
        ("I don't attack. I block.", "Block"),
        ("The goblin attacks, so I dodge", "Evade"),
        ("If Rosa is hurt, Cure on Rosa", "Cure on Rosa"),
        ("Can I backstab Goblin 1?", "Backstab on Goblin 1"),
        ("I bakcstab Goblin 1", "Backstab on Goblin 1"),
        ("I attack anyone but the guard", "Longsword on Royal Guard"),
        ("I sheathe my longsword and talk to the guard", "Longsword on Royal Guard"),
    ],
)
def test_a_post_with_other_words_in_it_is_offered_but_never_certain(fight, post, label):
    reading = read(post, fight, fight.names)
    assert [one.label for one in reading.options] == [label] and "Check" in reading.doubt


@pytest.mark.parametrize(
    ("post", "among", "doubt"),
    [
        ("I backstab the crystal", "Backstab on Right Crystal", "any of these"),
        ("I backstab the left goblin", "Backstab on Goblin 2", "not plain whom"),
        ("I backstab goblin 3", "Backstab on Goblin 1", "not plain whom"),
        ("I backstab the dragon", "Backstab on Goblin 1", "does not say whom"),
        ("I backstab the imp", "Backstab on Goblin 1", "cannot be aimed at Imp"),
        ("I dodge past and stab Goblin 1", "Longsword on Goblin 1", "more than they can do"),
        ("I heal Rosa", "Potion on Rosa", "any of these"),
        ("I swing from the chandelier", "Longsword on Goblin 1", "does not say whom"),
        ("I go for the guard", "Backstab on Royal Guard", "none of their actions"),
        ("I taunt them all", None, "none of their actions"),
    ],
)
def test_anything_else_is_left_to_the_gm(fight, post, among, doubt):
    reading = read(post, fight, fight.names)
    assert doubt in reading.doubt
    assert among in ([one.label for one in reading.options] or [None])


@pytest.mark.parametrize(
    "pasted",
    [
        "Round 3!\nKain: I block.\nrosa: I heal Kain",
        "\ufeff**Kain Highwind:** I block.\r\n\r\n**Rosa**: I heal Kain\r\n",
        "bob (Kain) — Today at 3:14 PM\nI block.\nRosa — 02/01/2027 15:20\nI heal Kain",
        "[12:03] <Kain> I block.\n[12:04] <Rosa> I heal Kain",
        "by Kain » Sat Jan 02, 2027 3:14 pm\nI block.\nby Rosa » Sun Jan 03, 2027 9:00 am\n"
        "[quote=Kain]I block.[/quote]I heal Kain",
        "[b]Kain[/b]\n[s]I attack.[/s] I block.\n\n[b]ann as Rosa[/b]\nI heal Kain",
    ],
)
def test_a_thread_is_parted_by_its_authors(pasted):
    posts = [(one.who, one.text) for one in part_into_posts(pasted, PARTY, {}) if one.who]
    assert posts == [("kain", "I block."), ("rosa", "I heal Kain")]


def test_a_strangers_post_is_not_taken_for_the_one_before():
    pasted = "Kain blocks.\nRosa casts Cure.\nTarget: Kain\nbob99: I run\nRosa:\nKain looks hurt."
    assert [(one.who, one.text) for one in part_into_posts(pasted, PARTY, {})] == [
        ("kain", "Kain blocks."),
        ("rosa", "Rosa casts Cure.\nTarget: Kain"),
        (None, "I run"),
        ("rosa", "Kain looks hurt."),
    ]


def offered(gm):
    return [[one["label"] for one in post.get("options", ())] for post in gm.view["posts"]]


def confirm(gm):
    post = next(post for post in gm.view["posts"] if "options" in post)
    move, target = (post["options"][0][key] for key in ("move", "target"))
    gm.do("act", who=post["who"], move=move, target=target)


def test_a_post_waits_for_its_turn_and_a_click_and_undo_brings_it_back(start):
    gm = start(cave(speed=25), real_dice=[])
    pasted = "ann: I block\nKain: I tense up, then backstab the left crystal"
    before = gm.view["step"]
    for _ in range(2):
        assert gm.do("paste", text=pasted)["step"] == before
    assert offered(gm) == [[], ["Tension"]]
    gm.do("assign", post=gm.view["posts"][0]["id"], who="rosa")
    confirm(gm)
    assert offered(gm) == [[], ["Backstab on Left Crystal"]]
    confirm(gm)
    assert offered(gm) == [["Block"]]
    gm.do("undo")
    assert offered(gm) == [[], ["Backstab on Left Crystal"]]
    assert gm.do("paste", text="Ann: I dodge")["posts"][-1]["who"] == "rosa"
    assert "no post" in gm.refused("paste", text=" \n")


def test_a_post_is_matched_by_the_names_that_the_players_see(start):
    gm = start(cave(), real_dice=[])
    gm.do("edit", who="goblin-1", conceal=True)
    gm.do("paste", text="Kain: I backstab the goblin")
    assert offered(gm) == [["Backstab on Goblin 2"]] and gm.view["posts"][0]["doubt"] is None


@pytest.fixture
def play(capsys):
    def play(gm, *words, fails=False):
        with pytest.raises(SystemExit) as ending:
            main(["play", gm.view["file"], *words])
        assert ending.value.code == (2 if fails else 0)
        printed = capsys.readouterr()
        return printed.err if fails else printed.out

    return play


def test_the_command_shows_a_game_takes_a_move_and_lets_the_monsters_answer(start, duel, play):
    duel["enemies"].append(foe("Lurker", concealed=True, tactics=[{"do": "hold"}]))
    duel["party"][0]["max_hp"] = duel["enemies"][0]["max_hp"] = 999
    gm = start(duel, real_dice=["party"])
    shown = json.loads(play(gm, "--json"))
    assert (shown["waiting_for"], shown["choices"][:2]) == ("Hero", ["Hold", "Blade on Ogre"])
    assert "Lurker" not in str(shown)
    assert "nothing was done" in play(gm, "I stab the lurker", fails=True)
    assert "not waited for" in play(gm, "2", "--as", "Ogre", fails=True)
    assert gm.get()["revision"] == shown["revision"]
    asked = json.loads(play(gm, "I", "stab", "the", "ogre", "--as", "hero", "--json"))
    assert asked["prompt"] == "Hero rolls a d20 to hit Ogre."
    assert "moved on" in play(gm, "10", "--revision", str(shown["revision"]), fails=True)
    assert "1 to 20" in play(gm, "21", fails=True)
    printed = play(gm, "10", "--style", "bbcode")
    assert "It hits Ogre for 20." in printed and "Ogre attacks Hero" in printed
    assert printed == gm.post_of("bbcode", round=1, dice=True)
    assert gm.get()["turn"]["who"] == "hero"


def test_the_command_holds_back_what_the_gm_has_not_shown(start, duel, play):
    gm = start(duel, real_dice=[])
    gm.do("prefer", review=True)
    assert "Cudgel" not in play(gm, "Tension")
    assert "Cudgel" in " ".join(gm.told(gm.get()))
