"""What a character has between fights, as the engine plays it."""

from pathlib import Path

import pytest
from meanings import basic

from foecraft.rules.fight import Fight
from foecraft.rules.files.library import Library
from foecraft.rules.files.markup import STYLES
from foecraft.rules.tension.characters import parse_sheet, read_sheet, rest, write_sheet
from foecraft.rules.tension.characters.recovery import cure
from foecraft.rules.tension.passives import Proficiency
from foecraft.rules.tension.words import STATS, statuses_in

GRANTS = [
    (name, level, grant)
    for name in Library("tension").names("proficiencies")
    for level, grant in enumerate(Proficiency.named(name).grants, 1)
]
SKILLS = [pytest.param(n, at, g.skill, id=f"{n} {at}") for n, at, g in GRANTS if g.skill]
PASSIVES = [pytest.param(n, at, g.passive, id=f"{n} {at}") for n, at, g in GRANTS if g.passive]
WEAPONS = {"longsword": "Longsword", "axe": "Battleaxe", "mace": "Club", "spear": "Spear"}
WEAPONS |= {"dagger": "Dagger", "bow": "Sling", "ranged": "Sling"}


def one(name, spd, **keys):
    return {"name": name, "stats": dict.fromkeys(STATS, 20) | {"spd": spd}, "max_hp": 999, **keys}


def student(proficiency, level, **keys):
    return one("Hero", 20, proficiencies={"name": proficiency, "level": level}, **keys)


def begin(party, enemies, seed=0):
    return Fight({"ruleset": "tension", "party": party, "enemies": enemies}, seed)


def action(fight, name):
    return next((choice for choice in fight.actions() if choice.name == name), None)


def test_aria_hits_at_90_percent():
    aria = read_sheet(Path(__file__).parents[3] / "sheets" / "aria.txt").character
    fight = begin([aria], [one("Foe", 10)])
    assert fight.preview(action(fight, "Longsword")).chance == pytest.approx(0.9)


@pytest.mark.parametrize(("name", "level", "passive"), PASSIVES)
def test_every_passive_acts(name, level, passive):
    bonuses = passive.bonuses.given()
    statuses = statuses_in((*passive.resists, *passive.immune, *passive.recovers))
    assert bonuses or statuses
    scope = passive.applies_to[0] if passive.applies_to else None
    kit = {
        "weapon": WEAPONS.get(scope, "Club"),
        "spells": {"name": "Zap", "power": 1, "accuracy": 70},
        "skills": {"name": "Kick", "power": 1, "accuracy": 70},
    }
    blow = {"spells": "Zap", "skills": "Kick"}.get(scope, kit["weapon"])
    if bonuses:
        fights = [begin([student(name, n, **kit)], [one("Foe", 15)]) for n in (level - 1, level)]
        old, new = (fight.view().me.stats for fight in fights)
        weak, strong = (fight.preview(action(fight, blow)) for fight in fights)
        for key, bonus in bonuses.items():
            if key == "accuracy":
                assert strong.chance - weak.chance == pytest.approx(bonus / 100)
            elif key in ("power", "crit"):
                assert strong.damage > weak.damage
            else:
                assert new[key] - old[key] == bonus
    for status in statuses:
        shrugs = [shrugs_off(student(name, n), status) for n in (level - 1, level)]
        assert shrugs == [False, True]


def shrugs_off(hero, status):
    """Whether it ever resists or sheds a sure, light status that a foe keeps inflicting."""
    sting = {"name": "Sting", "accuracy": 200, "inflicts": {"status": status, "degree": "light"}}
    # With little WIS and Body, no roll is low enough to be resisted by stats alone.
    hero["stats"] |= {"wis": 0, "body": 1}
    fight = begin([hero], [one("Foe", 25, skills=sting)])
    for _ in range(30):
        events = fight.apply(action(fight, "Sting") or fight.actions()[0])
        if any(event.kind in ("resists", "recovers") for event in events):
            return True
    return False


@pytest.mark.parametrize(("name", "level", "skill"), SKILLS)
def test_every_skill_is_offered_from_its_level_and_does_its_work(name, level, skill):
    does = {
        "hits": skill.power is not None,
        "heals": basic(skill, "mend") is not None,
        "afflicts": basic(skill, "inflict"),
        "modifies": basic(skill, "modify"),
        "restores": basic(skill, "restore"),
        "hides": basic(skill, "hide"),
        "reveals": basic(skill, "reveal"),
        # Nobody here can hit, or miss, without it.
        "aimed": skill.makes_strike == "hit",
        "misses": skill.makes_strike == "miss",
    }
    due = {kind for kind, wanted in does.items() if wanted}
    assert skirmish(name, level - 1, skill, 0) is None
    seen = set()
    for seed in range(12):
        seen |= skirmish(name, level, skill, seed)
        if due <= seen:
            break
    assert due
    assert due <= seen


def skirmish(name, level, skill, seed):
    """The kinds of event that follow a use of the skill, or None if it is never offered."""
    hero = student(name, level, hp=500, charges=0, weapon={"name": "Stick", "accuracy": 0})
    hero["stats"]["spd"] = 60  # two actions, so that one is left for an interrupt
    sure = {"name": "Claw", "accuracy": 200}
    foes = [one("Foe", 12, weapon=sure), one("Lurker", 10, invisible=True)]
    fight = begin([hero, one("Friend", 11, hp=500)], foes, seed)
    victim = "friend" if skill.aim == "ally" else "hero"
    for _ in range(12):
        choices = {(choice.name, choice.target): choice for choice in fight.actions()}
        if use := action(fight, skill.name):
            events = fight.apply(use)
            while fight.view().reacting:
                events += fight.apply(fight.actions()[0])
            kinds = {"hits" if event.kind == "crits" else event.kind for event in events}
            if skill.makes_strike == "hit":
                return {"aimed"} if "hits" in kinds else set()
            own = {e.kind for e in events if e.what == skill.name}
            return kinds if own & {"hits", "crits"} else kinds - {"hits"}
        swing = choices.get(("Stick", "foe")) if skill.makes_strike == "hit" else None
        fight.apply(swing or choices.get(("Claw", victim)) or fight.actions()[0])
    return None


def test_tracking_a_hidden_foe_earns_skill_experience():
    fight = begin([student("Hunting", 1, skill_experience=4)], [one("Foe", 15, invisible=True)])
    fight.apply(action(fight, "Track"))
    assert fight.afterwards()["hero"].skill_experience == 5


@pytest.mark.parametrize("style", STYLES)
def test_wounds_and_spending_go_through_a_sheet_into_the_next_fight(style):
    hero = student("Command", 1, spells="Bolt", items="Potion x3")
    both = [{"status": "burn", "degree": "severe"}, {"status": "poison", "degree": "light"}]
    foe = one("Foe", 15, weapon={"name": "Fang", "power": 30, "accuracy": 100, "inflicts": both})
    fight = begin([hero], [foe])
    for name in ("Bolt", "Fang", "Potion", "Hold", "Rally"):
        fight.apply(action(fight, name))
    hp = fight.view().fighters["hero"].hp
    assert hp < 999 - 50 + 20

    weary, warnings = parse_sheet(write_sheet(fight.afterwards()["hero"], style))
    assert (weary, warnings) == (fight.afterwards()["hero"], ())
    later = begin([weary], [one("Foe", 30)]).view().fighters["hero"]
    assert (later.hp, later.charges, later.uses) == (hp, 20 // 3 - 1, {"Rally": 0, "Potion": 2})
    assert {k: v.degree for k, v in later.statuses.items()} == {"burn": "severe", "poison": "light"}

    fresh = begin([cure(rest(weary))], [one("Foe", 30)]).view().fighters["hero"]
    assert (fresh.hp, fresh.charges, fresh.statuses) == (999, 6, {})
    assert fresh.uses == {"Rally": 1, "Potion": 2}
