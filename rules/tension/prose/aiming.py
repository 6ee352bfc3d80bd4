"""Whom an ability is aimed at, and whom each deed of an ability or a trigger goes to."""

import re
from collections.abc import Collection

from ..abilities import HOSTILE
from .binding import UNKNOWN
from .parts import Context, Data, Part, Unclear, opens_as_written
from .values import GROUPS_OF_PEOPLE, whose_party

_AIMS = {who: who for who in ("foe", "foes", "attacker", "ally", "allies", "fallen", "self")}
_AIMS |= {"us": "allies"}
_NARROWED = {
    "others": ("allies", "target.id != self.id"),
    "another ally": ("ally", "target.id != self.id"),
    "weakest ally": (
        "ally",
        "target.hp <= self.hp and (target.hp <= lowest ally.hp or allies == 0)",
    ),
    "weakest foe": ("foe", "target.hp <= lowest foe.hp"),
}
_PRONOUNS = (None, "it", "his", "target", UNKNOWN)
_ON_THE_USER = ("hide", "summon", "become", "flee", "say", "tension", "cancel", "change")
MAYBE_ALL, MAYBE_SELF, MAYBE_ALLY, LOOSE_HE = "maybe all", "maybe self", "maybe ally", "loose he"
"""What the words hint at without naming it. No usual target is taken against a hint."""
_TO_WHOM = "Whom does this happen to?"
_HELPED = {"Its user": "self", "Any ally": "ally"}


class Aim:
    def __init__(
        self,
        aims: list[Part],
        deeds: list[Part],
        strikes: bool,
        is_skill: bool,
        people: Collection[str],
        context: Context,
    ) -> None:
        self.context, self.aims, self.strikes, self.people = context, aims, strikes, people
        # What answers an event goes to whom the event is about, and says nothing of the aim.
        self.deeds = [deed for deed in deeds if not deed.when]
        self.waits = len(deeds) > len(self.deeds)
        self.requires: list[str] = []
        """What keeps it to some of those at whom it is aimed."""
        for part in (*aims, *self.deeds):
            who, condition = _NARROWED.get(part.who or "", (part.who, ""))
            if condition and (part in aims or not strikes):
                part.who, self.requires = who, [condition]
        self.harms = strikes or any(map(self._harms_another, self.deeds))
        for part in (*aims, *self.deeds):
            if part.who == "party":
                part.who = whose_party(
                    part, part.helps if part.is_deed else not self.harms, context
                )
            elif part.who == "area":
                part.who = "foes" if self.harms else "allies"
            elif (part in aims and part.who not in (*_AIMS, *_PRONOUNS)) or (
                part.who in ("other foes", "another foe") and not strikes
            ):
                raise Unclear("it is not clear at whom it is aimed", part)
        self.named = self._named() or self._described(set(people))
        self.target = self.named or self._implied(is_skill)
        if not self.named and not any(
            part.who in ("foe", "ally", "target") for part in (*aims, *deeds)
        ):
            self._heed_hints(people)
        self.hostile = self.target in HOSTILE
        if strikes and not self.hostile:
            raise Unclear("only a foe can be struck", next(iter(aims), None))

    def _heed_hints(self, people: Collection[str]) -> None:
        if MAYBE_ALL in people and self.target == "foe":
            options = {"One foe": "foe", "All foes": "foes"}
        elif MAYBE_ALL in people and self.target == "ally":
            options = {"Any ally": "ally", "All allies": "allies"}
        elif {"ally": MAYBE_SELF, "self": MAYBE_ALLY}.get(self.target) in people:
            options = _HELPED
        else:
            return
        self.target = self.named = self.context.ask("Whom is it for?", None, options)

    def _harms_another(self, deed: Part) -> bool:
        """In `gain +5 power but -3 Armor`, the Armor is only a price."""
        gains = any(one.helps and one.who in (deed.who, "self") for one in self.deeds)
        gains = gains or self.waits
        is_price = gains and (deed.who in (None, "his", UNKNOWN) or deed.link == "but")
        is_bare = deed.voice == "bare" and deed.kind not in ("damage", "status")
        is_price = is_price and (deed.voice == "passive" or is_bare or deed.link == "but")
        is_another = deed.who in ("foe", "foes", "area", "party", *_PRONOUNS)
        return deed.helps is False and is_another and not is_price

    def _named(self) -> str | None:
        named = {_AIMS[part.who] for part in self.aims if part.who in _AIMS}
        if not named and not (self.strikes and any(part.who != "it" for part in self.aims)):
            named = self._named_by_deeds()
        revives = any(deed.kind == "revive" and deed.who != "self" for deed in self.deeds)
        # A sheet may list a revival among the later effects of help for one who stands.
        is_one_effect = revives and opens_as_written(self.aims) and self.deeds[0].kind != "revive"
        if revives and named <= {"ally", "fallen"} and not is_one_effect:
            return "fallen"
        if len(named) > 1:
            raise Unclear(f"it is aimed at both {' and '.join(sorted(named))}")
        return next(iter(named), None)

    def _described(self, people: set[str]) -> str | None:
        """Whom the description names, where the rules name nobody."""
        if "self" in people:  # a drink, whatever it does
            is_own = all(deed.who in (None, "self", "it", "his", UNKNOWN) for deed in self.deeds)
            helps = any(deed.helps for deed in self.deeds)
            return "self" if is_own and helps and not (self.aims or self.strikes) else None
        if self.aims or any(deed.who == "target" for deed in self.deeds):
            return None
        if self.harms:
            return "foes" if "foes" in people else None
        if self.deeds and all(deed.who == "self" for deed in self.deeds):
            return None
        return (
            "allies" if people & {"allies", "us", "party"} else "ally" if "ally" in people else None
        )

    def _named_by_deeds(self) -> set[str]:
        deeds = {
            _AIMS[one.who]: one for one in self.deeds if one.who in _AIMS and one.moment != "use"
        }
        named = deeds.keys() - {"self"}
        if self.strikes or (self.harms and named & set(HOSTILE)):
            named &= set(HOSTILE)
        if not (self.strikes and "foes" in named) or self.aims:
            return named
        if deeds["foes"].timing:
            return named - {"foes"}
        options = {"One foe": {"foe"}, "All foes": {"foes"}}  # `power 5, and all foes lose 2 SPD`
        return self.context.ask("Whom does it strike?", deeds["foes"], options)

    def _implied(self, is_skill: bool) -> str:
        unsaid = [deed for deed in self.deeds if deed.who in _PRONOUNS]
        if any(deed.kind == "reveal" for deed in self.deeds) and not self.strikes:
            return "foes"
        if self.harms:
            return "foe"
        if self.aims or any(deed.who in ("target", "it") for deed in unsaid):
            unknown = any(deed.kind == "status" and deed.helps is None for deed in unsaid)
            return "foe" if unknown else "ally"
        given = [one for one in unsaid if one.who is None and one.voice != "passive" and one.helps]
        given = [one for one in given if one.kind not in _ON_THE_USER]
        if not given or self.waits or any(deed.who == "self" and deed.helps for deed in self.deeds):
            return "self"
        if given[0].kind == "heal" and re.search(r"self\.\w+_hp", given[0].value["amount"] or ""):
            return "self"
        # A skill's plain `heals 5` is as often for its user alone.
        is_given = {"gives", "cures", "applies", "wis", "restores"} & set(given[0].words)
        if not is_skill or (is_given and (given[0].kind != "heal" or "restores" not in is_given)):
            return "ally"
        if all(deed.voice == "bare" or deed.kind in ("bonuses", "takes") for deed in given):
            return "self"
        return self.context.ask("Whom is it for?", given[0], _HELPED)

    def recipient(self, deed: Part) -> str:
        who = deed.who or ""
        if deed.when:
            is_mine = "of" in deed.when.value or "me" in deed.when.words
            is_its = who in ("target", "foe", "ally") and {"it", "they"} & set(deed.when.words)
            if self.hostile or is_its or (is_mine and self.target != "self"):
                raise Unclear("it is not clear who waits for this", deed.when)
            return "target"
        # A subject may have been carried over a comma to a deed that is not its own.
        is_doubtful = deed.inherited and self.hostile
        is_listed = deed.moment in ("then", "use") and (who in GROUPS_OF_PEOPLE or who == "self")
        is_aim = _AIMS.get(who) == self.target or who == ("foe" if self.hostile else "ally")
        if (is_aim or who == "target") and not is_listed:
            if who == "ally" and self.target not in ("ally", "fallen"):
                raise Unclear("an ability has only one target, besides its user", deed)
            found = None if is_doubtful and deed.helps else "target"
        elif who == "self" and LOOSE_HE in self.people and self.hostile != deed.helps:
            found = None
        elif who == "self" or who in GROUPS_OF_PEOPLE:
            is_harm = deed.kind == "status" and not deed.helps
            found = None if is_doubtful and is_harm else GROUPS_OF_PEOPLE.get(who, "self")
        elif deed.who in _PRONOUNS:
            found = self._in_a_strike(deed) if self.hostile else self._in_help(deed)
        else:
            raise Unclear("an ability has only one target, besides its user", deed)
        return found or self.context.ask(
            _TO_WHOM, deed, {"The target": "target", "Its user": "self"}
        )

    def _in_a_strike(self, deed: Part) -> str | None:
        """With nobody named, help is its user's and harm the target's, but for a price."""
        if deed.helps:
            is_own = deed.who in (None, "his") or (deed.who, deed.kind) == ("it", "heal")
            return "self" if is_own and deed.kind != "cure" else None
        is_done = deed.kind == "status" and deed.voice == "active"
        if deed.who is not None or is_done:
            is_price = deed.who == "his" and (deed.link == "but" or not is_done)
            return "target" if deed.who in (None, "it", "his") and not is_price else None
        if deed.timing or (deed.voice != "passive" and deed.link != "but"):
            is_sure = deed.voice != "passive" or deed.kind == "status" or deed.moment == "failed"
            return "target" if is_sure else None
        return "self" if deed.kind == "hurt" and not deed.repeat else None

    def _in_help(self, deed: Part) -> str | None:
        if (deed.kind, deed.who) == ("summon", None) and self.target != "self":
            return "self"
        if (
            self.target == "self"
            or deed.who == "it"
            or (deed.turns and deed.turns is self.deeds[0].turns and not deed.who)
        ):
            return "target"
        is_first = deed is self.deeds[0] and deed.helps
        is_given = deed.voice != "passive" or deed.kind in ("immune", "resists") or is_first
        return "target" if is_given and deed.who is None and deed.kind != "summon" else None


def has_other(event: Data) -> bool:
    return "of" in event or not event["when"].endswith(("_start", "_end"))


def trigger_recipient(event: Data, context: Context, deed: Part) -> str:
    who, of, when, other = deed.who, event.get("of"), event["when"], has_other(event)
    if who == "party":
        return whose_party(deed, deed.helps, context)
    if who == "self" or who in GROUPS_OF_PEOPLE:
        return GROUPS_OF_PEOPLE.get(who, "self")
    others = {"attacker": not of and when not in ("hit", "kill", "miss"), "foe": of != "ally"}
    if who == "target" or (other and others.get(who or "")) or who == of == "ally":
        return "target"
    if who in (None, "it", "his"):
        if who == "it" and (of == ("ally" if deed.helps else "foe") or when == "acts"):
            return "target"
        if deed.helps and (of != "ally" or deed.voice == "passive" or deed.kind == "summon"):
            return "self"
        if not deed.helps and not of:
            if deed.voice == "passive" and not (who == "it" and other):
                return "self"
            if when == "hit" or (when == "struck" and (who == "it" or deed.voice == "active")):
                return "target"
    options = {"Its owner": "self"} | ({"The other one": "target"} if other else {})
    return context.ask(_TO_WHOM, deed, options | {"All foes": "foes"})
