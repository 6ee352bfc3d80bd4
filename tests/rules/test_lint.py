"""Warnings for legal files that cannot mean what they say, and hints for near misses."""

import re

import pytest
from homemade import blow, on, rite, say, sword, traits, trick, trigger, when
from scenes import fighter

from foecraft.rules import InputError, load_encounter
from foecraft.rules.generators import KINDS, generate_homemade
from foecraft.rules.lint import lint_encounter
from foecraft.rules.loading import bundled_encounters

HI = say("hi")
HEALS = [trigger("turn_start", {"heal": 5})]
FREEZE, SEAR = {"inflict": "Frozen"}, {"hurt": "3d6"}
HALVES = {"stat": "dex", "against": 20, "halves": True}


def encounter(ann=None, imp=None, orc=None, **keys):
    enemies = [fighter("Orc", **orc or {}), fighter("Imp", **imp or {})]
    sides = {"party": [fighter("Ann", **ann or {})], "enemies": enemies}
    return load_encounter({"ruleset": "tension"} | sides | keys)


def warnings(**keys):
    return [found.text for found in lint_encounter(encounter(**keys))]


def arrives(condition, **keys):
    return {"imp": {"arrives": condition}} | keys


def goals(*conditions, **keys):
    return {"goals": [{"if": text, "wins": "party"} for text in conditions]} | keys


def gives(**status):
    return {"ann": blow(inflicts="Rot"), "statuses": [{"name": "Rot"} | status]}


def ann(keys):
    return {"ann": keys}


def needs(condition):
    return ann(blow(requires=condition))


def swing(**keys):
    return blow(**{"with": "weapon"}, **keys)


def mend(**keys):
    return ann({"spells": [{"name": "Mend", "heals": 2} | keys]})


# What the warning says, a file that draws it, and the file that was meant.
SLIPS = [
    (
        "'csat' matches no action",
        ann(on("acts", say("!"), by="csat")),
        ann(on("acts", say("!"), by="cast")),
    ),
    (
        "Did you mean 'fire'",
        ann(on("acts", say("!"), only_if="action.fier")),
        ann(on("acts", say("!"), only_if="action.fire")),
    ),
    (
        "the counter Heet",
        ann(rite({"add": {"Heet": 1}})),
        ann(rite({"add": {"Heat": 1}, "if": "self.Heat < 0"})),
    ),
    (
        "only one to pick from",
        ann(trick({"hurt": 1, "pick": "lowest"})),
        ann(trick({"hurt": 1, "pick": "lowest", "to": "foes"})),
    ),
    (
        "`modifies` goes to the target",
        ann(blow(modifies={"power": 5})),
        ann(blow(modifies={"power": -5})),
    ),
    ("`heal` goes to the foe", ann(trick({"heal": 5})), ann(trick({"heal": 5, "to": "self"}))),
    ("Blow helps the foe", ann(blow(inflicts="Blur")), ann(blow(inflicts="Sleep"))),
    ("not damage", ann({"immune": "physical"}), ann(traits({"takes": {"physical": 0}}))),
    ("not damage", ann({"resists": "physical"}), ann({"passives": ["Hardy"]})),
    ("`accuracy` is ignored", mend(accuracy=80), mend()),
    ("`crit` is ignored", ann(trick({"hurt": 5}, crit=10)), ann(blow(crit=10))),
    ("never cast", mend(cost=4), mend(cost=3)),
    ("is always 0", ann(trick({"hurt": "damage"})), ann(blow(on_hit=[{"hurt": "damage"}]))),
    ("is always 0", ann(on("turn_end", {"heal": "damage"})), ann(on("hit", {"heal": "damage"}))),
    ("add `to: target`", ann(on("struck", {"strike": "Sword"})), ann(trick({"strike": "Sword"}))),
    ("its own user", ann(on("hit", {"inflict": "poison"})), ann(on("hit", {"inflict": "Blur"}))),
    ("its own user", ann(sword(on_use=[{"drain": 1}])), ann(sword(on_use=[{"hurt": 1}]))),
    ("only a status", ann(on("hit", {"heal": 1, "to": "source"})), ann(on("hit", {"heal": 1}))),
    ("skipped", ann(on("down", {"heal": 9})), ann(on("down", {"revive": 5}, {"heal": 9}))),
    ("skipped", ann(on("down", {"hurt": 9})), ann(on("down", {"hurt": 9, "to": "foes"}))),
    ("skipped", ann(on("kill", {"drain": 1, "to": "target"})), ann(on("kill", {"restore": 1}))),
    (
        "stays down",
        ann(on("down", {"become": "Wolf"})),
        ann(on("down", {"become": "Wolf"}, {"revive": 100})),
    ),
    ("use `when: down`", ann(on("hurt", {"revive": 50})), ann(on("down", {"revive": 50}))),
    ("never happens", ann(rite(HI | {"chance": 0})), ann(rite(HI | {"chance": 5}))),
    ("never itself", ann(rite(HI | {"to": "random ally"})), ann(rite(HI | {"to": "allies"}))),
    ("has no ally", ann(on("down", HI, of="ally")), {"imp": on("down", HI, of="ally")}),
    ("no spell strike", ann(on("hit", HI, by="spell")), ann(on("struck", HI, by="spell"))),
    (
        "for a fall",
        ann(on("hurt", HI, only_if="self.hp <= 0")),
        ann(on("hurt", HI, only_if="self.hp < 1%")),
    ),
    (
        "cannot hold at `fight_start`",
        ann(on("fight_start", HI, only_if="every 2 rounds")),
        ann(on("round_start", HI, only_if="every 2 rounds")),
    ),
    (
        "has lost its statuses",
        ann(on("down", HI, only_if="not self.burn")),
        ann(on("hurt", HI, only_if="not self.burn")),
    ),
    ("after the fight has started", gives(triggers=[trigger("fight_start", {"hurt": 1})]), {}),
    (
        "after the fight has started",
        {"imp": on("fight_start", HI) | {"arrives": "Orc.down"}},
        {"imp": on("fight_start", HI) | {"arrives": "round >= 1"}},
    ),
    (
        "can never hold",
        ann(blow(requires="self.hp < 30% and self.hp > 50%")),
        ann(blow(requires="foe.hp < 30% and foe.hp > 50%")),
    ),
    ("can never hold", ann(blow(requires="self.hp > 100%")), ann(blow(requires="self.hp > 99%"))),
    (
        "write 50%",
        ann(blow(requires="self.hp < 50") | {"max_hp": 40}),
        ann(blow(requires="self.hp < 50")),
    ),
    (
        "Did you mean 'stun'",
        ann(rite(when("foe.stunned", HI))),
        ann(rite(when("foe.undead and foe.Sleep", HI))),
    ),
    (
        "Did you mean 'magical'",
        ann(traits({"takes": {"magic": 50}})),
        ann(traits({"takes": {"ice": 50}})),
    ),
    ("Did you mean 'fire'", ann(blow(deals={"fier": 200})), ann(blow(deals={"undead": 200}))),
    ("it is a status", ann(traits({"takes": {"poison": 0}})), ann({"immune": "poison"})),
    ("write 200%", ann(traits({"takes": {"fire": 2}})), ann(traits({"takes": {"fire": 200}}))),
    (
        "an aura passes on only",
        ann(traits({"aura": "allies", "triggers": HEALS})),
        ann(traits({"aura": "foes", "bonuses": {"armor": -1}})),
    ),
    ("nothing here inflicts", {"statuses": ["Sleep"]}, gives(forbids="all")),
    ("does nothing", gives(), gives(must_target="source")),
    ("more stacks change nothing", gives(stacks=3, forbids="cast"), ann(blow(inflicts="Bleed"))),
    ("`group: good`", gives(triggers=HEALS), gives(triggers=HEALS, forbids="all")),
    ("Imp never comes", arrives("round >= 3"), arrives("enemies == 0")),
    ("Imp never comes", arrives("Ann.hp < 50%"), arrives("Orc.hp < 50%")),
    ("Imp never comes", arrives("Orc.down and round > 1"), arrives("Orc.down and allies < 1")),
    ("cannot hold before Imp", arrives("Imp.down"), arrives("Orc.down")),
    (
        "just as Imp arrives",
        arrives("Orc.down", **goals("Orc.down")),
        arrives("Orc.down", **goals("Imp.down")),
    ),
    ("ends at once", goals("round < 5"), goals("round > 5")),
    ("ask for `Imp.down`", goals("Imp.hp == 0", **arrives("Orc.down")), goals("Imp.hp == 0")),
    ("raise `max_rounds`", goals("round > 50"), goals("round > 49")),
    ("with these sides", goals("enemies > 2"), goals("enemies < 2")),
    ("Imp never comes", arrives("round > 2 or Ann.down"), arrives("round > 2 or enemies == 0")),
    (
        "can never hold",
        ann(blow(requires="round < 1 or not (self.hp >= 0)")),
        ann(blow(requires="round < 1 or not (self.hp >= 5)")),
    ),
    ("write `no foe.Sleep`", needs("not foe.Sleep"), needs("no foe.Sleep")),
    ("write `no ally.burn`", needs("(NOT ally.burn) or self.burn"), needs("ally.burn == 0")),
    ("write `no foe.stun`,", needs("not foe.stun and not target.burn"), needs("not target.stun")),
    (
        "`loses_turn: 25`",
        gives(triggers=[trigger("turn_start", FREEZE, chance=25)]),
        gives(loses_turn=25),
    ),
    (
        "`loses_turn: 40`",
        ann(on("turn_start", FREEZE | {"to": "target", "chance": 40}, of="foe")),
        ann(on("turn_start", FREEZE | {"to": "random foe", "chance": 40})),
    ),
    (
        "that turn and the next",
        ann(on("turn_start", {"modify": {"power": 5, "turns": 1}}, chance=50)),
        ann(on("round_start", {"modify": {"power": 5, "turns": 1}}, chance=50)),
    ),
    ("`power: 3d6`", ann(trick(SEAR, element="fire")), ann(blow(power="3d6", element="fire"))),
    ("`damage` is ignored", ann(trick(SEAR, damage="magical")), ann(trick(SEAR, damage="pure"))),
    ("`halves` is ignored", ann(trick(SEAR, save=HALVES)), ann(blow(save=HALVES))),
    ("`accuracy` is ignored", ann(blow(save=HALVES, accuracy=80)), ann(swing(save=HALVES))),
    (
        "`against: 21` is an even chance",
        ann(blow(save=HALVES | {"against": 11})),
        ann(blow(save=HALVES | {"against": 12})),
    ),
    ("nobody fails", gives(forbids="all", shake_off={"stat": "wis", "against": 10}), {}),
    ("`cooldown: 5`, or for 5 or more on a d6, write `recharge: 33`", ann(blow(recharge=5)), {}),
    ("is added to the weapon's", ann(swing(accuracy=85)), ann(swing(accuracy=-15))),
    ("nothing has been hit", ann(blow(power="damage")), ann(blow(power="self.lost_hp"))),
    ("a chance of 1%", gives(loses_turn=1), gives(loses_turn=10)),
    (
        "cannot be beaten",
        ann(traits({"untargetable": True})),
        ann(traits({"untargetable": True, "if": "allies > 0"})),
    ),
    (
        "put this before it",
        ann(on("would_hurt", {"cancel": True}, {"heal": "damage"})),
        ann(on("would_hurt", {"heal": "damage"}, {"cancel": True})),
    ),
    ("its own user", ann(on("targeted", SEAR)), ann(on("targeted", SEAR | {"to": "target"}))),
    ("`act` goes to the foe", ann(trick({"act": 1})), ann(trick({"break": True}))),
    (
        "`heal` goes to the foe",
        ann(trick({"one_of": [[SEAR], [HI, {"one_of": [[{"heal": 5}], []]}]]})),
        ann(trick({"one_of": [[SEAR], [{"one_of": [[{"heal": 5}], []], "to": "self"}]]})),
    ),
    ("only one", ann(trick({"one_of": [[SEAR, HI]]})), ann(trick({"one_of": [SEAR, HI]}))),
    (
        "more than 1 stack",
        ann(blow(inflicts={"status": "Sleep", "stacks": 2})),
        ann(blow(inflicts={"status": "Bleed", "stacks": 2})),
    ),
    ("`group: good`", gives(rolls="best"), gives(rolls="worst")),
    ("an earlier goal", goals("Orc.down", "orc.down"), goals("Orc.down", "Imp.down")),
]


@pytest.mark.parametrize(("words", "slip", "meant"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_slip_draws_one_warning_and_what_was_meant_draws_none(words, slip, meant):
    (warning,) = warnings(**slip)
    assert words in warning
    assert warnings(**meant) == []


def test_a_side_that_is_all_absent_loses_at_once():
    late = {"arrives": "round >= 2"}
    assert ["loses at once" in text for text in warnings(orc=late, imp=late)] == [True, True]


def test_a_chain_of_waves_is_sure_to_come():
    def waves(last):
        enemies = [
            "Goblin",
            {"use": "Wolf", "arrives": "Goblin.down"},
            {"use": "Ogre", "arrives": last},
        ]
        return warnings(enemies=enemies)

    assert waves("Wolf.down") == []
    assert "so Ogre comes at once" in waves("Wolf.hp < 50%")[0]


def test_what_is_bundled_or_generated_draws_no_warning():
    found = [lint_encounter(load_encounter(name)) for name in bundled_encounters()]
    assert not any(found)
    made = [generate_homemade(seed, kind, "psy") for kind in KINDS for seed in range(4)]
    assert not any(map(lint_encounter, made))


@pytest.mark.parametrize(
    ("keys", "hint"),
    [
        (rite({"heals": 5}), "heal"),
        (rite({"damage": 5}), "hurt"),
        (rite({"hurt": 5, "target": "foes"}), "to"),
        (rite({"hurt": 5, "to": "enemies"}), "foes"),
        (rite({"modify": {"armor": 1, "duration": 2}}), "turns"),
        (rite({"inflict": "Slep"}), "Sleep"),
        (on("death", HI), "down"),
        (on("on hit", HI), "hit"),
        (traits({"weakness": "fire"}), "takes"),
        (traits({"forbids": "spells"}), "cast"),
        (blow(cooldwon=2), "cooldown"),
        (blow(cd=2), "cooldown"),
        (blow(requires="self.health < 5"), "hp"),
        (blow(target="all enemies"), "foes"),
    ],
)
def test_a_near_miss_gets_a_hint(keys, hint):
    with pytest.raises(InputError, match=re.escape(f"Did you mean '{hint}'?")):
        encounter(keys)
