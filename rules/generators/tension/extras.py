"""What `whole_language` adds: weapon skills, dice, saves, reactions and extra turns."""

from .passives import Invention
from .statuses import ELEMENTS, Data, Setting, on


def skill(setting: Setting) -> Invention:
    options = _weapon_skills(setting) | _saves(setting) | _gifts(setting)
    name, invention = setting.chance.pick(list(options.items()))
    return invention._replace(keys={"name": name} | invention.keys)


def passive(setting: Setting) -> Invention:
    blows, percent = setting.blows, setting.percent
    element = setting.chance.pick(ELEMENTS)
    endure = on("would_hurt", {"change": "self.hp - 1"}, only_if="damage >= self.hp", uses=1)
    cap = on("would_hurt", {"change": f"min(damage, {blows(90, 120)})"})
    absorb = on("would_hurt", {"heal": "damage"}, {"cancel": True}, by=element)
    share = on(
        "would_hurt",
        {"hurt": "damage / 3", "to": "self"},
        {"change": "damage - damage / 3"},
        of="ally",
    )
    dodge = on("targeted", {"cancel": True}, chance=setting.chance.between(12, 28))
    brace = on("targeted", {"hurt": _dice(blows(15, 30)), "to": "target"}, by="melee")
    blight = on("would_heal", {"change": f"{percent(25, 50)}% of damage"}, of="foe")
    options = {
        "Endure": Invention(endure, toughness=1.15),
        "Unyielding": Invention(cap, toughness=1.1),
        "Absorption": Invention(absorb, toughness=1.1),
        "Martyr": Invention(share),
        "Evasive": Invention(dodge, toughness=1.25),
        "Braced": Invention(brace, 1.2),
        "Blight": Invention(blight, 1.05),
        "Momentum": Invention(on("kill", {"act": 1}), 1.15),
        "Pack Hunter": Invention({"if": "allies > 0", "rolls": "best"}, 1.15),
        "Displaced": Invention({"if": "self.hp > 50%", "rolled_against": "worst"}, toughness=1.1),
        "Sheltered": Invention({"if": "round < 3 and allies > 0", "untargetable": True}, 1.05),
    }
    name, invention = setting.chance.pick(list(options.items()))
    return invention._replace(keys={"name": name} | invention.keys)


def roll_for_more(setting: Setting, scene: Data) -> Data:
    """The scene with dice in some combatants' HP, and perhaps in the order."""
    chance = setting.chance

    def rolled(keys: Data) -> Data:
        pairs = min(5, keys["max_hp"] // 21)
        has_dice = pairs and chance.percent(30)
        return (
            keys | {"max_hp": f"{2 * pairs}d6 + {keys['max_hp'] - 7 * pairs}"} if has_dice else keys
        )

    is_mirror = scene["party"] == scene["enemies"]
    enemies = [rolled(keys) for keys in scene["enemies"]]
    order = {"order": chance.pick(("1d20 + self.dex", "self.spd + 2d6"))}
    house = order | {"order_once": chance.percent(50)} if chance.percent(30) else {}
    party = enemies if is_mirror else scene["party"]
    return scene | {"party": party, "enemies": enemies, "house_rules": house}


def _dice(mean: int) -> str:
    return f"{max(1, round(mean / 3.5))}d6"


def _limit(setting: Setting) -> Data:
    chance = setting.chance
    recharge = {"recharge": chance.pick((17, 33, 50))}
    return chance.pick((recharge, {"cooldown": 3}, {"uses": 1, "per": "fight"}))


def _check(setting: Setting) -> Data:
    """One that about half of those at this level pass."""
    stat = setting.chance.pick(("body", "mind", "dex", "wis"))
    return {"stat": stat, "against": 10 + 2 * setting.level + setting.chance.between(10, 15)}


def _weapon_skills(setting: Setting) -> dict[str, Invention]:
    blows, limit = setting.blows, _limit(setting)
    gashed = {"name": "Gashed", "stacks": 5, "turns": 3}
    gashed |= on("turn_end", {"hurt": f"{setting.blow // 8} * self.Gashed"})
    whims = [[{"inflict": "burn"}], [{"hurt": _dice(blows(50, 80))}], [{"dispel": True}]]
    weak = "target.hp < self.hp or not target.acted"
    shapes: dict[str, tuple[Data, float]] = {
        "Twin Cut": ({"hits": 2, "deals": {"all": setting.times(70, 90)}}, 1.15),
        "Barrage": ({"hits": "1d3 + 1", "accuracy": -setting.chance.between(18, 32)}, 1.3),
        "Smite": ({"power": _dice(blows(50, 80)), "element": setting.chance.pick(ELEMENTS)}, 1.2),
        "Opening": ({"power": f"{blows(30, 50)} + self.level / 2", "requires": weak}, 1.15),
        "Quick Jab": ({"free": True, "deals": {"all": "50%"}}, 1.15),
        "Gash": ({"inflicts": {"status": gashed, "stacks": "1d3"}}, 1.15),
        "Crush": ({"modifies": {"armor": "-25% of target.armor"}, "on_hit": {"break": True}}, 1.1),
        "Wild Swing": ({"on_hit": {"one_of": whims}}, 1.1),
    }
    return {
        name: Invention({"with": "weapon"} | keys | limit, offence)
        for name, (keys, offence) in shapes.items()
    }


def _saves(setting: Setting) -> dict[str, Invention]:
    save, limit = _check(setting), _limit(setting)
    lasting = {"shake_off": {"stat": "body", "against": 21 + 2 * setting.level}}
    numb = {"name": "Numb", "loses_turn": 40, "rolls": "worst"} | lasting
    held = {"name": "Held", "forbids": "all", "turns": 2, "ends_on": "source_down"}
    held |= {"rolled_against": "best"} | lasting
    breath = {"power": _dice(setting.blows(70, 100)), "stat": "none", "damage": "pure"}
    breath |= {"target": "foes", "element": setting.chance.pick(ELEMENTS)}
    seize = {"inflicts": held, "requires": "no foe.Held", "save": save}
    return {
        "Breath": Invention(breath | {"save": save | {"halves": True}} | limit, 1.3),
        "Numbing Cloud": Invention(
            {"target": "foes", "inflicts": numb, "save": save} | limit, 1, 1.1
        ),
        "Seize": Invention(seize | limit, toughness=1.1),
    }


def _gifts(setting: Setting) -> dict[str, Invention]:
    limit = _limit(setting)
    dive = {"name": "Dive", "with": "weapon", "deals": {"all": "250%"}}
    aloft = {"name": "Aloft", "group": "good", "turns": 1, "untargetable": True, "grants": dive}
    aloft |= {"immune": "stun", "resists": "mental"}
    mend = {"target": "self", "heals": _dice(setting.blows(30, 50)), "free": True}
    return {
        "Command": Invention({"target": "ally", "on_hit": {"act": 2}} | limit, 1.25),
        "Leap": Invention({"target": "self", "inflicts": aloft} | limit, 1.1, 1.1),
        "Second Wind": Invention(mend | limit, toughness=1.3),
    }
