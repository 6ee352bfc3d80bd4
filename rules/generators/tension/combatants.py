"""Combatants with invented abilities, and rough estimates of their strength."""

from dataclasses import dataclass

from ...tension.words import STATS
from . import abilities, extras
from .passives import passive
from .statuses import ELEMENTS, TAGS, Data, Setting

# A role's attacking stat, its HP in ordinary hits as a percentage, and the abilities that it has.
ROLES = {
    "Warrior": ("body", 330, "strike strike"),
    "Guardian": ("body", 400, "curse support"),
    "Ranger": ("dex", 270, "strike curse"),
    "Mage": ("wis", 240, "strike strike curse"),
    "Witch": ("wis", 260, "strike curse curse"),
    "Priest": ("wis", 280, "strike support support"),
    "Brute": ("body", 350, "strike"),
}
FIGHT_TURNS = 4
"""How many turns a combatant can expect, over which its limited abilities are spread."""


@dataclass
class UnfinishedCombatant:
    """A combatant's entry in a file, while its HP is still being settled."""

    keys: Data
    offence: float
    """The HP that it takes from foes in a round."""
    toughness: float
    """The damage that it takes to remove one of its HP."""

    @property
    def endurance(self) -> float:
        return self.keys["max_hp"] * self.toughness

    def scale_hp(self, factor: float) -> None:
        self.keys["max_hp"] = min(9_999, max(1, round(self.keys["max_hp"] * factor)))


def team(setting: Setting, size: int, foes: int, might: int = 100) -> list[UnfinishedCombatant]:
    """Combatants of different names. `might` is a percentage of the usual damage."""
    return [combatant(setting, foes, might) for _ in range(size)]


def combatant(
    setting: Setting, foes: int, might: int = 100, strikes: int = 0
) -> UnfinishedCombatant:
    """One who will face so many foes, with so many more `strikes` than its role has."""
    chance, level = setting.chance, setting.level
    role = chance.pick(list(ROLES))
    stat, hp, kinds = ROLES[role]
    defence = _usual_defence(level)
    stats = {name: (10 + 2 * level) * chance.between(80, 120) // 100 for name in STATS}
    stats[stat] = defence + setting.blow * might * chance.between(70, 85) // 10_000
    stats["mind"] = max(stats["mind"], stats["wis"]) if stat == "wis" else stats["mind"]
    power = setting.blows(15, 35) * might // 100
    keys: Data = {"name": setting.free_name(role), "level": level, "stats": stats}
    keys["max_hp"] = setting.blow * hp * chance.between(85, 115) // 10_000
    keys["armor"] = defence + setting.blow * chance.between(-15, 15) // 100
    keys["magic_resist"] = defence + setting.blow * chance.between(-15, 15) // 100
    keys["weapon"] = _weapon(setting, stat, power)
    keys |= _abilities(setting, [*kinds.split(), *["strike"] * strikes], stat, power)
    keys |= {"tags": [chance.pick(TAGS)]} if chance.percent(50) else {}
    keys |= {"element": chance.pick(ELEMENTS)} if chance.percent(20) else {}
    keys |= {"resists": chance.pick(("all", "mental"))} if chance.percent(15) else {}
    if chance.percent(25):
        keys["items"] = [{"name": "Tonic", "heals": setting.blows(90, 130)}]

    candidate = UnfinishedCombatant(keys, _offence(keys, stats[stat] - defence, foes), 1.0)
    inventions = [passive(setting) for _ in range(chance.pick((0, 1, 1, 1, 2)))]
    inventions = list({invention.keys["name"]: invention for invention in inventions}.values())
    keys["passives"] = [invention.keys for invention in inventions]
    if setting.whole_language:
        for shelf, invent in (("skills", extras.skill), ("passives", extras.passive)):
            inventions.append(invent(setting))
            keys.setdefault(shelf, []).append(inventions[-1].keys)
    for invention in inventions:
        candidate.offence *= invention.offence
        candidate.toughness *= invention.toughness
    return candidate


def _usual_defence(level: int) -> int:
    return 7 + 2 * level + level // 4


def _weapon(setting: Setting, stat: str, power: int) -> Data:
    chance = setting.chance
    weapons: dict[str, Data] = {
        "body": {"name": chance.pick(("Blade", "Maul", "Claws"))},
        "dex": {"name": "Bow", "ranged": True},
        "wis": {"name": "Wand", "stat": "wis", "damage": "magical"},
    }
    odds = {"accuracy": setting.percent(75, 95), "crit": setting.percent(0, 15)}
    weaker = setting.blows(20, 30) if stat == "wis" else 0
    weapon = weapons[stat] | odds | {"power": power - weaker}
    return weapon | (abilities.rider(setting)[1] if chance.percent(25) else {})


def _abilities(setting: Setting, kinds: list[str], stat: str, power: int) -> Data:
    spell = stat == "wis"
    makers = {
        "strike": lambda: abilities.strike(setting, power, spell) | {"ranged": stat == "dex"},
        "curse": lambda: abilities.curse(setting),
        "support": lambda: abilities.support(setting),
    }
    made = [makers[kind]() for kind in kinds]
    return {"spells" if spell else "skills": list({one["name"]: one for one in made}.values())}


def _offence(keys: Data, edge: int, foes: int) -> float:
    """Its damage in a round, if it uses its best strikes as often as it can.

    `edge` is its attacking stat less the usual defence.
    """

    def damage(ability: Data) -> float:
        hit = max(0, ability["power"] + (0 if ability.get("stat") == "none" else edge))
        targets = foes if ability.get("target") == "foes" else ability.get("max_targets", 1)
        standing = 1 + 0.7 * (min(targets, foes) - 1)
        extra = (1.15 if "on_hit" in ability else 1) * (1 + ability.get("crit", 0) / 60)
        strikes = ability.get("hits", 1) * standing * ability["accuracy"] / 100
        return hit * strikes * extra / (1 + ability.get("windup", 0))

    def share_of_turns(ability: Data) -> float:
        ready = (1 + ability.get("windup", 0)) / (1 + ability.get("cooldown", 0))
        casts = keys["stats"]["mind"] // 3 // ability.get("cost", 1) if "spells" in keys else 99
        uses = min(casts, ability.get("uses", 99)) / FIGHT_TURNS
        return min(ready, uses) * (0.4 if "requires" in ability else 1)

    strikes = [one for one in keys.get("spells") or keys["skills"] if "power" in one]
    total, left, plain = 0.0, 1.0, damage(keys["weapon"])
    for ability in sorted(strikes, key=damage, reverse=True):
        share = min(left, share_of_turns(ability))
        total, left = total + share * max(plain, damage(ability)), left - share
    return total + left * plain
