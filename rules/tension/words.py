"""Tension's closed vocabularies. The engine numbers each in this order."""

STATS = ("body", "mind", "dex", "wis", "spd", "cha")
ATTRIBUTES = (*STATS, "armor", "magic_resist", "power", "accuracy", "crit")
STATUSES = ("stun", "shock", "burn", "poison", "dim", "illusion", "charm")
GROUPS = {"physical": STATUSES[:4], "mental": STATUSES[4:], "all": STATUSES}
DEGREES = ("none", "light", "normal", "severe")
DAMAGE_TYPES = ("physical", "magical", "hybrid")
TARGETS = ("foe", "foes", "attacker", "ally", "allies", "self", "fallen")
GRADES = ("simple", "easy", "average", "trained", "challenging", "heroic", "legendary", "godly")
QUANTITIES = (
    *("hp", "tension", "charges", "actions", "blocking", "evading", "guarded", "hidden"),
    *("cover", "hazard", "boosted", "afflicted"),
    *STATUSES,
    *ATTRIBUTES[:8],
)


def statuses_in(words: tuple[str, ...]) -> set[str]:
    """The statuses that a list of statuses and groups covers."""
    return {status for word in words for status in GROUPS.get(word, (word,))}
