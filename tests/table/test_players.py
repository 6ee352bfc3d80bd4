"""What the players are shown, and what they are not."""

import json
import re

import pytest
from markdown_it import MarkdownIt

ASSASSIN = {"use": "Goblin", "name": "Assassin", "weapon": "Stiletto 1/100/0"}


def everything(gm):
    return (json.dumps(gm.watch()) + gm.post_of(dice=True)).lower()


def test_enemy_health_is_in_words(gm):
    gm.act("Blade", "ogre", 10)
    hero, ogre = gm.watch()["fighters"]
    assert (hero["hp"], hero["max_hp"]) == (40, 40)
    assert ogre == {
        "name": "Ogre",
        "side": "enemies",
        "standing": True,
        "health": "Badly wounded",
        "marks": [],
        "acting": True,
    }


def test_modifiers_rulings_and_overrides_stay_with_the_gm(start, duel):
    stuns = {"name": "Mace", "inflicts": {"status": "stun", "degree": "light"}}
    duel["party"][0]["weapon"] = stuns | {"modifies": {"armor": -77}}
    gm = start(duel)
    gm.act("Mace", "ogre", 1)
    gm.override(0, 10)
    gm.roll(3)
    gm.do("edit", who="ogre", max_hp=4321)
    assert "Ogre suffers light Stun (-8 SPD). Ogre gets -77 Armor." in gm.told()[1]
    assert "Ogre suffers light Stun. Ogre's Armor falls." in gm.told(gm.watch())[1]
    dice = [part for line in gm.watch()["log"] for part in line["parts"] if isinstance(part, dict)]
    assert dice == [{"who": "Hero", "sides": 20, "purpose": "to hit", "result": 10}]
    assert not re.search("77|4321|spd|overrid|ruling", everything(gm))


def test_a_hidden_combatant_leaves_no_trace_but_its_blows(start, duel):
    duel["party"][0]["skills"] = [{"name": "Sweep", "power": 0, "target": "foes"}]
    gm = start(duel)
    gm.do("add", side="enemies", combatant=ASSASSIN | {"max_hp": 99}, concealed_on_arrival=True)
    gm.act("Sweep", None, 10, 11)
    gm.act("Hold")
    gm.act("Hold")
    assert gm.view["turn"]["who"] == "assassin"
    assert gm.watch()["prompt"] == "The GM has the next move."
    gm.act("Stiletto", "hero", 13)
    assert not re.search("assassin|stiletto|11|13", everything(gm))
    assert gm.told(gm.watch())[1] == "Hero uses Sweep. It hits Ogre for 15."
    assert (
        gm.told(gm.watch())[-1] == "Something unseen makes its move on Hero. It hits Hero for 12."
    )
    gm.do("edit", who="assassin", conceal=False)
    assert [one["name"] for one in gm.watch()["fighters"]] == ["Hero", "Ogre", "Assassin"]
    assert "stiletto" not in everything(gm)


def test_hiding_or_renaming_reaches_back_through_the_log(gm):
    gm.act("Blade", "ogre", 10)
    gm.act("Cudgel", "hero", 10)
    gm.do("edit", who="ogre", name="Stranger")
    assert "ogre" not in everything(gm)
    gm.do("edit", who="ogre", conceal=True)
    assert not re.search("ogre|stranger|cudgel", everything(gm))


def test_an_invisible_enemy_is_unseen_until_it_strikes(start, duel):
    duel["enemies"].append(ASSASSIN | {"invisible": True})
    gm = start(duel)
    for action in ("Hold", "Tension", "Hold", "Hold"):
        gm.act(action)
        assert "assassin" not in everything(gm)
    gm.act("Stiletto", "hero", 10)
    assert gm.told(gm.watch())[-1].startswith("Assassin attacks Hero with Stiletto.")


def test_the_view_can_be_paused(gm):
    gm.do("prefer", paused=True)
    before = gm.watch()
    gm.act("Blade", "ogre", 10)
    assert gm.watch() == before
    gm.do("prefer", paused=False)
    assert gm.watch() != before


def test_a_round_as_a_post(gm):
    gm.act("Blade", "ogre", 10)
    gm.act("Cudgel", "hero", 2)
    gm.act("Blade", "ogre", 11)
    assert gm.post_of("bbcode", round=1, dice=True) == (
        "[b]Round 1: Bridge[/b]\n\n[list]\n"
        "[*]Hero attacks Ogre with Blade. (d20 to hit: 10) It hits Ogre for 20.\n"
        "[*]Ogre attacks Hero with Cudgel. (d20 to hit: 2) It misses Hero.\n[/list]\n\n"
        "[b]Party[/b]\n\n[list]\n[*]Hero: 40/40 HP\n[/list]\n\n"
        "[b]Enemies[/b]\n\n[list]\n[*]Ogre: Badly wounded\n[/list]\n\n"
        "[b]Next: Hero is up.[/b]\n"
    )
    assert gm.post_of("plain", round=2) == (
        "Round 2: Bridge\n\n"
        "• Hero attacks Ogre with Blade. It hits Ogre for 20. Ogre is down!\n• The party wins.\n\n"
        "Party\n\n• Hero: 40/40 HP\n\nEnemies\n\n• Ogre: Down\n"
    )


@pytest.mark.parametrize("name", ["<script>", "[/b]", "=1+1", "**x** [a](b)", "1. x", "{who}"])
def test_a_name_stays_text_in_every_post(start, duel, name):
    duel["name"] = duel["party"][0]["name"] = name
    gm = start(duel)
    gm.act("Tension")
    sentence = f"{name} builds tension to 1."
    plain, bbcode = gm.post_of("plain"), gm.post_of("bbcode")
    assert sentence in plain
    assert not re.search(r"^\s*[-=+@]", plain, re.M)
    assert sentence in bbcode.replace("\u2060", "")
    assert bbcode.count("[b]") == bbcode.count("[/b]") == 4
    runs = [token.children for token in MarkdownIt().parse(gm.post_of("markdown"))]
    assert [(token.type, token.content) for token in list(filter(None, runs))[1]] == [
        ("text", sentence)
    ]
