"""What a post says that its author does, in order. It knows names, and no rules."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from .mentions import NameMatch, mentions
from .words import DETERMINERS, NEGATIONS, PLAIN, SELF, VERBS, stem, words_of

_SPEECH = re.compile(r'"[^"\n]*"|“[^“”\n]*”')
_PLAINLY = re.compile(
    r"\(\(([^()]+)\)\)|\[([^\[\]]+)\]|\b(?:ooc|actions?(?: \d)?|move|summary|target) ?:(.+)", re.I
)
_SENTENCE = re.compile(r"[.!;\n]+|\bthen\b|\bfollowed by\b|\bbefore\b", re.I)
_ALL_VERBS = set().union(*VERBS.values())


@dataclass
class Intent:
    at: int
    """Its place among the words of its sentence."""
    moves: frozenset[int] = frozenset()
    """Those that it names. With none, `kind` is all that is known."""
    kind: str = ""
    targets: list[NameMatch[str]] = field(default_factory=list)
    """Those named after it in its sentence, or else before."""
    plain: bool = True
    """Whether every word of the post is understood, with no guess at a name."""


def intents(
    text: str, author: str, moves: Mapping[int, str], names: Mapping[str, str]
) -> list[Intent]:
    """What is set apart as the action counts alone. Speech counts only if nothing else does."""
    text = re.sub(r"\bno\.? ?(?=\d)", "", text, flags=re.I)  # as in "goblin no. 3"
    plainly = " ".join(part for found in _PLAINLY.findall(text) for part in found if part)
    for reading in (plainly, _SPEECH.sub(" ", text), text):
        sentences = [one for one in _SENTENCE.split(reading) if one.strip()]
        found = [one for line in sentences for one in _in_sentence(line, author, moves, names)]
        if not found:
            continue
        is_understood = "?" not in reading and _is_understood(words_of(reading), moves, names)
        anybody = [one for one in mentions(words_of(text), names) if one.keys != {author}]
        for intent in found:
            intent.plain &= is_understood
            intent.targets = intent.targets or anybody
        return found
    return []


def _is_understood(words: list[str], moves: Mapping[int, str], names: Mapping[str, str]) -> bool:
    """One strange word can turn the meaning round, as in "I attack anyone but the shaman"."""
    found = (*mentions(words, moves), *mentions(words, names))
    named = {at for one in found for at in range(one.start, one.stop)}
    others = (word for at, word in enumerate(words) if at not in named and word not in SELF)
    return all(stem(word) in PLAIN or stem(word) in _ALL_VERBS for word in others)


def _in_sentence(
    sentence: str, author: str, moves: Mapping[int, str], names: Mapping[str, str]
) -> Iterator[Intent]:
    words = words_of(sentence)
    named_moves, people = _told_apart(words, moves, names)
    found = _candidates(words, named_moves, people)
    others = {one.stop for one in people if author not in one.keys}
    found = [one for one in found if _is_the_authors(one, words, others)]
    people = [one for one in people if one.keys != {author} or (found and one.start > found[0].at)]
    own = frozenset([author])
    for at, word in enumerate(words):
        if word in SELF or (word == "me" and words[at - 1] in ("on", "heal")):
            people.append(NameMatch(at, at + 1, own, True, True))
    found = _merged(found)
    for number, intent in enumerate(found):
        stop = found[number + 1].at if number + 1 < len(found) else len(words)
        after = [one for one in people if intent.at < one.start < stop]
        intent.targets = after or people
        twice = "twice" in words[intent.at : stop] or "x 2" in " ".join(words[intent.at : stop])
        yield from [intent] * (1 + twice)


def _told_apart(
    words: list[str], moves: Mapping[int, str], names: Mapping[str, str]
) -> tuple[list[NameMatch[int]], list[NameMatch[str]]]:
    """In "Goblin Punch on the Fire Elemental", each word goes to the longer name."""
    people = list(mentions(words, names))
    kept = []
    for move in mentions(words, moves):
        is_a_verb = move.stop == move.start + 1 and stem(words[move.start]) in _ALL_VERBS
        if is_a_verb and not (move.whole and move.exact):
            continue
        rivals = [one for one in people if one.start < move.stop and move.start < one.stop]
        after_the = move.start > 0 and words[move.start - 1] in DETERMINERS
        own = move.stop - move.start, move.exact, move.whole and not after_the
        if all(own > (one.stop - one.start, one.exact, one.whole) for one in rivals):
            kept.append(move)
            people = [one for one in people if one not in rivals]
    return kept, people


def _candidates(
    words: list[str], moves: list[NameMatch[int]], people: list[NameMatch[str]]
) -> list[Intent]:
    found = [Intent(one.start, one.keys, plain=one.exact and one.whole) for one in moves]
    taken = {at for one in (*moves, *people) for at in range(one.start, one.stop)}
    for at, word in enumerate(words):
        kind = next((kind for kind, verbs in VERBS.items() if stem(word) in verbs), None)
        is_a_noun = at > 0 and words[at - 1] in DETERMINERS
        if kind and at not in taken and not is_a_noun:
            found.append(Intent(at, kind=kind))
    return sorted(found, key=lambda one: one.at)


def _is_the_authors(intent: Intent, words: list[str], after_others: set[int]) -> bool:
    """Not so in "I don't attack", nor in "the goblin attacks"."""
    is_denied = not NEGATIONS.isdisjoint(words[max(intent.at - 3, 0) : intent.at])
    is_anothers = intent.at in after_others and not intent.moves and words[intent.at][-1] in "sd"
    return not (is_denied or is_anothers)


def _merged(found: list[Intent]) -> list[Intent]:
    """ "I draw my Longsword and attack" is one action, and so is "I cast Fire"."""
    merged: list[Intent] = []
    for intent in found:
        last = merged[-1] if merged else None
        if last and (last.moves, last.kind) == (intent.moves, intent.kind) and last.kind:
            continue
        if last and last.moves and last.moves == intent.moves and not (last.plain and intent.plain):
            continue  # one name in two pieces, as in "I shove it into the brambles"
        if last and last.moves and not intent.moves and _is_general(intent) and not last.kind:
            last.kind = intent.kind
        elif last and intent.moves and not last.moves and _is_general(last):
            last.moves, last.plain = intent.moves, intent.plain
        else:
            merged.append(intent)
    return merged


def _is_general(intent: Intent) -> bool:
    return intent.kind in ("attack", "cast", "item", "heals")
