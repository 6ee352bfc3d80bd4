"""A Tension fight as the table shows it."""

from collections.abc import Iterator
from typing import Any

from ....rules.limits import MAX_NUMBER
from ....rules.tension.abilities import Ability
from ....rules.tension.prose.describing.effects import in_brief
from ....rules.tension.words import STATS
from ....rules.view import Action
from ....rules.wording import capital, counted, title
from ...games.records import Mark
from ..form import Form
from ..presenter import Audience, Presenter
from . import marks
from .editing import TensionForm, home_made_statuses

_PLAIN = {
    "Hold": "End the turn, keeping actions for interrupts",
    "Pass": "Do nothing",
    "Guard": "Take the blows aimed at an ally",
    "Block": "Soften every hit; ends the turn",
    "Evade": "Roll to avoid every hit; ends the turn",
    "Tension": "One more stack: crit and defence",
}
_PLAIN_KINDS = ("hold", "guard", "block", "evade", "tension")
_BARE = {"stats": dict.fromkeys(STATS, 1), "max_hp": MAX_NUMBER}


class TensionPresenter(Presenter):
    encounter: Any
    plain_sides = (_BARE | {"hp": 1}, _BARE)
    about_odds = "before defences and statuses"

    def marks(self, fighter: Any, audience: Audience) -> Iterator[Mark]:
        if not fighter.standing:
            return
        yield from super().marks(fighter, audience)
        if audience.numbers and self._costs(fighter.id).any():
            yield Mark("charges", counted(fighter.charges, "charge"))
        if fighter.tension:
            yield Mark("tension", f"Tension {fighter.tension}", of="tension")
        yield from marks.statuses(fighter, audience, self._look_up)
        yield from marks.boosts(fighter, audience)
        yield from marks.timers(fighter, audience)
        yield from marks.postures(fighter, audience)

    def ground(self) -> str:
        return self.ruleset.describe(self.encounter.field, named=False)

    def place(self) -> str | None:
        field = self.encounter.field
        return field.name if "name" in field.model_fields_set else None

    def actions_left(self) -> int:
        view: Any = self.view
        own_turn = view.actor == view.turn and view.actions_left > 0
        return view.actions_left if own_turn else view.me.held

    def answers_a_strike(self) -> bool:
        return self.view.reacting and self.state["phase"] == "striking"

    def declared_targets(self) -> set[str]:
        return set(self.state["strike"]["targets"]) if self.answers_a_strike() else set()

    def is_interrupt(self, action: Action) -> bool:
        return getattr(self._ability(action), "interrupt", False)

    def interrupts(self, who: str) -> set[str]:
        abilities = (slot.ability for slot in self.combatant(who).slots(self.encounter.house_rules))
        return {one.name for one in abilities if getattr(one, "interrupt", False)}

    def not_yet_had(self, who: str) -> set[str]:
        fighter: Any = self.view.fighters[who]
        sheet, in_force = self.combatant(who), {*fighter.statuses, fighter.hazard}
        return {
            slot.ability.name
            for slot in sheet.slots()
            if not sheet.is_own(slot) and not any(one.name in in_force for one in slot.granted_by)
        }

    def limits_targets(self) -> bool:
        me: Any = self.view.me
        held = (
            one for name, one in home_made_statuses(self.fight.setup).items() if name in me.statuses
        )
        return bool(self.encounter.field.narrow) or any(one.must_target for one in held)

    def has_odds(self, action: Action) -> bool:
        return action.kind not in _PLAIN_KINDS

    def deals_damage(self, action: Action) -> bool:
        ability = self._ability(action)
        return action.kind == "attack" or (ability is not None and ability.power is not None)

    def lands_by(self, action: Action) -> str:
        ability = self._ability(action)
        return "that the save fails" if ability and ability.save else super().lands_by(action)

    def only_inflicts(self, action: Action) -> bool:
        ability = self._ability(action)
        if ability is None or ability.power is not None or ability.on_use:
            return False
        return all(effect.verb == "inflict" for effect in ability.on_hit)

    def reaches_several(self, action: Action) -> bool:
        ability = self._ability(action)
        return bool(
            ability and (ability.aim in ("foes", "allies") or (ability.max_targets or 1) > 1)
        )

    def notes(self, action: Action) -> Iterator[str]:
        if action.kind in _PLAIN_KINDS:
            yield _PLAIN[action.name]
        elif action.kind == "interact":
            yield "Terrain"
        if (ability := self._ability(action)) is None:
            return
        me: Any = self.view.me
        if cost := me.costs.get(action.name, int(self._costs(me.id)[action.move])):
            yield counted(cost, "charge")
        if action.name in me.uses:
            yield f"{me.uses[action.name]} left"
        if ability.aim in ("foes", "allies"):
            yield f"All {ability.aim}"
        elif ability.max_targets:
            yield f"Up to {counted(ability.max_targets, 'target')}"
        if ability.hits != 1:
            yield f"{ability.hits} hits"
        if ability.windup:
            yield f"Winds up for {counted(ability.windup, 'turn')}"
        if ability.cooldown:
            yield f"Cooldown {ability.cooldown}"
        if ability.recharge:
            yield f"Recharges {ability.recharge}% a turn"
        if ability.free:
            yield "Takes no action"
        if ability.save:
            yield f"{title(ability.save.stat)} save"
        for effect in ability.basics.values():
            yield from in_brief(effect)
        if makes := getattr(ability, "makes_strike", None):
            yield f"Makes a strike {makes}"

    def about(self, action: Action) -> str:
        if (ability := self._ability(action)) is None:
            return ""
        for_shops = {key: 0 for key in ("price", "weight") if hasattr(ability, key)}
        return capital(self.ruleset.describe(ability.model_copy(update=for_shops), named=False))

    def form(self, who: str) -> Form:
        return TensionForm(self, who).added_to(super().form(who))

    def unit_fields(self, who: str, values: dict[str, Any]) -> dict[str, Any]:
        return TensionForm(self, who).unit_fields(values)

    def _look_up(self, name: str) -> tuple[str, str]:
        status = home_made_statuses(self.fight.setup)[name]
        return status.group, capital(self.ruleset.describe(status, named=False))

    def _costs(self, who: str) -> Any:
        """The charges that each of its moves costs on this field."""
        form = self.fight.form_of(self.fight.setup.ids.index(who))
        return self.fight.setup.table_array["sheets"][0, form]["abilities"]["cost"]

    def _ability(self, action: Action) -> Ability | None:
        slots = self.combatant(self.view.me.id).slots(self.encounter.house_rules)
        return slots[action.move - 1].ability if 1 <= action.move <= len(slots) else None
