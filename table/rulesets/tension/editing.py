"""The form for a Tension combatant, and the saved state that its values stand for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from ....rules.errors import InputError
from ....rules.files.library import Library
from ....rules.limits import MAX_NUMBER, MAX_STATUSES
from ....rules.narration import REDUCED
from ....rules.tension.mechanics.traits import CustomStatus
from ....rules.tension.words import DEGREES, MODIFIABLE, STATUSES
from ....rules.wording import capital, title
from ..form import Form, FormField, FormRow, Group, choice
from ..presenter import Presenter

_STANCES = ("none", "blocking", "evading")
_TIMED = ("stun", "charm")


class TensionForm:
    def __init__(self, presenter: Presenter, who: str) -> None:
        self.presenter, self.who, self.setup = presenter, who, presenter.fight.setup
        self.unit = presenter.state["units"][who]
        # A fight without home-made mechanics saves no extras.
        self.extras = {"statuses": {}, "cooldowns": {}} | presenter.state.get("extras", {}).get(
            who, {}
        )
        self.fighter: Any = presenter.view.fighters[who]
        self.house: Any = presenter.encounter.house_rules
        state = presenter.state
        has_begun = state["phase"] in ("acting", "striking") and not state["extra_turn"]
        self.is_acting = state["turn"] == who and has_begun

    def added_to(self, plain: Form) -> Form:
        unit, combatant = self.unit, self.presenter.combatant(self.who)
        fields = [
            FormField("max_hp", "Max HP", unit["max_hp"], least=1),
            FormField("shield", "Shield", unit["shield"]),
            FormField("charges", "Charges", unit["charges"]),
            FormField("tension", "Tension", unit["tension"], most=self.house.max_tension),
            choice("stance", "Stance", unit["stance"], {one: one for one in _STANCES}),
            FormField(
                "invisible", "Invisible", unit["invisible"], "flag", hint="cannot be targeted"
            ),
        ]
        if self.fighter.winding:
            fields.append(
                FormField("winding", f"Winding up {self.fighter.winding.ability}", True, "flag")
            )
        home_made = [self._home_made(name, status) for name, status in self._on_offer().items()]
        abilities = [slot.ability for slot in combatant.slots(self.house)]
        groups = [
            Group("statuses", "status", [*map(self._status, STATUSES), *home_made]),
            Group("boosts", "boost", [*map(self._boost, MODIFIABLE)]),
            Group("cooldowns", "cooldown", self._cooldowns(abilities)),
        ]
        describe = self.presenter.ruleset.describe
        return replace(
            plain,
            fields=[*plain.fields, *fields],
            groups=[group for group in groups if group.rows],
            entries={
                one.name: describe(one, named=False)
                for one in (*abilities, *combatant.all_passives())
            },
        )

    def unit_fields(self, values: Mapping[str, Any]) -> dict[str, Any]:
        fields, extras = dict(values), {}
        stands = fields.get("presence", self.fighter.presence) == "standing" or fields.get("hp")
        if not stands and any(map(fields.get, ("tension", "shield", "statuses", "boosts"))):
            raise InputError(f"{self.fighter.name} is not fighting, so that would not last.")
        if (rows := fields.get("statuses")) is not None:
            fields["statuses"] = {key: row for key, row in rows.items() if key in STATUSES}
            extras["statuses"] = {
                key: {"stacks": 1} | row | {"source": row["source"] or self.who}
                for key, row in rows.items()
                if key not in STATUSES
            }
            if "charm" in rows:
                fields["charmer"] = rows["charm"].pop("charmer")
        if "cooldowns" in fields:
            extras["cooldowns"] = {
                key: row["turns"] for key, row in fields.pop("cooldowns").items()
            }
        if fields.pop("winding", True) is False:
            fields["winding"] = None
        return fields | {"extras": extras}

    def _status(self, key: str) -> FormRow:
        present = key in self.unit["statuses"]
        status = self.unit["statuses"].get(key, {"degree": "light", "amount": 0, "turns": 0})
        fields = [choice("degree", "degree", status["degree"], {one: one for one in DEGREES[1:]})]
        if key in REDUCED:
            label = f"{REDUCED[key].strip()} lost"
            fields.append(FormField("amount", label, status["amount"], blank="Rolled"))
        if key in _TIMED:
            fields.append(FormField("turns", "turns", status["turns"], blank="As usual"))
        if key == "charm":
            fields.append(self._giver("charmer", self.unit["charmer"], present))
        return FormRow(key, title(key), fields, present)

    def _home_made(self, name: str, status: CustomStatus) -> FormRow:
        present = name in self.extras["statuses"]
        held = self.extras["statuses"].get(name, {"stacks": 1, "turns": status.turns or 0})
        fields = [FormField("turns", "turns", held["turns"], blank="Until cured")]
        if status.most_stacks > 1 or status.fewest:
            least, most = status.fewest or 1, status.most_stacks
            fields.append(FormField("stacks", "stacks", held["stacks"], least=least, most=most))
        fields.append(self._giver("source", held.get("source"), present))
        about = capital(self.presenter.ruleset.describe(status, named=False))
        return FormRow(name, name, fields, present, about, self.is_acting)

    def _on_offer(self) -> dict[str, CustomStatus]:
        """Those of this fight and, while there is room for more, the bundled ones."""
        in_play = home_made_statuses(self.setup)
        taken = {status.name for status in in_play.values()}
        bundled = _bundled_statuses() if len(in_play) < MAX_STATUSES else ()
        return in_play | {status.name: status for status in bundled if status.name not in taken}

    def _giver(self, key: str, now: str | None, present: bool) -> FormField:
        """A choice of who gave a status. For a new one it starts at the first foe."""
        fighters = self.presenter.view.fighters.values()
        able = [one for one in fighters if one.id == now or (one.standing and one.id != self.who)]
        able.sort(key=lambda one: one.side == self.fighter.side)
        options = {one.id: one.name for one in able} | {None: "nobody"}
        return choice(key, "by", now if present else next(iter(options)), options)

    def _boost(self, key: str) -> FormRow:
        amount = 1 if key == "actions" else 5
        boost = self.unit["boosts"].get(key, {"amount": amount, "turns": 3})
        fields = [
            FormField("amount", "change", boost["amount"], least=-MAX_NUMBER),
            FormField("turns", "turns", boost["turns"], least=1),
        ]
        present = key in self.unit["boosts"]
        return FormRow(key, f"{title(key)} boost", fields, present, "", self.is_acting)

    def _cooldowns(self, abilities: list[Any]) -> list[FormRow]:
        form = self.presenter.fight.form_of(self.setup.ids.index(self.who))
        rows, left = [], self.extras["cooldowns"]
        for move, ability in enumerate(abilities, 1):
            if usual := getattr(ability, "cooldown", 0):
                key = self.setup.saved_names.moves[form][move]
                turns = FormField("turns", "turns", left.get(key, usual), least=1)
                rows.append(FormRow(key, f"{ability.name} cooldown", [turns], key in left))
        return rows


def home_made_statuses(setup: Any) -> dict[str, CustomStatus]:
    """Those in play, by the names that the fight knows them under."""
    writer = setup.writer
    return dict(zip(writer.status_names[len(STATUSES) :], writer.statuses, strict=True))


@cache
def _bundled_statuses() -> list[CustomStatus]:
    return [CustomStatus.named(name) for name in Library("tension").names("statuses")]
