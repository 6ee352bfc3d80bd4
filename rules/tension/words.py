"""Tension's closed vocabularies. The engine numbers each in this order."""

STATS = ("body", "mind", "dex", "wis", "spd", "cha")
ATTRIBUTES = (*STATS, "armor", "magic_resist", "power", "accuracy", "crit")
MODIFIABLE = (*ATTRIBUTES, "evasion", "actions")
STATUSES = ("stun", "shock", "burn", "poison", "dim", "illusion", "charm")
GROUPS = {"physical": STATUSES[:4], "mental": STATUSES[4:], "good": (), "all": STATUSES}
AILMENTS = ("paralysis", "confusion", "curse", "slow", "weakened", "dazed", "haste", "berserk")
"""Usual names of home-made statuses, which a cure may name though nobody in its fight gives one."""
DEGREES = ("none", "light", "normal", "severe")
DAMAGE_TYPES = ("physical", "magical", "hybrid", "pure")
TARGETS = ("foe", "foes", "attacker", "ally", "allies", "self", "fallen")
RECIPIENTS = ("target", "self", "source", "foes", "allies", "random_foe", "random_ally")
TRIGGER_EVENTS = (
    *("fight_start", "round_start", "turn_start", "turn_end"),
    *("hit", "struck", "hurt", "down", "kill"),
    *("targeted", "would_hurt", "would_heal"),
)
BEFORE_IT_LANDS = TRIGGER_EVENTS[-3:]
"""The events whose triggers run at once, and do not wait in the queue."""
ENDINGS = ("hurt", "struck", "hit", "reflect", "source_down")
"""The events that can end a home-made status."""
FORBIDDABLE = ("attack", "cast", "skill", "item", "equipment", "guard", "defend", "tension", "all")
GEAR_SLOTS = ("suit", "shield", "trinket")
GEAR_WORDS = {
    "suit": {"armor", "armour", "mail", "robe", "robes", "habit", "jerkin", "tunic", "vestments"},
    "shield": {"shield", "buckler", "targe"},
    "": {  # these are worn beside anything
        *("helm", "helmet", "cap", "hat", "hood", "mask", "circlet", "cloak", "cape", "belt"),
        *("gloves", "gauntlets", "bracers", "greaves", "boots", "ring", "amulet", "necklace"),
    },
}
GRADES = ("simple", "easy", "average", "trained", "challenging", "heroic", "legendary", "godly")
QUANTITIES = (
    *("hp", "tension", "charges", "actions", "blocking", "evading", "guarded", "hidden"),
    *("cover", "hazard", "boosted", "afflicted", "shield", "winding"),
    *("level", "acted"),
    *STATUSES,
    *ATTRIBUTES[:8],
)
RESERVED = tuple(word for word in QUANTITIES if word not in ("level", "acted"))
"""No status may have these names. The other two give way to a status or a tag of their name."""


def statuses_in(words: tuple[str, ...]) -> set[str]:
    """The statuses that a list of statuses and groups covers."""
    return {status for word in words for status in GROUPS.get(word, (word,))}
