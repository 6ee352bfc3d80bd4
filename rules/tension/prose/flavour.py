"""Tells words that only describe from words that may be a rule, among those that were not read.

Neither kind is played, and both are warned of. After a description the rest is played, so any
doubt goes the other way. The word lists are in `configs/wording/tension/description.yaml`.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...phrases.grammar import words_of
from ...phrases.tokens import NUMBER_WORDS
from .parts import TRAITS, Part
from .vocabulary import REASONS, SOFT, TAGS, wording

_WRITTEN = wording("description")
_TERMS, _LIMITS, _DOUBTS, _SETTINGS, _PLACES, _HARMLESS, _PROPERTIES = (
    words_of(_WRITTEN[key])
    for key in ("terms", "limits", "doubts", "settings", "places", "harmless_verbs", "properties")
)
FOES, FRIENDS, CROWDS, BLOWS, CIRCUMSTANCES = (
    words_of(_WRITTEN[key]) for key in ("foes", "friends", "crowds", "blows", "circumstances")
)
AREAS, SEVERAL, STRIKES = (words_of(_WRITTEN[key]) for key in ("areas", "several", "strikes"))
_TOPICS = [(set(topics.split()), words_of(words)) for topics, words in _WRITTEN["topics"].items()]
_OF_A_TOPIC = frozenset().union(*(words for _, words in _TOPICS))
_IDIOMS, _ASIDES, _RULES, OF_ITS_USER = (
    re.compile(rf"(?i)\b(?:{'|'.join(_WRITTEN[key])})\b")
    for key in ("idioms", "asides", "sayings_of_rules", "of_its_user")
)
_IS_OF_ITS_PAST = re.compile(r"(?:it )?(?:used to|wasnt|came from|a gift)\b")
_MOVES, _PAST = words_of(_WRITTEN["moves"]), words_of(_WRITTEN["past"])
_COUNTED = frozenset(("power", "damage", "attack", "heal", "status", "summon"))
_PEOPLE = FOES | FRIENDS | CROWDS | words_of("they them their user caster")
_OWNERS = words_of("he she i im his her my named user it its")
_REMARKS = words_of("dont not no never always like good great nice best worth")
_SUBJECTS = _OWNERS | words_of("this the a an that")
CREATURES = words_of(" ".join(f"{tag} {tag}s {tag}es" for tag in TAGS) + " werewolves")
KINDS = CREATURES | words_of("fire ice lightning acid water holy sunlight")
"""What a rule could be kept to."""


class Standing(NamedTuple):
    """Where some words stand among the rules."""

    leads: bool = True
    """Whether no rule has said yet what the entry does."""
    after: str | None = None
    before: str | None = None
    """What ties them to a rule of their sentence: a mark, a conjunction, or "" within a clause."""


def topics_of(parts: Iterable[Part]) -> set[str]:
    """What the rules give, and so what a description may speak of."""
    topics = set()
    for part in parts:
        topics |= {part.kind, part.who or ""}
        if part.kind in ("key", "bonuses"):
            topics |= part.value.keys()
        if part.kind == "status":
            topics.add(part.value["name"])
        if part.kind in ("status", "tick", "repeat", *TRAITS):
            topics.add("boost" if part.is_deed and part.helps else "hindrance")
    return topics


def has_rule_word(words: Iterable[str], topics: Collection[str] = ()) -> bool:
    explained = [known for own, known in _TOPICS if not own.isdisjoint(topics)]
    return any(
        word in _TERMS
        or word in _LIMITS
        or (word in _OF_A_TOPIC and not any(word in known for known in explained))
        for word in words
    )


def is_plain(word: str) -> bool:
    """Whether it could be somebody's name."""
    return not (has_rule_word([word]) or word in _DOUBTS | _SETTINGS | _PLACES | _PEOPLE | SEVERAL)


def is_a_cry(keys: Sequence[str], topics: Collection[str]) -> bool:
    """What stands in quotes is spoken, and may hail the Third Company."""
    words = set(keys) - {"second", "third", "next"}
    return not (re.search(r"\d", "".join(keys)) or has_rule_word(words, topics))


def only_describes(keys: Sequence[str], standing: Standing, topics: Collection[str]) -> bool:
    """Words that lead up to a rule may tell what it does. After the last, they must add nothing."""
    leads, after, before = standing
    said = " ".join(keys)
    if _ASIDES.fullmatch(said) and not re.search(r"\d", said):
        return True
    words = [one for one in _IDIOMS.sub("", said).split() if one not in SOFT]
    introduces = leads or before is not None or after in REASONS
    # `Three skulls` may be three hits, but nothing counts the legs of one who has +2 SPD.
    counts = not introduces or ("crit" not in topics and not _COUNTED.isdisjoint(topics))
    has_number = counts and NUMBER_WORDS.keys() & set(words) - {"one"}
    if has_number or re.search(r"[\d%]", said) or _RULES.search(said):
        return False
    if leads and (_PEOPLE | {"it"}).isdisjoint(words) and keys[0] not in _MOVES:
        words = [one for one in words if one not in _MOVES] or words  # `she pulls the string`
    if after in REASONS:
        return _TERMS.isdisjoint(words) and _LIMITS.isdisjoint(words)
    if has_rule_word(words, topics if introduces else ()):
        return False
    if not words:
        return True
    if _may_limit(keys, words, standing):
        return False
    if introduces:
        # What a foe does or undergoes is a rule, unless one follows that says how.
        is_subject = words[0] in FOES | CROWDS and "'s" not in keys
        return not is_subject or not {"hindrance", "boost", "heal"}.isdisjoint(topics)
    return _adds_nothing(keys, words, after)


def _may_limit(keys: Sequence[str], words: list[str], standing: Standing) -> bool:
    """One who tells a story says `when` and `never`, but not first, and not beside a rule."""
    leads, after, before = standing
    first, is_tied = words[0], after is not None or before not in (None, "so", "and")
    is_remark = first in ("not", "no", "never", "always", "dont") and len(words) > 2 - (not is_tied)
    is_remark = is_remark and before is None and after in (None, ",")
    doubts = _DOUBTS.intersection(words[is_remark:])
    if after is None and before:  # `Grak not aim good, -20% to hit`
        doubts &= CIRCUMSTANCES | {"before", "once", first}
    if doubts and (is_tied or is_remark or keys[0] in (*_DOUBTS, "it", "this")):
        return True
    if is_tied and any(a in ("in", "at", "under") and b in _SETTINGS for a, b in pairwise(words)):
        return True
    is_gesture = keys[0] in ("as", "with") and keys[1:2] in (["a"], ["an"], ["one"]) and leads
    return words[is_remark] in _PLACES and not (is_gesture or after == "")


def _adds_nothing(keys: Sequence[str], words: list[str], after: str | None) -> bool:
    if not (_PEOPLE | BLOWS).isdisjoint(words) or after in ("but", "yet") or "one" in words:
        return False
    if words[0] in _HARMLESS or _IS_OF_ITS_PAST.match(" ".join(keys)):
        return True
    # `Fire stops it` is about the rule, and `she made it` is not.
    is_about_it = "it" in words[1:] and keys[0] not in _OWNERS
    if is_about_it or keys[0] == "then" or not KINDS.isdisjoint(words):
        return False
    if after == "":
        return True
    if keys[0] in _SUBJECTS:
        return _is_only_told(keys)
    if len(words) == 1 and len(keys) == 1:  # as a property of a weapon is written
        return words[0] not in _PROPERTIES and not words[0].endswith(("s", "ing", "ed", "ble"))
    is_verb = words[0].endswith(("s", "ing")) and keys[1:2] != ["are"]
    is_remark = len(words) < 3 or keys[0] in _REMARKS or _is_only_told(keys)
    return is_remark and not (is_verb or after == "and")


def _is_only_told(keys: Sequence[str]) -> bool:
    """Where it came from and how it seems are no rules, but what it does or undergoes may be."""
    if not (_HARMLESS | _PAST).isdisjoint(keys) or _IDIOMS.search(" ".join(keys)):
        return True
    if at := next((at for at, key in enumerate(keys) if key in ("is", "are", "am", "'s")), 0):
        return not any(key in _PLACES or key == "out" or key.endswith("ed") for key in keys[at:])
    return (
        keys[0] in ("i", "im", "a", "an")
        or keys[:2] == ["its", "a"]
        or any(key.endswith("ed") for key in keys)
    )
