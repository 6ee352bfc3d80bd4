"""Describes all that a Tension encounter holds, in the order of the engine's tables."""

from collections.abc import Iterator
from typing import Any

from ....rules.dice import parse_dice
from ....rules.engine.bits import each
from ....rules.engine.words import FIRST_ABILITY
from ....rules.setup import Setup
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.engine.state import FIRST_HAZARD_TRAIT, FIRST_STATUS_TRAIT, NO_STAT
from ....rules.tension.field import Field, Hazard
from ....rules.tension.mechanics.traits import Traits
from ....rules.tension.passives import Passive
from ..columns import EncounterValues, Values
from .describing import EntryEncoder, aura_points, multiplier_values, restriction_values

_DEADLY = 200
"""The damage that a hazard which kills counts as."""


def describe_v1(setup: Setup) -> EncounterValues:
    encounter: Any = setup.encounter
    house, statuses = encounter.house_rules, encounter.statuses_in_play(setup.members)
    encoders = [EntryEncoder(member.combatant, house, statuses) for member in setup.members]
    sheets, abilities = [], []
    for who, (member, encoder) in enumerate(zip(setup.members, encoders, strict=True)):
        conditional = sum(bool(passive.condition) for passive in member.combatant.all_passives())
        sheets.append(encoder.resistances() | {"dormant": conditional})
        own = member.combatant.slots(house)
        slots = enumerate((slot.wielding(own[0].ability) for slot in own), FIRST_ABILITY)
        sheet = setup.table_array["sheets"][0, who]
        abilities.append({move: _ability(sheet, move, encoder.ability(it)) for move, it in slots})
    traits, triggers = _traits_and_triggers(setup, encoders, statuses)
    hazards = [{"hazard_damage": _damage(hazard)} for hazard in encounter.field.hazards]
    return EncounterValues(sheets, abilities, (traits, triggers, hazards), _scene(encounter.field))


def _ability(sheet: Any, move: int, written: Values) -> Values:
    """The tables have an ability's numbers with what passives and the field add to them."""
    ability = sheet["abilities"][move]
    stat = 0 if ability["stat"] == NO_STAT else sheet["natural"][ability["stat"]]
    values = {"uses": 1, "cost": ability["cost"], "spell": ability["spell"]}
    if ability["strikes"]:
        values |= {key: ability[key] for key in ("accuracy", "crit", "hits") if key not in written}
    if ability["damages"]:
        values["power"] = written.get("power", 0) + ability["power"] + stat
    if ability["heals"]:
        values["effect_heal"] = written.get("effect_heal", 0) + stat
    return written | {key: float(value) for key, value in values.items()}


def _traits_and_triggers(
    setup: Setup, encoders: list[EntryEncoder], statuses: list[Any]
) -> tuple[list[Values], list[Values]]:
    """A row for each in the tables' lists. The first combatant stands for a status's holder."""
    tables, field = setup.table_array[0], vars(setup.encounter)["field"]
    sources = [(0, *pair) for pair in enumerate(statuses, FIRST_STATUS_TRAIT)]
    sources += [(0, *pair) for pair in enumerate(field.hazards, FIRST_HAZARD_TRAIT)]
    for who, member in enumerate(setup.members):
        sources += [(who, *pair) for pair in enumerate(_own_traits(member.combatant))]
    traits: dict[int, Values] = {}
    triggers: dict[int, Values] = {}
    for who, at, source in sources:
        rows = tables["sheets"][who]["traits"].tolist()
        if not rows[at]:
            continue  # a hazard that has no traits
        record, multipliers = tables["traits"][rows[at]], multiplier_values(source)
        for aura in each(record["gives"]):
            traits[rows[aura]] = multipliers
            multipliers = {"aura": aura_points(source, not record["gives_to_foes"])}
        waits = isinstance(source, Passive) and source.condition
        traits[rows[at]] = (
            multipliers | restriction_values(source) | {"dormant": -1 if waits else 0}
        )
        own = range(*record["triggers"].tolist())
        triggers |= zip(own, map(encoders[who].trigger, source.triggers), strict=True)
    return _listed(traits), _listed(triggers)


def _own_traits(combatant: TensionCombatant) -> Iterator[Traits]:
    """Those that have a bit in `in_force`, in its order."""
    for passive in combatant.all_passives():
        if not (passive.is_constant and passive.has_only_bonuses):
            yield passive
    swappable = set(map(id, combatant.swappable()))
    for piece in (*combatant.gear, *combatant.spare_gear):
        if id(piece) in swappable or not piece.has_only_bonuses:
            yield piece


def _listed(rows: dict[int, Values]) -> list[Values]:
    return [rows.get(at, {}) for at in range(max(rows, default=-1) + 1)]


def _scene(field: Field) -> Values:
    values: Values = {}
    for at, interaction in enumerate(field.interactions):
        values[f"cover_{at}"] = interaction.cover
        if interaction.hazard:
            values[f"hazard_{at}"] = 1 + _damage(
                field.hazards[field.hazard_number(interaction.hazard)]
            )
    return values


def _damage(hazard: Hazard) -> float:
    if hazard.kills or not hazard.damage:
        return _DEADLY if hazard.kills else 0
    dice = parse_dice(hazard.damage)
    return dice.plus + sum(count * (sides + 1) / 2 for count, sides in dice.kinds)
