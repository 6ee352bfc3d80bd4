"""Invented passives, each with a guess at what it is worth."""

from typing import NamedTuple

from .statuses import ELEMENTS, TAGS, Data, Setting, on


class Invention(NamedTuple):
    keys: Data
    offence: float = 1.0
    """How many times as much damage its owner does with it."""
    toughness: float = 1.0
    """How many times as long its owner lasts."""


def passive(setting: Setting) -> Invention:
    chance = setting.chance
    if chance.percent(15):
        name, invention = _with_status(setting)
    else:
        name, invention = chance.pick([*_traits(setting).items(), *_triggers(setting).items()])
    return invention._replace(keys={"name": name} | invention.keys)


def _traits(setting: Setting) -> dict[str, Invention]:
    chance, blows, times = setting.chance, setting.blows, setting.times
    weak, strong = chance.shuffled(ELEMENTS)[:2]
    warded = chance.pick(("melee", "ranged", "spell", "physical", "magical"))
    dread = {"accuracy": -setting.percent(10, 15)}
    return {
        "Attuned": Invention({"takes": {weak: "200%", strong: times(10, 50)}}, toughness=0.95),
        "Resilient": Invention({"takes": {warded: times(50, 75)}}, toughness=1.2),
        "Bane": Invention({"deals": {chance.pick(TAGS): times(150, 200)}}, 1.1),
        "Reckless": Invention({"deals": {"all": "140%"}, "takes": {"all": "130%"}}, 1.4, 0.77),
        "Last Stand": Invention({"if": "self.hp < 50%", "deals": {"all": times(150, 200)}}, 1.15),
        "Unscathed": Invention({"if": "self.hp > 75%", "takes": {"all": "60%"}}, toughness=1.2),
        "Slow Start": Invention({"if": "round >= 4", "bonuses": {"actions": 1}}, 1.3),
        "Nimble": Invention({"bonuses": {"evasion": setting.percent(10, 20)}}, toughness=1.2),
        "Spell Turning": Invention({"if": "self.hp < 50%", "reflects": "spell"}, toughness=1.1),
        "Banner": Invention({"aura": "allies", "bonuses": {"power": blows(15, 25)}}, 1.35),
        "Bulwark": Invention({"aura": "allies", "takes": {"all": times(70, 85)}}, toughness=1.3),
        "Dread": Invention({"aura": "foes", "bonuses": dread}, toughness=1.3),
    }


def _triggers(setting: Setting) -> dict[str, Invention]:
    blows, percent = setting.blows, setting.percent
    jab = {"name": "Parting Cut", "power": blows(50, 70), "stat": "none", "damage": "pure"}
    riposte = {"strike": jab | {"accuracy": 80}, "to": "target"}
    thorns = {"hurt": f"1d4+{blows(10, 25)}", "to": "target"}
    blast = {"hurt": blows(40, 70), "to": "foes"}
    bolt = {"hurt": blows(40, 70), "to": "random foe"}
    grief = {"modify": {"power": blows(40, 60), "turns": 3}}
    ward, recovery = {"shield": blows(60, 110)}, {"heal": "30% of self.max_hp"}
    bequest = {"heal": blows(40, 70), "to": "allies"}
    return {
        "Spines": Invention(on("struck", thorns, by="melee"), 1.2),
        "Riposte": Invention(on("struck", riposte, chance=percent(40, 60)), 1.25),
        "Volatile": Invention(on("down", blast), 1.35),
        "Bequest": Invention(on("down", bequest), toughness=1.25),
        "Rebirth": Invention(on("down", {"revive": percent(30, 60)}, uses=1), toughness=1.4),
        "Regeneration": Invention(on("turn_start", {"heal": blows(15, 30)}), toughness=1.2),
        "Bloodlust": Invention(on("kill", {"heal": blows(60, 90)}, {"tension": 3}), 1.05, 1.1),
        "Grief": Invention(on("down", grief, of="ally"), 1.15),
        "Prepared": Invention(on("fight_start", ward), toughness=1.3),
        "Temper": Invention(on("hurt", {"tension": 1}), 1.1, 1.15),
        "Static": Invention(on("round_start", bolt, only_if="every 2 rounds"), 1.3),
        "Grit": Invention(on("hurt", recovery, only_if="self.hp < 35%", uses=1), toughness=1.2),
        "Soul Feast": Invention(on("down", {"heal": blows(40, 60)}, of="foe"), toughness=1.1),
    }


def _with_status(setting: Setting) -> tuple[str, Invention]:
    chance = setting.chance
    if chance.percent(50):
        curse = {"inflict": setting.harmful()["name"], "to": "target"}
        event = chance.pick(("hit", "struck"))
        return "Malice", Invention(on(event, curse, chance=setting.percent(25, 40)), 1.1, 1.1)
    gift = {"inflict": setting.good()["name"]}
    return "Blessing", Invention(on(chance.pick(("fight_start", "hurt")), gift, uses=1), 1.15, 1.15)
