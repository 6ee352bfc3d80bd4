"""A combatant's abilities, as rows of its sheet."""

from typing import Any

from ...engine.bits import bit
from ...engine.records import fill
from ...engine.words import FIRST_ABILITY, FIRST_INTERACTION
from ...errors import InputError
from ...files.names import as_key
from ...language.conditions import Compound, Test, asked_in, conjuncts
from ...limits import MAX_STATUSES
from ...table_writer import as_set
from ..abilities import Gear
from ..combatant import Slot, TensionCombatant
from ..engine import records, state, verbs
from ..field import Field
from ..mechanics.bonuses import Bonuses
from ..words import DAMAGE_TYPES, STATS, TARGETS
from .effects import Holder, operations, write_clauses, write_multipliers
from .writer import Writer

STRIKE_BONUSES = ("power", "accuracy", "crit")
_HALVES = {"physical": (2, 0), "hybrid": (1, 1), "magical": (0, 2), "pure": (0, 0)}
"""Of armor and of magic resist."""


def is_at_home(combatant: TensionCombatant, ground: Field) -> bool:
    element = combatant.element or (combatant.race.element if combatant.race else None)
    return element is not None and element == ground.element


def fixed_gear(combatant: TensionCombatant) -> list[Gear]:
    """What it wears for the whole fight."""
    slots = {piece.slot for piece in combatant.spare_gear}
    return [piece for piece in combatant.gear if piece.slot not in slots]


def write_abilities(writer: Writer, who: int) -> dict[int, int]:
    """Gives the move that puts on each piece of gear that can be changed, by the piece's id."""
    member, sheet = writer.members[who], writer.tables.sheets[who]
    for at, interaction in enumerate(writer.encounter.field.interactions):
        sheet.hostile_moves |= bit(FIRST_INTERACTION + at) if interaction.hazard else 0
    slots = dict(enumerate(member.combatant.slots(writer.encounter.house_rules), FIRST_ABILITY))
    pieces = {move: slot.gear for move, slot in slots.items() if slot.puts_on and slot.gear}
    put_on_by = {id(piece): move for move, piece in pieces.items()}
    for move, slot in slots.items():
        if slot.ability.summons and member.summoner and not member.form:
            continue  # a summon cannot summon
        record = sheet.abilities[move]
        _write_ability(writer, record, slot, who, who)
        record.needs_gear = put_on_by.get(id(slot.gear), 0)
        if move in pieces:
            record.takes_off = as_set(at for at in pieces if pieces[at].slot == pieces[move].slot)
        _classify(sheet, move, slot)
    sheet.stowed = as_set(put_on_by[id(piece)] for piece in member.combatant.spare_gear)
    return put_on_by


def write_strikes(writer: Writer) -> None:
    """The abilities that `strike` effects use. One from a status is written for every sheet."""
    writer.reserve("strikes", 1)
    rows: dict[tuple[object, ...], int] = {}

    def row_for(written: Any, who: int, holder: Holder) -> int:
        combatant, house = writer.members[who].combatant, writer.encounter.house_rules
        slot = (
            combatant.strike_named(written, house)
            if isinstance(written, str)
            else Slot("skill", written)
        )
        if slot is None:
            return 0
        holder = who if isinstance(written, str) else holder
        lists = (*slot.ability.on_hit, *slot.ability.on_use)
        is_personal = any(effect.summon or effect.become for effect in lists)
        key = (repr(slot), *_bonuses(writer, slot, who).values(), is_personal and (holder, who))
        if key not in rows:
            rows[key] = writer.reserve("strikes", 1).start
            _write_ability(writer, writer.tables.strikes[rows[key]], slot, who, holder, free=True)
        return rows[key]

    shared = 0
    for effect, written, holder in writer.strikes:
        if holder is not None:
            effect.what = row_for(written, holder, holder)
            continue
        effect.amount = shared = shared + 1
        if shared >= MAX_STATUSES:
            raise InputError(f"more than the limit of {shared - 1} strikes by statuses and hazards")
        for who in range(len(writer.members)):
            writer.tables.sheets[who].named_strikes[shared] = row_for(written, who, None)


def write_kinds(writer: Writer) -> None:
    for record, slot in writer.abilities:
        ability = slot.ability
        kinds = {
            "all",
            ability.element,
            ability.damage,
            _range_of(slot),
            _is_spell(slot) and "spell",
        }
        record.kinds = sum(writer.kinds.get(str(kind), 0) for kind in kinds - {"crit"})
        record.words = sum(writer.kinds.get(str(word), 0) for word in _words_for(slot))


def _is_spell(slot: Slot) -> bool:
    return slot.kind in ("cast", "equipment")


def _range_of(slot: Slot) -> str | None:
    if slot.ability.ranged:
        return "ranged"
    return "melee" if slot.kind in ("attack", "skill") else None


def _words_for(slot: Slot) -> set[str | None]:
    """What a passive's `applies_to` may call it."""
    ability = slot.ability
    if slot.kind == "item":
        return set()
    group = "spells" if _is_spell(slot) else "weapons" if slot.kind == "attack" else "skills"
    return {
        ability.element,
        as_key(ability.name),
        getattr(ability, "kind", None),
        group,
        _range_of(slot),
    }


def _is_in_element(slot: Slot, ground: Field) -> bool:
    summon = slot.ability.summons
    matches = slot.ability.element == ground.element or bool(summon and is_at_home(summon, ground))
    return ground.element is not None and matches


def _bonuses(writer: Writer, slot: Slot, who: int) -> dict[str, int]:
    """What is added to its power, accuracy and crit for the whole fight."""
    combatant, ground = writer.members[who].combatant, writer.encounter.field
    sources: list[Bonuses] = []
    if words := _words_for(slot):
        sources += [piece.bonuses for piece in fixed_gear(combatant)]
        for passive in combatant.all_passives():
            if passive.is_constant and (not passive.applies_to or words & set(passive.applies_to)):
                sources.append(passive.bonuses)
    if _is_in_element(slot, ground) or (words and is_at_home(combatant, ground)):
        sources.append(ground.bonuses)
    return {name: sum(getattr(source, name) for source in sources) for name in STRIKE_BONUSES}


def _stat(slot: Slot) -> int:
    if written := slot.ability.stat:
        return STATS.index(written) if written in STATS else state.NO_STAT
    if slot.kind == "item":
        return state.NO_STAT
    return state.WIS if _is_spell(slot) else state.DEX if slot.ability.ranged else state.BODY


def _write_ability(
    writer: Writer,
    record: records.Ability,
    slot: Slot,
    who: int,
    holder: Holder,
    free: bool = False,
) -> None:
    ability, ground, bonus = slot.ability, writer.encounter.field, _bonuses(writer, slot, who)
    discount = ground.bonuses.discount if _is_in_element(slot, ground) else 0
    makes_strike, interrupt = (
        getattr(ability, "makes_strike", None),
        getattr(ability, "interrupt", False),
    )
    changes = ability.modifies and ability.modifies.given()
    gives_status = any(infliction.is_custom for infliction in ability.inflicts)
    is_single = ability.aim in ("foe", "attacker") and not ability.max_targets
    fill(
        record,
        label=writer.label(ability.name, slot.kind),
        aim=TARGETS.index(ability.aim),
        power=(ability.power or 0) + bonus["power"],
        accuracy=ability.accuracy + bonus["accuracy"],
        crit=ability.crit + bonus["crit"],
        damage_type=DAMAGE_TYPES.index(ability.damage),
        armor_halves=_HALVES[ability.damage][0],
        magical_halves=_HALVES[ability.damage][1],
        stat=_stat(slot),
        cost=0 if slot.kind == "equipment" else max(ability.cost - discount, 0),
        uses=-1 if ability.uses is None else ability.uses,
        needs_weapon=0 if slot.needs_weapon is None else FIRST_ABILITY + slot.needs_weapon,
        hits=ability.hits,
        max_targets=ability.max_targets or 0,
        cooldown=ability.cooldown,
        windup=ability.windup,
        answers=writer.kind_set([by]) if (by := getattr(ability, "by", None)) else 0,
        is_elaborate=bool(ability.hits > 1 or ability.max_targets or ability.deals),
        puts_on=slot.puts_on,
        free=free,
        reflectable=_is_spell(slot) and ability.strikes and is_single,
        unusual=bool(interrupt or ability.windup or slot.puts_on),
        weapon=slot.kind == "attack",
        spell=_is_spell(slot),
        consumable=slot.kind == "item",
        ranged=ability.ranged and slot.kind != "item",
        melee=ability.strikes and _range_of(slot) == "melee",
        strikes=ability.strikes,
        damages=ability.power is not None,
        charms=any(infliction.status == "charm" for infliction in ability.inflicts),
        summons=ability.summons is not None,
        heals=ability.heals is not None,
        cures=writer.status_set(ability.cures),
        restores=ability.restores is not None,
        reveals=ability.reveals,
        hides=ability.hides,
        always_acts=any(
            (ability.summons, changes, gives_status, ability.on_hit, ability.on_use, slot.puts_on)
        ),
        interrupt=interrupt,
        makes_hit=makes_strike == "hit",
        makes_miss=makes_strike == "miss",
    )
    steps = [step for effect in ability.shorthand() for step in operations(writer, effect, holder)]
    if ability.heals is not None:
        power = ability.heals + (bonus["power"] if record.spell else 0)
        steps.insert(bool(ability.revives), {"kind": verbs.HEAL, "amount": power})
    record.effect_count = len(steps)
    for at, step in enumerate(steps):
        fill(record.effects[at], **step)
    for key, usually_to in (("on_hit", "target"), ("on_use", "self")):
        effects = [effect for effect in getattr(ability, key) if not (free and effect.strike)]
        write_clauses(writer, getattr(record, key), effects, holder, usually_to)
    write_multipliers(writer, record.deals, ability.deals, by_tag=True)
    for span, of_target in ((record.gate, False), (record.target_filter, True)):
        tests = tuple(one for one in conjuncts(ability.requires) if _is_of_target(one) == of_target)
        writer.write_condition(span, Compound("and", tests) if tests else None)
    writer.abilities.append((record, slot))


def _is_of_target(test: Test) -> bool:
    return any(subject == "target" for subject, _ in asked_in(test))


def _classify(sheet: records.TensionSheet, move: int, slot: Slot) -> None:
    """Put the move into the sheet's sets, from which menus and agents pick."""
    ability, lists = sheet.abilities[move], (*slot.ability.on_hit, *slot.ability.on_use)
    kinds = [effect.kind for effect in ability.effects[: ability.effect_count]]
    answers = ability.makes_hit or ability.makes_miss or ability.aim == state.ATTACKER
    is_single = not (ability.interrupt or ability.max_targets)
    strikes = ability.aim == state.FOE and ability.strikes and is_single
    restores = not ability.strikes and any(effect.heal or effect.revive for effect in lists)
    limits = (ability.cost, ability.uses >= 0, ability.needs_weapon, ability.needs_gear)
    belongs = {
        "ability_moves": True,
        "weapon_moves": ability.weapon,
        "interrupt_moves": ability.interrupt,
        "answering_moves": answers,
        "hostile_moves": ability.aim <= state.ATTACKER,
        "forceful_moves": ability.damages or ability.heals or verbs.REVIVE in kinds or restores,
        "strike_moves": strikes,
        "plain_moves": strikes and ability.hits == 1 and not slot.ability.deals,
        "cure_moves": kinds == [verbs.CURE] and not (answers or lists),
        "limited_moves": any(limits) or ability.cooldown,
    }
    fill(sheet, **{name: getattr(sheet, name) | bit(move) for name in belongs if belongs[name]})
    sheet.dearest = max(sheet.dearest, ability.cost)
    only_heals = ability.aim == state.ALLY and kinds == [verbs.HEAL] and not (answers or lists)
    if (strikes or only_heals) and not slot.ability.requires:
        pool = (state.NEAR if ability.melee else state.FAR) if strikes else state.WOUNDED
        sheet.pool_of[move] = pool
        sheet.pooled_moves[pool] |= bit(move)
