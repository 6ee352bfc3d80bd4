from pathlib import Path

import pytest
from scenes import BOLT, SLIP, Scene, duel, fighter, hexing

from foecraft.agents.advice import morale, rank
from foecraft.agents.personas import check_personas
from foecraft.agents.registry import make_player
from foecraft.agents.styles.persona_file import bundled_personas
from foecraft.rules.errors import InputError
from foecraft.rules.fight import Fight
from foecraft.rules.loading import bundled_encounters, load_encounter

ZEALOT = Path(__file__).parents[1] / "formats" / "persona-1.yaml"
HEAL = {"name": "Heal", "heals": 0}
SWEEP = {"name": "Sweep", "power": -8, "target": "foes"}
VANISH = {"name": "Vanish", "hides": True}
WALL = {"interactions": [{"name": "Wall", "cover": 20}]}
PIT = {
    "hazards": [{"name": "Pit", "damage": "1d4", "escape": {"stat": "spd", "grade": "easy"}}],
    "interactions": [{"name": "Shove", "hazard": "Pit"}],
}


def band(ann=None, bo=None, orc=None, imp=None, more=(), **keys):
    """Ann acts, beside Bo, against Orc and a slightly hurt Imp."""
    party = [fighter("Ann", **ann or {}), fighter("Bo", **bo or {})]
    foes = [fighter("Orc", **orc or {}), fighter("Imp", **{"hp": 80} | (imp or {})), *more]
    return Scene(party, foes, **keys)


def alone(hp, foes=1):
    return Scene([fighter("Ann", hp=hp)], [fighter("Orc", count=foes)])


RULES = {
    "berserker": [
        (lambda: band({"skills": [SWEEP]}, more=[fighter("Ogre")]), "Sweep"),
        (lambda: band(imp={"hp": 74}), "Sword on Imp"),
        (lambda: band({"hp": 5, "spells": [HEAL]}, orc={"armor": 12}), "Sword on Orc"),
    ],
    "controller": [
        (lambda: band({"spells": [{"name": "Call", "summons": "Giant Rat"}]}), "Call"),
        (
            lambda: band(
                {"spells": [hexing("burn", "light")]}, orc={"statuses": {"burn": "light"}}
            ),
            "Hex on Imp",
        ),
        (lambda: band(imp={"hp": 50}, field=PIT), "Shove on Orc"),
    ],
    "coward": [
        (lambda: band({"hp": 49, "spells": [HEAL]}, {"hp": 5}), "Heal on Ann"),
        (lambda: band({"hp": 49, "skills": [VANISH]}), "Vanish"),
        (lambda: band({"hp": 34}), "Evade"),
        (lambda: band(field=WALL), "Wall"),
        (lambda: band(imp={"armor": 12}), "Sword on Imp"),
    ],
    "healer": [
        (lambda: band({"spells": [{"name": "Raise", "revives": 30}]}, {"hp": 0}), "Raise on Bo"),
        (lambda: band({"spells": [HEAL]}, {"hp": 49}, imp={"hp": 1}), "Heal on Bo"),
        (
            lambda: band(
                {"spells": [{"name": "Cure", "cures": "all"}]}, {"statuses": {"poison": "light"}}
            ),
            "Cure on Bo",
        ),
    ],
    "hunter": [
        (
            lambda: band({"skills": [{"name": "Track", "reveals": True}]}, orc={"invisible": True}),
            "Track",
        ),
        (lambda: band(imp={"armor": 12}), "Sword on Imp"),
    ],
    "mindless": [(lambda: band(imp={"hp": 1}), "Sword on Orc")],
    "protector": [
        (lambda: duel({"skills": [SLIP]}).do("Hold").do("Sword on Ann"), "Slip"),
        (lambda: band(bo={"hp": 39}), "Guard Bo"),
    ],
    "sniper": [
        (lambda: band(field=WALL), "Wall"),
        (lambda: band({"invisible": True}), "Tension"),
        (lambda: band({"spells": [BOLT]}, imp={"hp": 39, "magic_resist": 9}), "Bolt on Imp"),
    ],
    "tactician": [],
}
QUALMS = {
    "controller": [(lambda: alone(24), "flee")],
    "coward": [(lambda: alone(100, 2), "surrender"), (lambda: band({"hp": 34}), "flee")],
    "healer": [(lambda: alone(49), "surrender")],
    "hunter": [(lambda: alone(24), "flee"), (lambda: alone(59, 3), "flee")],
    "protector": [(lambda: alone(24), "surrender")],
    "sniper": [(lambda: alone(49), "flee")],
    "tactician": [(lambda: alone(24, 3), "surrender")],
}


def every(part):
    personas = bundled_personas().items()
    return [(name, at) for name, one in personas for at in range(len(getattr(one, part)))]


@pytest.mark.parametrize(("name", "at"), every("rules"))
def test_each_rule_of_each_persona_fires(choice, name, at):
    make, expected = RULES[name][at]
    scene = make()
    assert choice(name, scene) == expected
    assert rank(make_player(name), scene.fight)[0].reason.endswith(
        bundled_personas()[name].rules[at].why
    )


@pytest.mark.parametrize(("name", "at"), every("morale"))
def test_each_qualm_of_each_persona_is_raised(name, at):
    make, expected = QUALMS[name][at]
    suggestion = morale(make_player(name), make().fight, "ann")
    assert suggestion.action == expected
    assert suggestion.reason.endswith(bundled_personas()[name].morale[at].why)


@pytest.mark.parametrize("name", bundled_personas())
def test_nobody_wavers_while_unhurt_and_among_friends(name):
    assert morale(make_player(name), band().fight, "ann") is None


def test_morale_is_read_for_anyone_standing_and_from_their_own_persona():
    hurt = {"hp": 10, "persona": "coward"}
    fight = band(bo=hurt | {"hp": 0}, orc=hurt, imp=hurt | {"persona": "berserker"}).fight
    auto = make_player("auto@sharp")
    assert morale(auto, fight, "orc").reason.startswith(
        "Orc is at 10 of 100, with 2 standing against 1. Coward:"
    )
    assert morale(auto, fight, "imp") is morale(auto, fight, "bo") is None
    assert morale(make_player("greedy"), fight, "orc") is None
    with pytest.raises(InputError, match="Did you mean 'orc'"):
        morale(auto, fight, "orcs")


def test_a_purpose_is_never_served_in_vain(choice):
    hexer = {"spells": [hexing("burn", "light")]}
    immune = {"immune": "burn"}
    assert choice("controller", band(hexer, orc=immune, imp=immune)).startswith("Sword")


def test_auto_takes_tactics_then_the_persona_then_the_tactician(choice):
    rules = [{"if": "self.hp < 50%", "do": "block"}]
    own = {"tactics": rules, "persona": "Mindless"}
    assert choice("auto", band(own | {"hp": 49}, imp={"hp": 1})) == "Block"
    assert choice("auto", band(own, imp={"hp": 1})) == "Sword on Orc"
    assert choice("auto", band({"tactics": rules}, imp={"hp": 1})) == "Sword on Imp"


def test_a_named_persona_overrules_the_file(choice):
    own = {"tactics": [{"do": "block"}], "persona": "mindless"}
    assert choice("hunter", band(own)) == "Sword on Imp"


def test_a_users_persona_plays_as_an_agent_and_from_a_combatant(choice, monkeypatch):
    monkeypatch.chdir(ZEALOT.parent)
    assert choice(ZEALOT, band(imp={"hp": 1})) == "Sword on Orc"
    scene = band({"hp": 29, "spells": [HEAL], "persona": ZEALOT.name}, imp={"hp": 1})
    assert choice("auto", scene) == "Heal on Ann"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules: [{do: strik}]", "line 2.*Did you mean 'strike'"),
        ("rules: [{if: self.mana, do: heal}]", "unknown quantity 'mana'"),
        ("weights: {blok: 2}", "Did you mean 'block'"),
        ("weights: {block: -1}", "at least 0"),
        ("weights: {block: lots}", "must be a number"),
        ("morale: [{do: attack}]", "Choose from: flee, surrender"),
        ("morale: [{if: target.hp < 5, do: flee}]", "'flee' has no target"),
    ],
)
def test_a_faulty_persona_is_refused_with_its_cause(tmp_path, text, cause):
    (path := tmp_path / "odd.yaml").write_text(f"persona: Odd\n{text}")
    with pytest.raises(InputError, match=cause):
        make_player(path)


def test_a_persona_without_its_name_is_not_taken_for_a_tactics_file(tmp_path):
    (path := tmp_path / "odd.yaml").write_text("rules: [{do: strike}]")
    with pytest.raises(InputError, match="persona: is missing"):
        make_player(path)


def test_personas_keep_their_character_in_psy(choice):
    def psy(name, **keys):
        return {"name": name, "physical": 3, "mental": 3} | keys

    powers = [{"name": "Dread", "level": 1, "targets": "mind"}]
    sides = {"party": [psy("Ann", powers=powers)], "enemies": [psy("Orc"), psy("Imp", injuries=2)]}
    fight = Fight({"ruleset": "psy"} | sides)
    assert choice("tactician", fight) == choice("coward", fight) == "Strength on Imp"
    assert choice("mindless", fight) == "Strength on Orc"
    assert choice("sniper", fight) == "Dread on Imp"


def test_bundled_encounters_name_only_known_personas():
    named = set()
    for name in bundled_encounters():
        check_personas(encounter := load_encounter(name))
        named |= {member.combatant.persona for member in encounter.roster()}
    assert len(named & set(bundled_personas())) >= 6


def test_a_persona_file_is_found_beside_its_encounter_from_any_folder(tmp_path, monkeypatch):
    (home := tmp_path / ("long  name " * 9).strip()).mkdir()
    (home / "grim.yaml").write_text("persona: Grim\nrules: [{do: hold}]")
    lair = "ruleset: tension\nparty: [Goblin]\nenemies: [{use: Wolf, persona: grim.yaml}]"
    (home / "lair.yaml").write_text(lair)
    (tmp_path / "grim.yaml").write_text("persona: Decoy")
    monkeypatch.chdir(tmp_path)
    saved = Fight(Path(home.name) / "lair.yaml").to_json()
    monkeypatch.chdir(home.parent.parent)
    assert make_player("auto").persona_of(Fight.from_json(saved).setup, 1).persona == "Grim"


def test_a_persona_reads_the_same_as_people_type_it(tmp_path):
    typed = ZEALOT.read_text().replace("block", "Block").replace("do: strike", "Do: STRIKE")
    text = "\ufeffMy zealot\n\n" + typed.replace("persona:", "Persona:")
    (path := tmp_path / "Zealot.YML").write_bytes(text.replace("\n", "\r\n").encode())
    persona, clean = make_player(path).persona, make_player(ZEALOT).persona
    assert (persona.persona, persona.weights) == ("Zealot", {"block": 0, "boost": 2})
    assert [rule.verb for rule in persona.rules] == ["heal", "strike"]
    assert persona.morale == clean.morale
