"""Whom an ability is aimed at, and whom each of its deeds goes to."""

from ..abilities import HOSTILE, Ability, Skill
from .binding import UNKNOWN
from .effects import GROUPS_OF_PEOPLE, whose_party
from .parts import Context, Part, Unclear

_AIMS = {"foe": "foe", "foes": "foes", "attacker": "attacker", "ally": "ally", "allies": "allies"}
_AIMS |= {"us": "allies", "fallen": "fallen", "self": "self"}
_PRONOUNS = (None, "it", "his", "target", UNKNOWN)
_ON_THE_USER = ("hide", "summon", "become", "flee", "say", "tension", "cancel", "change")


class Aim:
    def __init__(
        self,
        aims: list[Part],
        deeds: list[Part],
        strikes: bool,
        kind: type[Ability],
        context: Context,
    ) -> None:
        self.context = context
        self.strikes = strikes
        # What answers an event goes to whom the event is about, and says nothing of the aim.
        self.deeds = [deed for deed in deeds if not deed.when]
        harms = strikes or any(
            deed.helps is False
            and deed.who in ("foe", "foes", "area", "party", *_PRONOUNS)
            and not self._is_price(deed)
            for deed in self.deeds
        )
        for part in (*aims, *self.deeds):
            if part.who == "party":
                part.who = whose_party(part, part.helps if part in deeds else not harms, context)
            elif part.who == "area":
                part.who = "foes" if harms else "allies"
            elif part.who == "others":
                raise Unclear("an ability that is for all allies is for its user too", part)
        for part in aims:
            if part.who not in (*_AIMS, *_PRONOUNS):
                raise Unclear("an ability cannot be aimed so", part)
        said = self._said(aims, harms)
        self.is_named = said is not None
        self.target: str = said or self._implied(aims, harms, kind, any(one.when for one in deeds))
        self.hostile = self.target in HOSTILE
        if strikes and not self.hostile:
            raise Unclear("only a foe can be struck", aims[0] if aims else None)

    def _is_price(self, deed: Part) -> bool:
        """As the Armor is in `gain +5 power but -3 Armor`."""
        gains = any(one.helps and one.who in (deed.who, "self") for one in self.deeds)
        return gains and deed.who in (None, "his") and deed.voice in ("passive", "bare")

    def _said(self, aims: list[Part], harms: bool) -> str | None:
        named = {_AIMS[part.who] for part in aims if part.who in _AIMS}
        if not named and not (self.strikes and any(part.who != "it" for part in aims)):
            others = [deed for deed in self.deeds if deed.who in _AIMS and deed.who != "self"]
            named = {
                _AIMS[one.who or ""]
                for one in others
                if not (one.timing and one.timing.value == "use")
            }
            if self.strikes or (harms and named & set(HOSTILE)):
                named &= set(HOSTILE)
            if self.strikes and "foes" in named and not aims:
                # `Power 5, and all enemies lose 2 SPD` may strike one or all.
                deed = next(one for one in others if one.who == "foes")
                if not deed.timing:
                    return self.context.ask(
                        "Whom does it strike?", deed, {"One foe": "foe", "All foes": "foes"}
                    )
                named.remove("foes")
        if any(deed.kind == "revive" and deed.who != "self" for deed in self.deeds) and named <= {
            "ally",
            "fallen",
        }:
            return "fallen"
        if len(named) > 1:
            raise Unclear(f"it is aimed at both {' and '.join(sorted(named))}")
        return next(iter(named), None)

    def _implied(self, aims: list[Part], harms: bool, kind: type[Ability], waits: bool) -> str:
        if any(deed.kind == "reveal" for deed in self.deeds) and not self.strikes:
            return "foes"
        if harms:
            return "foe"
        unsaid = [deed for deed in self.deeds if deed.who in _PRONOUNS]
        if aims or any(deed.who in ("target", "it") for deed in unsaid):
            if all(
                deed.helps for deed in unsaid if deed.helps is not None or deed.kind == "status"
            ):
                return "ally"
            if any(deed.kind == "status" and deed.helps is None for deed in unsaid):
                return "foe"
            return self.context.ask(
                "Whom is it for?", unsaid[0], {"A foe": "foe", "An ally": "ally"}
            )
        unsaid = [
            one
            for one in unsaid
            if one.who is None and one.voice != "passive" and one.helps is not None
        ]
        unsaid = [one for one in unsaid if one.kind not in _ON_THE_USER]
        if not unsaid or waits or any(deed.who == "self" and deed.helps for deed in self.deeds):
            return "self"
        if unsaid[0].kind == "status" and unsaid[0].helps is None:
            return "foe"
        # A skill's plain `heals 5` is as often for its user alone.
        if (
            kind is not Skill
            or unsaid[0].words[0] in ("gives", "cures", "applies")
            or unsaid[0].kind == "restore"
            or "wis" in unsaid[0].words
        ):
            return "ally"
        if all(deed.voice == "bare" or deed.kind in ("bonuses", "takes") for deed in unsaid):
            return "self"
        return self.context.ask(
            "Whom is it for?", unsaid[0], {"Its user": "self", "Any ally": "ally"}
        )

    def recipient(self, deed: Part) -> str:
        who = deed.who
        if deed.when:
            if self.target != "self" and (
                self.hostile or "of" in deed.when.value or "me" in deed.when.words
            ):
                raise Unclear("it is not clear who waits for this", deed.when)
            return "target"
        if (
            who in GROUPS_OF_PEOPLE
            and deed.timing
            and deed.timing.value == "then"
            and deed.timing.link == "."
        ):
            return GROUPS_OF_PEOPLE[who]
        if _AIMS.get(who or "") == self.target or (who == "ally" and self.target == "fallen"):
            if deed.inherited and deed.helps is self.hostile and self.hostile:
                return self._ask(deed)
            return "target"
        if who == "self" or who in GROUPS_OF_PEOPLE:
            if deed.inherited and self.hostile and not deed.helps and deed.kind == "status":
                return self._ask(deed)
            return GROUPS_OF_PEOPLE.get(who or "", "self")
        if who not in _PRONOUNS:
            if who == "foe" and self.hostile:
                return "target"
            raise Unclear("an ability has only one target, besides its user", deed)
        if who == "target" and not (deed.inherited and deed.helps and self.hostile):
            return "target"
        if not self.hostile:
            if self.target == "self" or (deed.kind != "summon" and self._goes_along(deed)):
                return "target"
        elif deed.helps:
            if who != UNKNOWN and (who != "it" or deed.kind == "heal") and who != "target":
                return "self"
        elif (
            who == "it"
            or (who is None and deed.voice != "passive" and deed.link != "but")
            or (who is None and deed.kind == "status" and deed.timing)
        ):
            return "target"
        elif who is None and deed.kind == "hurt" and not deed.repeat and not deed.timing:
            return "self"
        elif who is None and deed.timing and deed.timing.value == "failed":
            return "target"
        return self._ask(deed)

    def _goes_along(self, deed: Part) -> bool:
        """Whether a deed with nobody named is for the friend that the ability is aimed at."""
        if deed.who in ("his", UNKNOWN):
            return False
        return (
            deed.who == "it"
            or deed.voice != "passive"
            or deed.kind in ("immune", "resists")
            or (deed is self.deeds[0] and bool(deed.helps))
        )

    def _ask(self, deed: Part) -> str:
        options = {"The target": "target", "Its user": "self"}
        return self.context.ask("Whom does this happen to?", deed, options)
