"""Who plays whom, and what the agents make of the fight."""

import pytest

from foecraft.agents.player import Plain
from foecraft.agents.records import GREEDY
from foecraft.analysis import simulate
from foecraft.analysis.balance.measuring import PLAYS
from foecraft.rules.errors import InputError


class OgresOnly(Plain):
    def __init__(self):
        super().__init__("ogres only", GREEDY)

    def write_record(self, controller, setup, who):
        if setup.members[who].combatant.name != "Ogre":
            raise InputError("it knows only ogres")
        super().write_record(controller, setup, who)


@pytest.mark.needs_jit
def test_the_first_suggestion_is_what_the_autopilot_plays(start):
    gm = start("goblin-ambush", real_dice=[])
    for agent, dial in (("auto", None), ("search", None), ("tactician", "careless")):
        for side in ("party", "enemies"):
            gm.do("controller", side=side, agent=agent, dial=dial)
        for _ in range(3):
            options = gm.get("/advice")["options"]
            assert len(options) > 1 and all(option["reason"] for option in options)
            gm.do("auto")
            played = gm.told()
            who = gm.do("undo")["turn"]["who"]
            gm.do("act", who=who, move=options[0]["move"], target=options[0]["target"])
            assert gm.told() == played


@pytest.mark.needs_jit
def test_the_autopilot_may_flee_under_the_house_rule(start, duel):
    duel["enemies"][0] |= {"persona": "coward", "hp": 1, "tactics": []}
    gm = start(duel | {"house_rules": {"morale": True}})
    gm.act("Hold")
    assert gm.do("auto")["outcome"] == "party"


def test_a_seat_is_set_for_one_or_for_a_side(start):
    gm = start("goblin-ambush")
    gm.do("controller", who="goblin-1", control="suggest", agent="greedy")
    gm.do("controller", side="enemies", control="manual", dial="sharp")
    assert gm.card("goblin-1")["controller"] == {
        "control": "manual",
        "agent": "greedy",
        "dial": "sharp",
    }
    assert gm.card("goblin-2")["controller"] == {
        "control": "manual",
        "agent": "auto",
        "dial": "sharp",
    }
    assert "unknown agent" in gm.refused("controller", who="goblin-1", agent="json:loads")


def test_the_win_chance_follows_the_fight(gm):
    gm.do("controller", side="party", agent="greedy")
    gm.do("edit", who="hero", hp=1)
    desperate = gm.get("/meter")["chance"]
    gm.do("edit", who="hero", hp=40)
    gm.do("edit", who="ogre", hp=1)
    assert 0.05 < desperate < 0.5 < 0.95 < gm.get("/meter")["chance"]


def test_morale_suggests_and_never_decides(gm):
    gm.do("controller", who="ogre", agent="coward")
    assert gm.view["morale"] == []
    gm.do("edit", who="ogre", hp=1)
    (wish,) = gm.view["morale"]
    assert wish["who"] == "ogre" and gm.card("ogre")["standing"]
    assert gm.do("edit", who="ogre", presence=wish["presence"])["outcome"] == "party"


def test_broken_morale_that_the_gm_overlooks_is_not_raised_again(gm):
    gm.do("controller", who="ogre", agent="coward")
    assert gm.do("edit", who="ogre", hp=1)["morale"]
    gm.do("fight_on", who="ogre")
    assert gm.get()["morale"] == []


def test_an_agent_that_cannot_play_is_refused_or_its_stand_in_is_named(gm, agents, monkeypatch):
    monkeypatch.setitem(agents._players, "picky", OgresOnly())
    assert "cannot play Hero: it knows only ogres" in gm.refused(
        "controller", who="hero", agent="picky"
    )
    gm.do("controller", side="enemies", agent="picky")
    gm.do("add", side="enemies", combatant="Wolf")
    assert gm.card("ogre")["stand_in"] is None
    assert gm.card("wolf")["stand_in"] == (
        "The agent picky cannot play it: it knows only ogres. Its own persona stands in."
    )
    monkeypatch.undo()
    gm.view = gm.get()
    assert "started without it" in gm.card("ogre")["stand_in"]


@pytest.mark.needs_jit
def test_the_meter_starts_at_set_ups_figure_and_says_why_it_leaves_it(start):
    gm = start("goblin-ambush", real_dice=[])
    gm.do("controller", side="enemies")
    figure = simulate("goblin-ambush", PLAYS["average"], fights=2000, workers=1).party_wins / 2000
    meter = gm.get("/meter")
    assert meter["chance"] == pytest.approx(figure, abs=0.08)
    assert meter["differences"] == []
    gm.do("controller", who="goblin-1", agent="general")
    gm.do("auto")
    begun, changed = gm.get("/meter")["differences"]
    assert "stands now" in begun and "who plays Goblin 1." in changed
