"""Works out whom an ability is aimed at, and whom each of its deeds is for."""

import re

from ...phrases.grammar import words_of
from ..abilities import HOSTILE
from .binding import FOES, FRIENDS, answers_attacker, helps
from .context import Context
from .drafts import group_of
from .facts import Fact
from .passage import Passage

AIMS = {"foe": "foe", "foes": "foes", "some foes": "foes", "attacker": "attacker"}
AIMS |= {"ally": "ally", "allies": "allies", "some allies": "allies", "party": "allies"}
AIMS |= {"others": "allies", "self": "self", "fallen": "fallen"}
"""An ability's `target`, by the value of the rule `who`."""
_OF_ONESELF = words_of("gain~ get~ regain~ recover~ become~ turn~ go~ vanish~ enter~ transform~")
_OWN_VERBS = ("hide", "summon", "flee", "become", "say", "tension")
_VAGUE = ("self", "some foes", "some allies")
"""Flavour text names these without aiming at them."""


def _verb(deed: Fact) -> str | None:
    return deed.value[0] if deed.kind == "effect" else None


class Aim:
    def __init__(
        self, passage: Passage, deeds: list[Fact], strikes: bool, said: str | None, context: Context
    ) -> None:
        self.passage = passage
        self.context = context
        self.strikes = strikes
        self.deeds = [deed for deed in deeds if not answers_attacker(deed)]
        self.named = [fact for fact in passage.of("aim", "object", "mention") if not fact.used]
        for deed in self.deeds:
            if deed.who is None and deed.opening == "lose":  # as in `Lose 5 HP`
                deed.who = "self"
        self.hostile = strikes or said in HOSTILE or self._is_hostile()
        choice = said or self._choice()
        self.is_named = choice is not None
        self.target = choice or self._usual(bool(deeds) and not self.deeds)
        revived = [
            deed.who
            for deed in self.deeds
            if _verb(deed) == "revive" and not (deed.timing or deed.chance)
        ]
        if self.target == "ally" and {None, "it", "ally", "target"} & set(revived):
            self.target = "fallen"

    def _outright(self) -> list[str | None]:
        """Those after `hits` or `target:`, and then those after an `on` that stands by itself."""
        aims = [fact.who for fact in self.named if fact.kind == "aim"]
        objects = (fact for fact in self.named if fact.kind == "object")
        return aims + [fact.who for fact in objects if not self._in_flavour(fact)]

    def _in_flavour(self, fact: Fact) -> bool:
        return bool(self.passage.clauses[fact.clause].spare)

    def _is_hostile(self) -> bool:
        if outright := [who for who in self._outright() if who in AIMS]:
            return outright[0] in FOES
        harms = [one for one in self.deeds if helps(one) is False and one.who not in FRIENDS]
        aids = [one for one in self.deeds if helps(one) and one.who not in FOES]
        if harms and aids and all(one.kind == "trait" and one.who is None for one in harms):
            for deed in self.deeds:  # a boost with a price, such as more power for less armor
                deed.who = deed.who or aids[0].who or "self"
            return False
        return bool(harms) or any(deed.who in FOES for deed in self.deeds)

    def _choice(self) -> str | None:
        side, several = (FOES, "foes") if self.hostile else (FRIENDS, "allies")
        outright = [several if who == "area" else who for who in self._outright()]
        candidates = [
            *([several] if several in outright else outright),
            *(deed.who for deed in self.deeds if self._shows_aim(deed)),
            *(fact.who for fact in self.named if fact.who not in _VAGUE),
        ]
        return next((AIMS[who] for who in candidates if who in side and who in AIMS), None)

    def _shows_aim(self, deed: Fact) -> bool:
        """What a strike does to others besides, or help to its user besides, is not its aim."""
        if self.hostile:
            return not self.strikes
        return deed.who != "self" or not any(one.who != "self" and helps(one) for one in self.deeds)

    def _usual(self, only_reacts: bool) -> str:
        if self.hostile:
            reveals = any(_verb(deed) == "reveal" for deed in self.deeds)
            return "foes" if reveals and not self.strikes else "foe"
        if any(fact.who == "target" for fact in self.passage.facts):
            return "ally"
        spoken_of = [fact for fact in self.named if fact.who == "self"]
        if any(fact.opening.endswith("self") or fact.opening == "me" for fact in spoken_of):
            return "self"
        if re.search(r"\b(?:my|me)\b", self.passage.text, re.I) and (self.deeds or only_reacts):
            return "ally" if any(deed.kind == "effect" for deed in self.deeds) else "self"
        others = [deed for deed in self.deeds if deed.who != "self"]
        own = all(_verb(deed) in _OWN_VERBS or deed.opening in _OF_ONESELF for deed in others)
        if own and not (only_reacts and "target" in self.passage.text):
            return "self"
        if spoken_of:
            cause = "it speaks of its user and of nobody else, but can be used on any ally"
            self.context.guesses.append(f"{cause}; write 'on an ally' or 'on self'")
        return "ally"

    def recipient(self, deed: Fact) -> str | None:
        """The `to` of a deed's effect."""
        who = deed.who
        if answers_attacker(deed):
            return "self" if self.hostile else "target"
        if self.hostile and helps(deed) and (who in (None, "it") or deed.inferred):
            return group_of(deed, self.context) if who in ("allies", "party") else "self"
        if AIMS.get(who or "") == self.target:
            timing = deed.timing and deed.timing.value
            apart = self.target in ("foes", "allies", "self") and timing in ("on_use", "listed")
            return self.target if apart else "target"
        if group := group_of(deed, self.context):
            return group
        if who == "self":
            return "self"
        if who in (None, "it", "target", *(FOES if self.hostile else FRIENDS)) or deed.inferred:
            return "target"
        deed.why_not = "one ability has one target; for others write 'all allies' or 'a random foe'"
        return None

    def settle(self, has_several: bool) -> None:
        """Somebody who is named and is not the target, outside flavour text, was not understood."""
        single = self.target not in ("foes", "allies")
        one = ("target", "foe" if self.hostile else "ally")
        for fact in self.passage.of("aim", "object", "mention", "timing"):
            who, passing = fact.who or "it", fact.kind != "aim"
            agrees = (
                who == "it"
                or AIMS.get(who) == self.target
                or (who == "area" and (has_several or not single))
                or (who in one and (single or passing))
                or (who in ("some foes", "some allies") and has_several)
                or (who == "self" and passing)
                or (who == "foe" and self._in_flavour(fact))
            )
            fact.used = fact.used or agrees
            fact.why_not = "it is not clear whom it is aimed at; write 'one enemy' or 'all enemies'"
