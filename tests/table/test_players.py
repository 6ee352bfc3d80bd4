"""What the players are shown, and what they are not."""

import json
import re

import pytest
from markdown_it import MarkdownIt

ASSASSIN = {"use": "Goblin", "name": "Assassin", "weapon": "Stiletto 1/100/0"}


def everything(gm):
    return (json.dumps(gm.watch()) + gm.post_of(dice=True)).lower()


def everything_watched(gm):
    return json.dumps(gm.watch())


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
    assert dice == [
        {"who": "Hero", "against": "Ogre", "sides": 20, "purpose": "to hit", "result": 10}
    ]
    assert not re.search("77|4321|spd|overrid|ruling", everything(gm))


def test_a_hidden_combatant_leaves_no_trace_but_its_blows(start, duel):
    duel["party"][0]["skills"] = [{"name": "Sweep", "power": 0, "target": "foes"}]
    gm = start(duel)
    gm.do("add", side="enemies", combatant=ASSASSIN | {"max_hp": 99}, concealed_on_arrival=True)
    gm.act("Sweep", None, 10, 11)
    gm.act("Hold")
    gm.act("Hold")
    assert gm.view["turn"]["who"] == "assassin"
    assert gm.watch()["prompt"] == "Ogre is up."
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


def test_the_enemies_rolls_can_wait_for_the_gm(gm):
    gm.do("prefer", review=True)
    gm.act("Blade", "ogre", 10)
    before = gm.watch()
    assert "for 20" in gm.told(before)[-1]
    gm.act("Cudgel", "hero", 20, 13)
    assert gm.watch() == before and len(gm.view["unreviewed"]) == 1
    gm.override(1, 5)
    for command in ("undo", "redo"):
        gm.do(command)
        assert gm.watch() == before
    assert gm.do("show")["unreviewed"] == []
    assert gm.told(gm.watch())[2] == "Ogre attacks Hero with Cudgel. It hits Hero for 18."
    gm.act("Tension")
    gm.act("Cudgel", "hero", 1)
    assert "misses" not in everything_watched(gm)
    gm.act("Tension")
    assert "misses" in everything_watched(gm)


def test_numbers_do_not_give_a_hidden_namesake_away(start, duel):
    duel["enemies"][0]["count"] = 3
    gm = start(duel)

    def names():
        return [one["name"] for one in gm.watch()["fighters"][1:]]

    gm.do("edit", who="ogre-2", conceal=True)
    gm.act("Blade", "ogre-3", 10)
    assert names() == ["Ogre 1", "Ogre 2"] and "ogre 3" not in everything(gm)
    assert gm.card("ogre-3")["public_name"] == "Ogre 2"
    gm.do("edit", who="ogre-2", conceal=False)
    assert gm.watch()["fighters"][2]["health"] == "Badly wounded" and names()[2] == "Ogre 3"
    for who in ("ogre-1", "ogre-2"):
        gm.do("edit", who=who, conceal=True)
    assert names() == ["Ogre"]


def test_the_players_see_the_same_with_and_without_a_hidden_enemy_who_waits(start, duel):
    duel["enemies"][0]["count"] = 2
    plain = start(duel)
    ogre = duel["enemies"][0] | {"count": 1}
    duel["enemies"] = [ogre, ogre | {"concealed": True}] * 2
    secret = start(duel)
    for _ in range(4):
        plain.act("Tension")
        secret.act("Tension")
        assert secret.watch() == plain.watch()
        while secret.card(secret.view["turn"]["who"])["concealed"]:
            assert secret.act("Hold") and secret.watch() == plain.watch()


def test_a_strike_goes_on_in_a_line_of_its_own_after_a_trigger(start, duel):
    halves = {"when": "would_hurt", "effects": [{"change": "damage / 2"}]}
    duel["party"][0]["passives"] = [{"name": "Roll", "triggers": [halves]}]
    gm = start(duel)
    gm.act("Hold")
    gm.act("Cudgel", "hero", 10)
    lines = [
        "Ogre attacks Hero with Cudgel.",
        "Hero's Roll: The damage becomes 9.",
        "Ogre follows through with Cudgel. It hits Hero for 9.",
    ]
    assert gm.told()[2:5] == gm.told(gm.watch())[2:5] == lines


def test_a_strike_goes_on_in_a_line_of_its_own_after_a_counter(start, duel):
    duel["party"][0]["skills"] = [
        {"name": "Riposte", "interrupt": True, "power": 0, "target": "attacker"}
    ]
    gm = start(duel)
    gm.act("Hold")
    gm.act("Cudgel", "hero")
    gm.act("Riposte", "ogre", 4, 10, 10)
    lines = [
        "Ogre attacks Hero with Cudgel.",
        "Hero interrupts with Riposte on Ogre. It hits Ogre for 15.",
        "Ogre follows through with Cudgel. It hits Hero for 18.",
    ]
    assert gm.told()[2:5] == gm.told(gm.watch())[2:5] == lines
    assert [line["side"] for line in gm.view["log"][2:5]] == ["enemies", "party", "enemies"]
    assert "".join(f"• {line}\n" for line in lines) in gm.post_of(round=1)
    gm.do("undo")
    gm.do("cancel")
    gm.act("Pass", None, 10)
    assert gm.told()[2] == "Ogre attacks Hero with Cudgel. It hits Hero for 18."


def test_burn_at_a_rounds_start_is_in_one_post(gm):
    gm.do("edit", who="hero", statuses={"burn": {"degree": "light"}})
    gm.act("Hold")
    assert gm.act("Hold", None, 2)["post_round"] == 1
    assert gm.act("Tension")["post_round"] == 2
    first, second = gm.post_of(round=1), gm.post_of(round=2)
    assert "Round 2\n\n• Hero takes 2 from Burn." in first and "38/40 HP" in first
    assert "from Burn" not in second and "builds tension" in second
    assert gm.post_of().count("from Burn") == 1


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
