"""Monsters made from a seed. Their stats follow the rules for characters."""

from typing import Any, NamedTuple

from ...errors import known_word
from ...seeds import Chance
from ..abilities import Skill, Spell
from ..combatant import TensionCombatant
from ..house import STANDARD, TensionRules
from ..passives import CharacterClass, Race
from ..words import STATUSES
from .heroes import bundled, raised


class Role(NamedTuple):
    """Lists are written with commas. Defences are percentages of what is usual for the level."""

    favours: str
    creatures: str
    attack: str
    armor: int
    magic_resist: int
    staples: str = ""  # one of these spells is always known
    spells: str = ""
    skills: str = ""


ROLES = {
    "brute": Role(
        *("body,spd,wis,dex", "Ogre,Boar,Troll,Minotaur", "Maul", 95, 75),
        skills="Power Strike,Cleave,Sunder,Second Wind,Counter",
    ),
    "sentinel": Role(
        *("body,wis,mind,dex", "Golem,Tortoise,Treant,Gargoyle", "Slam", 120, 95),
        skills="Shield Bash,Intercept,Counter,Rally,Second Wind",
    ),
    "skirmisher": Role(
        *("spd,body,dex,wis", "Wolf,Stalker,Panther,Raptor", "Bite", 85, 85),
        skills="Backstab,Perfect Evade,Vanish,Pocket Sand,Track",
    ),
    "archer": Role(
        *("dex,body,spd,wis", "Manticore,Harpy,Spitter,Centaur", "Barbs", 85, 85),
        skills="Aimed Shot,Pinning Shot,Volley,Perfect Aim,Track",
    ),
    "caster": Role(
        *("wis,mind,body,spd", "Wisp,Imp,Elemental,Lich", "Touch", 75, 115),
        staples="Bolt,Firebolt,Lightning,Stone Spike",
        spells="Fireball,Frost Lance,Thorn Lash,Venom Cloud,Siphon,Haste,Invisibility",
        skills="Meditate,Perfect Aim",
    ),
    "hexer": Role(
        *("wis,mind,body,cha", "Hag,Siren,Shade,Gazer", "Claws", 80, 110),
        staples="Bolt,Thorn Lash,Frost Lance",
        spells="Mind Fog,Mirage,Beguile,Lullaby,Dominate,Corrode,Slow,Siphon,Venom Cloud",
        skills="Feint,Perfect Evade",
    ),
    "shaman": Role(
        *("wis,mind,body,spd", "Shaman,Sprite,Acolyte,Totem", "Rod", 85, 100),
        staples="Heal,Heal,Greater Heal",
        spells="Smite,Bolt,Healing Rain,Cleanse,Revive,Barrier,Bless,Haste,True Sight",
        skills="Quick Heal,First Aid,Rally",
    ),
}
ELEMENTS = {"Ash": "fire", "Moss": "forest", "Tide": "water", "Cave": "earth", "Storm": "storm"}
STINGS = ("stun", "shock", "burn", "poison", "poison", "illusion", "dim")
D4S = ("none,none,none,light", "none,none,light,normal", "none,light,normal,severe")


def generate_monster(
    seed: int,
    level: int = 1,
    role: str | None = None,
    boss_for: int = 0,
    house: TensionRules = STANDARD,
) -> TensionCombatant:
    """The same arguments always give the same monster.

    `boss_for` is the size of a party that it should stand against alone: it gets more HP for each
    member, more abilities, and resistance to every status.
    """
    chance = Chance(f"monster {seed}")
    role = known_word(role, ROLES, "role") if role else chance.pick(tuple(ROLES))
    plan = ROLES[role]
    home = chance.pick(tuple(ELEMENTS))
    name = f"{home} {_one(plan.creatures, chance)}"
    build = CharacterClass.model_construct(name=role, favours=plan.favours.split(","))
    monster = raised(name, level, Race(name=name), build, chance, house)

    usual = 7 + 2 * level + level // 4  # near what a character of that level can afford to wear
    extra = 1 if boss_for else 0
    spells: list[Any] = []
    if plan.staples:
        known = [_one(plan.staples, chance), *chance.shuffled(plan.spells.split(","))]
        count = chance.between(2, 3) + min(2, level // 7) + extra
        spells = [bundled(Spell, spell) for spell in list(dict.fromkeys(known))[:count]]
        if level >= 4 and chance.percent(15):
            minion = generate_monster(chance.roll(10**9), level * 2 // 3, "skirmisher", 0, house)
            spells.append({"name": f"Call {minion.name}", "cost": 4, "summons": minion})
    count = chance.between(0, 2) + (level >= 10) + extra
    skills = chance.shuffled(plan.skills.split(","))[:count]
    return monster.changed(
        name=f"Elder {name}" if boss_for else name,
        race=None,
        character_class=None,
        funds=0,
        element=ELEMENTS[home],
        max_hp=monster.full_hp(house) * (1 + boss_for) // 2 if boss_for > 1 else None,
        armor=usual * (plan.armor + chance.between(-15, 15)) // 100,
        magic_resist=usual * (plan.magic_resist + chance.between(-15, 15)) // 100,
        weapon=_attack(plan, level, chance),
        spells=spells,
        skills=[bundled(Skill, skill) for skill in skills],
        **({"resists": "all"} if boss_for else _defences(chance)),
    )


def _one(listed: str, chance: Chance) -> str:
    return chance.pick(listed.split(","))


def _attack(plan: Role, level: int, chance: Chance) -> dict[str, Any]:
    heft = chance.between(0, 4)  # harder blows land less often
    attack: dict[str, Any] = {
        "name": plan.attack,
        "power": 1 + heft + level // 3 + (0 if plan.staples else chance.between(0, 2)),
        "accuracy": 95 - 5 * heft - 5 * chance.between(0, 1),
        "crit": 5 * chance.between(1, 3),
        "ranged": plan.favours.startswith("dex"),
        "damage": chance.pick(("physical",) * 6 + ("hybrid", "magical")),
    }
    if chance.percent(45):
        attack["inflicts"] = {"status": chance.pick(STINGS), "d4": _one_d4(level, chance)}
    elif chance.percent(10):
        attack["drains"] = chance.between(1, 2)
    return attack


def _one_d4(level: int, chance: Chance) -> list[str]:
    return [*chance.pick(D4S[: 2 if level < 5 else 3]).split(",")]


def _defences(chance: Chance) -> dict[str, Any]:
    group = chance.pick(("physical", "mental"))
    options = ({"resists": group}, {"immune": chance.pick(STATUSES)}, {"recovers": {group: 50}})
    return chance.pick(options) if chance.percent(45) else {}
