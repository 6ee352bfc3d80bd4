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
STRIKE_KINDS = (*DAMAGE_TYPES, "melee", "ranged", "spell", "all")
TARGETS = ("foe", "foes", "attacker", "ally", "allies", "self", "fallen")
RECIPIENTS = (
    *("target", "self", "source", "other", "same", "rest"),
    *("everyone", "foes", "allies", "random_foe", "random_ally"),
)
FOLLOWING = ("same", "rest")
"""The recipients that speak of an earlier effect's."""
PICKS = ("random", "lowest", "highest")
TRIGGER_EVENTS = (
    *("fight_start", "round_start", "turn_start", "turn_end"),
    *("hit", "struck", "hurt", "down", "kill"),
    *("targeted", "would_hurt", "would_heal"),
    *("round_end", "would_act", "acts", "miss", "missed", "healed", "would_lose_hp", "arrives"),
    *("would_get_status", "gets_status", "loses_status", "expires", "rolled"),
)
TIMED_EVENTS = (*TRIGGER_EVENTS[:4], "round_end")
CHANGEABLE = ("would_hurt", "would_heal", "would_lose_hp", "would_get_status", "rolled")
"""The events that have a number which is about to land."""
AT_ONCE_EVENTS = ("targeted", "would_act", *CHANGEABLE)
"""Their triggers do not wait in the queue."""
ABOUT_TO_LAND = {
    **{"targeted": "strike", "rolled": "roll", "would_hurt": "damage", "would_lose_hp": "damage"},
    **{"would_heal": "healing", "would_get_status": "status"},
}
"""What the log calls that which a trigger changes or cancels."""
LISTENERS = ("ally", "foe", "anyone", "source", "target")
"""Whose event a trigger may listen for, besides its owner's."""
SETTABLE = ("hp", "max_hp", "shield", "tension", "charges", "actions")
FACTS = ("cost", "paid", "id", "element", "roll")
"""The numbers of an `action`."""
ACTION_WORDS = (
    *("attack", "cast", "skill", "equipment", "item", "guard", "block", "evade", "tension"),
    *("escape", "interact", "defend", "weapon", "strike", "damaging", "healing", "harmful"),
    *("helpful", "area", "single", "free", "interrupt", "save", "crit", "miss", "hazard"),
    *("ailment", "physical_status", "mental_status", "good_status"),
)
"""What an action or a loss of HP may be known by, besides names, elements and kinds of strike."""
ENDINGS = ("hurt", "struck", "hit", "reflect", "source_down")
"""The events that can end a home-made status."""
FORBIDDABLE = ("attack", "cast", "skill", "item", "equipment", "guard", "defend", "tension", "all")
SWORDS = ("sword", "blade", "sabre", "saber", "katana", "rapier", "cutlass", "scimitar", "claymore")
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
_YIELDING = ("level", "acted", "id", "weapon_power")
QUANTITIES = (
    *("hp", "tension", "charges", "actions", "blocking", "evading", "guarded", "hidden"),
    *("cover", "hazard", "boosted", "afflicted", "shield", "winding"),
    *_YIELDING,
    *STATUSES,
    *ATTRIBUTES[:8],
)
RESERVED = tuple(word for word in QUANTITIES if word not in _YIELDING)
"""No status may have these names. The others give way to a status or a tag of their name."""


def statuses_in(words: tuple[str, ...]) -> set[str]:
    """The statuses that a list of statuses and groups covers."""
    return {status for word in words for status in GROUPS.get(word, (word,))}
