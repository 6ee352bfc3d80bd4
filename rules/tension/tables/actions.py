"""What actions and statuses are known by, and the rules that change actions. They are written
last, when every word that anything asks about has its bit."""

from collections.abc import Iterator

from ...engine.bits import bit, each
from ...engine.words import KINDS
from ...files.names import as_key
from ..combatant import Slot
from ..engine import state
from ..engine.occasions import ABILITY_ID, COST, ELEMENT
from ..words import ACTION_WORDS, GROUPS, STATUSES, STRIKE_KINDS
from .abilities import is_spell, range_of, words_for
from .writer import Writer


def write_kinds(writer: Writer) -> None:
    tables, abilities = writer.tables, [slot.ability for _, slot in writer.abilities]
    ids = {name: at for at, name in enumerate(dict.fromkeys(one.name for one in abilities), 1)}
    elements = [None, *dict.fromkeys(one.element for one in abilities if one.element)]
    # A name must not pass for a kind that it only resembles.
    taken = {*elements, *STRIKE_KINDS, *ACTION_WORDS, *writer.multiplied}
    for record, slot in writer.abilities:
        names = {as_key(one.name) for one in (slot.ability, slot.weapon) if one} - taken
        record.kinds = writer.known_kinds((*_kinds(slot), *names)) & ~state.CRIT_KIND
        record.words = writer.known_kinds(words_for(slot))
        record.facts = int(record.cost) << COST | ids[slot.ability.name] << ABILITY_ID
        record.facts |= elements.index(slot.ability.element) << ELEMENT
    for effect, words in writer.heals:
        effect.words = writer.known_kinds(words)
    for trigger, name in writer.triggers:
        trigger.kinds = writer.known_kinds({name} - taken)
    groups = [next(group for group in GROUPS if one in GROUPS[group]) for one in STATUSES]
    groups += [status.group for status in writer.statuses]
    for at, (name, group) in enumerate(zip(writer.status_names, groups, strict=True)):
        # `physical` is a kind of damage too, which a status's own is not.
        is_bad = group in ("physical", "mental")
        tables.status_kinds[at] = writer.known_kinds(
            (as_key(name), f"{group}_status", is_bad and "ailment")
        )
    for at, kind in enumerate(KINDS):
        tables.plain_kinds[at] = writer.known_kinds((kind, kind in ("block", "evade") and "defend"))
    tables.hazard_kinds = writer.known_kinds(["hazard"])


def _kinds(slot: Slot) -> Iterator[object]:
    ability = slot.ability
    yield from ("all", slot.kind, ability.element, ability.damage, range_of(slot))
    yield is_spell(slot) and "spell"
    yield (slot.kind == "attack" or slot.weapon) and "weapon"
    yield "harmful" if ability.aim in ("foe", "foes", "attacker") else "helpful"
    yield "area" if ability.aim in ("foes", "allies") or ability.max_targets else "single"
    yield from (ability.strikes and "strike", ability.power is not None and "damaging")
    yield any(effect.purpose == "heal" for effect in ability.effects()) and "healing"
    yield from (key for key in ("free", "interrupt", "save") if getattr(ability, key, None))


def write_action_rules(writer: Writer) -> None:
    """Takes the menu's shortcuts from the moves that a trait or an effect could change."""
    tables = writer.tables
    has_costs = bool(tables.traits[: writer.used("traits")]["costs"]["cases"].any())
    tables.answers_actions = any(record.answers_actions for record, _ in writer.abilities)
    tables.follows_actions |= has_costs or tables.answers_actions
    for record, slot in writer.abilities if has_costs else ():
        record.repriced = slot.kind == "cast" or record.cost > 0
    for sheet in (
        tables.sheets[: len(writer.members)]
        if tables.follows_actions or tables.has_permissions
        else ()
    ):
        sheet.limited_moves |= sheet.ability_moves if writer.delays else 0
        for move in each(sheet.ability_moves):
            if tables.has_permissions or sheet.abilities[move].repriced:
                sheet.pooled_moves[:] = [moves & ~bit(move) for moves in sheet.pooled_moves]
