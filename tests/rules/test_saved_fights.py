"""A fight saved in each released format opens, and goes on as it would have."""

import json
from pathlib import Path

from foecraft.rules.events import GivenDice
from foecraft.rules.fight import Fight

FORMATS = Path(__file__).parents[1] / "formats"


def opened(name):
    return Fight.from_json(json.loads((FORMATS / name).read_text(encoding="utf-8")))


def test_format_1_of_tension_in_an_interrupt_window():
    fight = opened("fight-1-tension.json")
    view = fight.view()
    assert (view.round, view.turn, view.actor, view.reacting) == (2, "ann", "orc", True)
    assert (view.me.statuses["stun"].amount, view.me.stats["spd"], view.me.held) == (3, 7, 1)
    assert [action.label for action in fight.actions()] == ["Pass", "Slip"]
    # Her one stack of tension makes an 18 a crit: (10 + 5 + 4) * 2.
    fight.apply(fight.actions()[0], GivenDice([18, 4]))
    assert fight.view().fighters["orc"].hp == 100 - 38


def test_format_1_of_psy():
    fight = opened("fight-1-psy.json")
    me = fight.view().me
    assert (me.name, me.hp, me.injuries) == ("Orc", 6, 1)
    fight.apply(fight.actions()[1], GivenDice([11, 6]))
    assert fight.view().fighters["ann"].scratches == 1
