"""A combatant's abilities, as rows of its sheet."""

from collections.abc import Sequence
from typing import Any

from ...engine.bits import bit
from ...engine.records import fill
from ...engine.words import FIRST_ABILITY, FIRST_INTERACTION, FOR_HITS, FOR_POWER
from ...errors import InputError
from ...files.names import as_key
from ...language.amounts import Operation, asked_by, parse_amount, rough
from ...language.conditions import Compound, Test, asked_in, conjuncts
from ...limits import MAX_HITS, MAX_STATUSES
from ...table_writer import as_set
from ..abilities import Gear, Weapon
from ..combatant import Slot, TensionCombatant
from ..engine import records, state, verbs
from ..field import Field
from ..mechanics.bonuses import Bonuses
from ..mechanics.effects import Effect
from ..words import DAMAGE_TYPES, STATS, TARGETS
from .effects import (
    Holder,
    UnwrittenClause,
    clauses_of,
    every_operation,
    moves_hp,
    ways_through,
    without_strikes,
    write_check,
    write_clauses,
    write_multipliers,
)
from .writer import Writer

STRIKE_BONUSES = ("power", "accuracy", "crit")
_HALVES = {"physical": (2, 0), "hybrid": (1, 1), "magical": (0, 2), "pure": (0, 0)}
"""Of armor and of magic resist."""
_FLAGS = {"heals": verbs.HEAL, "restores": verbs.RESTORE}
_FLAGS |= {"reveals": verbs.REVEAL, "hides": verbs.HIDE}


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
        if "summon" in slot.ability.basics and member.summoner and not member.form:
            continue  # a summon cannot summon
        record = sheet.abilities[move]
        _write_ability(writer, record, slot, who, who if member.combatant.is_own(slot) else None)
        record.needs_gear = put_on_by.get(id(slot.gear), 0)
        if move in pieces:
            record.takes_off = as_set(at for at in pieces if pieces[at].slot == pieces[move].slot)
        _classify(sheet, move, slot, writer)
    sheet.stowed = as_set(put_on_by[id(piece)] for piece in member.combatant.spare_gear)
    return put_on_by


def write_strikes(writer: Writer) -> None:
    """The abilities that `strike` effects use. One from a status is written for every sheet."""
    rows: dict[tuple[object, ...], int] = {}

    def row_for(written: Any, who: int, holder: Holder) -> int:
        combatant, house = writer.members[who].combatant, writer.encounter.house_rules
        is_named = isinstance(written, str)
        slot = combatant.strike_named(written, house) if is_named else Slot("skill", written)
        if slot is None:
            return 0
        holder = (who if combatant.is_own(slot) else None) if is_named else holder
        is_personal = slot.ability.with_ or any(
            e.summon or e.become for e in slot.ability.effects()
        )
        key = (repr(slot), *_bonuses(writer, slot, who).values(), is_personal and (holder, who))
        if key not in rows:
            rows[key] = writer.reserve("strikes", 1).start
            _write_ability(writer, writer.tables.strikes[rows[key]], slot, who, holder, True)
        return rows[key]

    shared, fields = 0, []
    for written, holder in writer.strikes:
        if holder is not None:
            fields.append({"what": row_for(written, holder, holder)})
            continue
        fields.append({"amount": (shared := shared + 1)})
        if shared >= MAX_STATUSES:
            raise InputError(f"more than the limit of {shared - 1} strikes by statuses and hazards")
        for who in range(len(writer.members)):
            writer.tables.sheets[who].named_strikes[shared] = row_for(written, who, None)
    for effect, number in writer.strike_effects:
        fill(effect, **fields[number])


def is_spell(slot: Slot) -> bool:
    return slot.kind in ("cast", "equipment") and not slot.weapon


def range_of(slot: Slot) -> str | None:
    if slot.ability.ranged:
        return "ranged"
    return "melee" if slot.kind in ("attack", "skill") or slot.weapon else None


def words_for(slot: Slot) -> set[str | None]:
    """What a passive's `applies_to` may call it."""
    if slot.kind == "item":
        return set()
    group = {"attack": "weapons", "skill": "skills"}.get(slot.kind, "spells")
    words = {slot.ability.element, group, range_of(slot), slot.weapon and "weapons"}
    for one in filter(None, (slot.ability, slot.weapon)):
        words |= {as_key(one.name), getattr(one, "kind", None)}
        words |= {"swords"} if isinstance(one, Weapon) and one.is_a_sword else set()
    return words


def _is_in_element(slot: Slot, ground: Field) -> bool:
    summon = next((effect.summon for effect in slot.ability.basics.values() if effect.summon), None)
    matches = slot.ability.element == ground.element or bool(summon and is_at_home(summon, ground))
    return ground.element is not None and matches


def _bonuses(writer: Writer, slot: Slot, who: int) -> dict[str, int]:
    """What is added to its power, accuracy and crit for the whole fight."""
    combatant, ground = writer.members[who].combatant, writer.encounter.field
    sources: list[Bonuses] = []
    if words := words_for(slot):
        passives = (one for one in combatant.all_passives() if one.is_constant)
        for one in (*fixed_gear(combatant), *passives):
            if not one.applies_to or words & set(one.applies_to):
                sources.append(one.bonuses)
    if _is_in_element(slot, ground) or (words and is_at_home(combatant, ground)):
        sources.append(ground.bonuses)
    return {name: sum(getattr(source, name) for source in sources) for name in STRIKE_BONUSES}


def _stat(slot: Slot) -> int:
    if written := slot.ability.stat:
        return STATS.index(written) if written in STATS else state.NO_STAT
    if slot.kind == "item":
        return state.NO_STAT
    return state.WIS if is_spell(slot) else state.DEX if slot.ability.ranged else state.BODY


def _write_ability(
    writer: Writer,
    record: records.AbilityRecord,
    slot: Slot,
    who: int,
    holder: Holder,
    from_effect: bool = False,
) -> None:
    """One that strikes with the weapon in hand is written with each. The first sets its aim."""
    slots = (
        writer.members[who].combatant.slots(writer.encounter.house_rules)
        if slot.ability.with_
        else []
    )
    uses = [slot.wielding(one.ability) for one in slots if isinstance(one.ability, Weapon)]
    _write_use(writer, record, uses[0] if uses else slot, who, holder, from_effect)
    if len(uses) > 1:
        record.variants = (rows := writer.reserve("strikes", len(uses))).start
        aim = {key: getattr(uses[0].ability, key) for key in ("target", "max_targets")}
        for row, use in zip(rows, uses, strict=True):
            aimed = use._replace(ability=use.ability.model_copy(update=aim))
            _write_use(writer, writer.tables.strikes[row], aimed, who, holder, from_effect)


def _write_use(
    writer: Writer,
    record: records.AbilityRecord,
    slot: Slot,
    who: int,
    holder: Holder,
    from_effect: bool,
) -> None:
    ability, ground, bonus = slot.ability, writer.encounter.field, _bonuses(writer, slot, who)
    house, sources = writer.encounter.house_rules, [*filter(None, (slot.weapon, ability))]
    discount = ground.bonuses.discount if _is_in_element(slot, ground) else 0
    makes_strike, by = getattr(ability, "makes_strike", None), getattr(ability, "by", None)
    interrupt = getattr(ability, "interrupt", False)
    is_single = ability.aim in ("foe", "attacker") and not ability.max_targets
    basics = [effect for one in sources for effect in one.basics.values()]
    armor, magical = _HALVES[ability.damage]
    fill(
        record,
        label=writer.label(ability.name, slot.kind),
        aim=TARGETS.index(ability.aim),
        power=sum(one.power for one in sources if isinstance(one.power, int)) + bonus["power"],
        accuracy=ability.accuracy + bonus["accuracy"],
        crit=ability.crit + bonus["crit"],
        damage_type=DAMAGE_TYPES.index(ability.damage),
        armor_halves=armor,
        magical_halves=magical,
        halves_per_stack=house.tension_armor * armor + house.tension_magic_resist * magical,
        range=(ability.ranged and slot.kind != "item") * (1 + is_spell(slot)),
        stat=_stat(slot),
        cost=0 if slot.kind == "equipment" else max(ability.cost - discount, 0),
        uses=-1 if ability.uses is None else ability.uses,
        per_fight=ability.per == "fight" or not writer.members[who].combatant.is_own(slot),
        needs_weapon=0 if slot.needs_weapon is None else FIRST_ABILITY + slot.needs_weapon,
        hits=min(max(rough(ability.hits), 1), MAX_HITS),
        max_targets=ability.max_targets or 0,
        cooldown=ability.cooldown,
        recharge=ability.recharge or 0,
        free=ability.free,
        must_wait=bool(ability.cooldown or ability.recharge or ability.free),
        windup=ability.windup,
        answers=writer.kind_set([by] if by else []),
        puts_on=slot.puts_on,
        from_effect=from_effect,
        reflectable=is_spell(slot) and ability.strikes and is_single,
        unusual=bool(interrupt or ability.windup or slot.puts_on),
        weapon=slot.kind == "attack",
        needs_damage=house.status_needs_damage and bool(slot.kind == "attack" or slot.weapon),
        spell=is_spell(slot),
        consumable=slot.kind == "item",
        ranged=ability.ranged and slot.kind != "item",
        melee=ability.strikes and range_of(slot) == "melee",
        strikes=ability.strikes,
        damages=ability.power is not None,
        charms=any(given.status == "charm" for effect in basics for given in effect.inflict),
        interrupt=interrupt,
        answers_actions=getattr(ability, "answers", None) == "action",
        makes_hit=makes_strike == "hit",
        makes_miss=makes_strike == "miss",
    )
    powers = [parse_amount(one.power) for one in sources if isinstance(one.power, str)]
    floored = [Operation("max", power, 0) for power in powers]
    more_power = Operation("+", *floored) if len(powers) > 1 else next(iter(powers), 0)
    writer.write_amount(record.more_power, more_power, FOR_POWER)
    asked = {one.quantity for one in asked_by(more_power) if one.subject != "self"}
    record.power_follows_hp = bool(asked & {"hp", "lost_hp"})
    writer.write_amount(record.hit_count, parse_amount(ability.hits), FOR_HITS)
    write_check(writer, record.save, ability.save)
    write_multipliers(writer, record.deals, *(one.deals for one in sources), by_tag=True)
    # What is no strike could otherwise be aimed at the invisible, as a reveal is.
    in_sight = conjuncts("not target.hidden" if ability.no_roll and ability.aim == "foe" else None)
    for span, of_target in ((record.gate, False), (record.target_filter, True)):
        tests = tuple(
            one
            for one in (*conjuncts(ability.requires), *in_sight)
            if _is_of_target(one) == of_target
        )
        writer.write_condition(span, Compound("and", tests) if tests else None)
    needs_d100 = record.accuracy % 5 or record.crit % 5 or house.tension_crit % 5
    odd = (needs_d100, powers, ability.hits != 1, ability.save, record.deals.stop)
    record.has_plain_odds = not any(odd)
    lists = (ability.has_lists, slot.weapon and len(slot.weapon.on_hit) > len(slot.weapon.basics))
    record.is_elaborate = any((*odd, ability.max_targets, *lists))
    _write_effects(writer, record, slot, (who, holder), bonus["power"])
    writer.abilities.append((record, slot))


def _write_effects(
    writer: Writer,
    record: records.AbilityRecord,
    slot: Slot,
    holders: tuple[int, Holder],
    power: int,
) -> None:
    """`power` adds to a spell's healing."""
    ability, (who, holder) = slot.ability, holders
    mending: dict[str, Any] = {"adds_wis": slot.kind != "item"}
    if is_spell(slot):
        mending |= {"is_spell": True, "words": sorted(filter(None, words_for(slot)))}

    def listed(effects: Sequence[Effect], whose: Holder, usually_to: str) -> list[UnwrittenClause]:
        effects = without_strikes(effects) if record.from_effect else effects
        clauses = clauses_of(writer, effects, whose, usually_to)
        for one in (one for one in every_operation(clauses) if one["kind"] == verbs.HEAL):
            one |= mending | {"amount": one.get("amount", 0) + power * is_spell(slot)}
        return clauses

    on_hit = listed(ability.on_hit, holder, "target")
    on_use = listed(ability.on_use, holder, "self")
    first = [clause for clause in on_hit if clause.is_basic]
    has_lists = len(on_hit) + len(on_use) > len(first)
    if slot.weapon:
        on_hit[:0] = listed(slot.weapon.on_hit, who, "target")
    if ability.power is None and len(on_hit) + len(on_use) == 1:
        (on_hit or on_use)[0] = (on_hit or on_use)[0]._replace(tells_failure=True)
    write_clauses(writer, record.on_hit, on_hit)
    write_clauses(writer, record.on_use, on_use)
    if first and not slot.weapon:
        start = writer.tables.clauses[record.on_hit.start].effects.start
        fill(record.first_effects, start=start, stop=start + len(first))
    kinds = [one["kind"] for one in every_operation(first)]
    moving = [one for one in every_operation([*on_hit, *on_use]) if moves_hp(one)]
    lasting = {verbs.SUMMON, verbs.MODIFY, verbs.GIVE_STATUS}.intersection(kinds)
    fill(
        record,
        ways_on_hit=ways_through(on_hit),
        ways_on_use=ways_through(on_use),
        moves_hp=bool(moving),
        only_heals=len(moving) == 1 and kinds[:1] == [verbs.HEAL] and "total" not in moving[0],
        # These say on whom it would not be wasted.
        always_acts=bool(lasting or has_lists or slot.puts_on or ability.no_roll),
        cures=sum(one["what"] for one in every_operation(first) if one["kind"] == verbs.CURE),
        summons=any(
            one["kind"] == verbs.SUMMON and one["amount"] == 1 for one in every_operation(first)
        ),
        repeats=any(effect.repeat or effect.copy_ for effect in ability.effects()),
        **{key: kind in kinds for key, kind in _FLAGS.items()},
    )


def _is_of_target(test: Test) -> bool:
    return any(subject == "target" for subject, _ in asked_in(test))


def _classify(sheet: records.TensionSheet, move: int, slot: Slot, writer: Writer) -> None:
    """Put the move into the sheet's sets, from which menus and agents pick."""
    ability = sheet.abilities[move]
    lists = [effect for effect in slot.ability.effects() if not effect.short_key]
    first = ability.first_effects
    kinds = writer.tables.effects[first.start : first.stop]["kind"].tolist()
    answers = slot.ability.is_an_answer
    is_single = not (ability.interrupt or ability.max_targets or ability.variants)
    strikes = ability.aim == state.FOE and ability.strikes and is_single
    restores = not ability.strikes and any(one.purpose in ("heal", "revive") for one in lists)
    forceful = ability.damages or ability.heals or verbs.REVIVE in kinds or restores
    limits = (ability.cost, ability.uses >= 0, ability.needs_weapon, ability.needs_gear)
    belongs = {
        "ability_moves": True,
        "weapon_moves": ability.weapon,
        "interrupt_moves": ability.interrupt,
        "answering_moves": answers,
        "action_answering_moves": ability.answers_actions,
        "hostile_moves": ability.aim <= state.ATTACKER,
        "forceful_moves": forceful,
        "indirect_moves": ability.moves_hp and not forceful,
        "plain_moves": strikes and ability.has_plain_odds and not ability.moves_hp,
        "plain_heals": ability.only_heals and is_single and ability.aim == state.ALLY,
        "cure_moves": kinds == [verbs.CURE] and not (answers or lists),
        "limited_moves": any(limits) or ability.must_wait or slot.granted_by,
    }
    fill(sheet, **{name: getattr(sheet, name) | bit(move) for name in belongs if belongs[name]})
    sheet.dearest = max(sheet.dearest, ability.cost)
    only_heals = ability.aim == state.ALLY and kinds == [verbs.HEAL] and not (answers or lists)
    if (strikes or only_heals) and not slot.ability.requires:
        pool = (state.NEAR if ability.melee else state.FAR) if strikes else state.WOUNDED
        sheet.pool_of[move] = pool
        sheet.pooled_moves[pool] |= bit(move)
