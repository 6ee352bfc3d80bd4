"""Tension at the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...rules.errors import InputError
from ...rules.limits import MAX_NUMBER
from ...rules.narration import REDUCED, title
from ...rules.tension.fighter import TensionFighter
from ...rules.tension.words import ATTRIBUTES, DEGREES, STATUSES
from ...rules.view import Action
from ...rules.wording import capital, counted
from .form import Field, Form, Group, Row, choice
from .presenter import Audience, Mark, Presenter

_PLAIN = {
    "Hold": "End the turn, keeping actions for interrupts",
    "Pass": "Do nothing",
    "Guard": "Take the blows aimed at an ally",
    "Block": "Soften every hit; ends the turn",
    "Evade": "Roll to avoid every hit; ends the turn",
    "Tension": "One more stack: crit and defence",
}
_PLAIN_KINDS = ("hold", "guard", "block", "evade", "tension")
_STANCES = {"none": "none", "blocking": "blocking", "evading": "evading"}
_TIMED = ("stun", "charm")


class TensionPresenter(Presenter):
    encounter: Any

    def marks(self, fighter: Any, audience: Audience) -> Iterator[Mark]:
        if not fighter.standing:
            return
        if audience.numbers and self._costs(fighter.id).any():
            yield Mark("charges", counted(fighter.charges, "charge"))
        if fighter.tension:
            yield Mark("tension", f"Tension {fighter.tension}")
        yield from _afflictions(fighter, audience)
        yield from _postures(fighter, audience)

    def place(self) -> str | None:
        field = self.encounter.field
        return field.name if "name" in field.model_fields_set else None

    def actions_left(self) -> int:
        view: Any = self.view
        own_turn = view.actor == view.turn and view.actions_left > 0
        return view.actions_left if own_turn else view.me.held

    def answers_a_strike(self) -> bool:
        return self.view.reacting and self.state["phase"] == "striking"

    def is_interrupt(self, action: Action) -> bool:
        return getattr(self._ability(action), "interrupt", False)

    def has_odds(self, action: Action) -> bool:
        return action.kind not in _PLAIN_KINDS

    def deals_damage(self, action: Action) -> bool:
        ability = self._ability(action)
        return action.kind == "attack" or (ability is not None and ability.power is not None)

    def notes(self, action: Action) -> Iterator[str]:
        if action.kind in _PLAIN_KINDS:
            yield _PLAIN[action.name]
        elif action.kind == "interact":
            yield "Terrain"
        if (ability := self._ability(action)) is None:
            return
        me: Any = self.view.me
        if cost := int(self._costs(me.id)[action.move]):
            yield counted(cost, "charge")
        if action.name in me.uses:
            yield f"{me.uses[action.name]} left"
        if ability.aim in ("foes", "allies"):
            yield f"All {ability.aim}"
        yield from (title(infliction.status) for infliction in ability.inflicts)
        if ability.modifies:
            yield from (f"{n:+} {title(key)}" for key, n in ability.modifies.given().items())
        if ability.cures:
            yield "Cures " + ", ".join(ability.cures)
        if ability.summons:
            yield f"Summons {ability.summons.name}"
        if makes := getattr(ability, "makes_strike", None):
            yield f"Makes a strike {makes}"

    def about(self, action: Action) -> str:
        ability = self._ability(action)
        return capital(self.ruleset.describe(ability, named=False)) if ability else ""

    def form(self, who: str) -> Form:
        plain, unit, combatant = super().form(who), self.state["units"][who], self.combatant(who)
        house = self.encounter.house_rules
        fields = [
            Field("max_hp", "Max HP", unit["max_hp"], least=1),
            Field("charges", "Charges", unit["charges"]),
            Field("tension", "Tension", unit["tension"], most=house.max_tension),
            choice("stance", "Stance", unit["stance"], _STANCES),
            Field("invisible", "Invisible", unit["invisible"], "flag", hint="cannot be targeted"),
        ]
        groups = [
            Group("statuses", "status", [self._status_row(who, key) for key in STATUSES]),
            Group("boosts", "boost", [_boost_row(unit, key) for key in ATTRIBUTES]),
        ]
        entries = [*(slot.ability for slot in combatant.slots(house)), *combatant.all_passives()]
        return replace(
            plain,
            fields=[*plain.fields, *fields],
            groups=groups,
            entries={entry.name: self.ruleset.describe(entry, named=False) for entry in entries},
        )

    def unit_fields(self, who: str, values: dict[str, Any]) -> dict[str, Any]:
        fighter, fields = self.view.fighters[who], dict(values)
        stands = fields.get("presence", fighter.presence) == "standing" or fields.get("hp")
        passing = any(fields.get(key) for key in ("tension", "statuses", "boosts"))
        if passing and not stands:
            raise InputError(f"{fighter.name} is not fighting, so that would not last.")
        if charm := fields.get("statuses", {}).get("charm"):
            fields["charmer"] = charm.pop("charmer", None)
        return fields

    def _status_row(self, who: str, key: str) -> Row:
        unit = self.state["units"][who]
        status = unit["statuses"].get(key, {"degree": "light", "amount": 0, "turns": 0})
        fields = [choice("degree", "degree", status["degree"], {one: one for one in DEGREES[1:]})]
        if key in REDUCED:
            label = f"{REDUCED[key].strip()} lost"
            fields.append(Field("amount", label, status["amount"], blank="Rolled"))
        if key in _TIMED:
            fields.append(Field("turns", "turns", status["turns"], blank="As usual"))
        if key == "charm":
            fields.append(self._giver(who, "charmer", unit["charmer"], key in unit["statuses"]))
        return Row(key, title(key), fields, key in unit["statuses"])

    def _giver(self, who: str, key: str, now: str | None, present: bool) -> Field:
        """A choice of who gave a status. For a new one it starts at the first foe."""
        fighters = self.view.fighters
        others = [
            one for one in fighters.values() if one.id != who and (one.standing or one.id == now)
        ]
        others.sort(key=lambda one: one.side == fighters[who].side)
        options = {one.id: one.name for one in others} | {None: "nobody"}
        return choice(key, "by", now if present else next(iter(options)), options)

    def _costs(self, who: str) -> Any:
        """The charges that each of its moves costs on this field."""
        setup = self.fight.setup
        return setup.table_array["sheets"][0, setup.ids.index(who)]["abilities"]["cost"]

    def _ability(self, action: Action) -> Any:
        slots = self.combatant(self.view.me.id).slots(self.encounter.house_rules)
        return slots[action.move - 1].ability if 1 <= action.move <= len(slots) else None


def _boost_row(unit: dict[str, Any], key: str) -> Row:
    boost = unit["boosts"].get(key, {"amount": 5, "turns": 3})
    fields = [
        Field("amount", "change", boost["amount"], least=-MAX_NUMBER),
        Field("turns", "turns", boost["turns"], least=1),
    ]
    return Row(key, f"{title(key)} boost", fields, key in unit["boosts"])


def _afflictions(fighter: TensionFighter, audience: Audience) -> Iterator[Mark]:
    for key, status in fighter.statuses.items():
        details = [f"−{status.amount}{REDUCED[key]}"] if audience.is_gm and key in REDUCED else []
        if status.turns and audience.numbers:
            details.append(counted(status.turns, "turn"))
        elif audience.is_gm:
            details.append("every other turn" if key == "shock" else "until cured")
        suffix = f" ({', '.join(details)})" if details else ""
        yield Mark("status", f"{status.degree.capitalize()} {title(key)}{suffix}")
    for key, (amount, turns) in fighter.boosts.items():
        vague = f"{title(key)} {'up' if amount > 0 else 'down'}"
        exact = f"{amount:+} {title(key)} ({counted(turns, 'turn')})".replace("-", "−")
        yield Mark("boost" if amount > 0 else "status", exact if audience.is_gm else vague)


def _postures(fighter: TensionFighter, audience: Audience) -> Iterator[Mark]:
    if fighter.stance:
        yield Mark("stance", fighter.stance.capitalize())
    if fighter.guarding and fighter.guarding in audience.names:
        yield Mark("stance", f"Guarding {audience.names[fighter.guarding]}")
    if fighter.held and audience.numbers:
        yield Mark("stance", f"Holding {counted(fighter.held, 'action')}")
    if fighter.cover:
        yield Mark("stance", f"Cover {fighter.cover}%" if audience.is_gm else "In cover")
    if fighter.hazard:
        yield Mark("status", f"Caught: {fighter.hazard}")
    if fighter.hidden:
        yield Mark("secret", "Invisible")


PRESENTER = TensionPresenter
