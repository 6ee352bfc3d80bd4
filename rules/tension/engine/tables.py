"""Writes a checked encounter into the engine's tables."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...dice import parse_dice
from ...encounter import SIDES, Member
from ...engine.bits import bit
from ...engine.records import NOBODY, fields_of, fill
from ...engine.words import FIRST_ABILITY, FIRST_INTERACTION
from ...files.names import as_key
from .. import abilities, field
from ..combatant import Slot, TensionCombatant
from ..encounter import TensionEncounter
from ..house import TensionRules
from ..traits import Passive
from ..words import ATTRIBUTES, DAMAGE_TYPES, DEGREES, STATS, STATUSES, TARGETS, statuses_in
from . import state
from .settling import CHARM_TURNS

_STRIKE_BONUSES = ("power", "accuracy", "crit")


def write_tables(
    tables: state.TensionTables,
    encounter: TensionEncounter,
    members: Sequence[Member[TensionCombatant]],
) -> None:
    house = encounter.house_rules
    fill(tables.house, **{name: getattr(house, name) for name in fields_of(state.House)})
    _write_statuses(tables, house)
    _write_field(tables, encounter.field, house)
    tables.ambushers = SIDES.index(encounter.ambush) if encounter.ambush else NOBODY
    tables.opening.window.queue[:] = [NOBODY] * len(tables.opening.window.queue)
    for who, member in enumerate(members):
        summons = [at for at, other in enumerate(members) if other.summoner == member.id]
        sheet = tables.sheets[who]
        fill(sheet, own_summons=sum(map(bit, summons)), summoned=member.summoner is not None)
        _write_sheet(sheet, member.combatant, encounter)
        _write_abilities(sheet, member.combatant, encounter, iter(summons))
        _write_unit(tables.opening.units[who], member.combatant, encounter)


def _write_dice(dice: state.Dice, text: str) -> None:
    kinds, dice.plus = parse_dice(text)
    for at, (count, sides) in enumerate(kinds):
        dice.counts[at], dice.sides[at] = count, sides


def _write_statuses(tables: state.TensionTables, house: TensionRules) -> None:
    for kind, status in enumerate(STATUSES):
        rule = tables.statuses[kind]
        for degree, word in enumerate(DEGREES):
            _write_dice(rule.dice[degree], str(getattr(house, f"{status}_{word}", 0)))
            rule.turns[degree] = getattr(house, f"{status}_turns_{word}", 0)


def _write_field(tables: state.TensionTables, ground: field.Field, house: TensionRules) -> None:
    def write_feat(record: state.Feat, feat: field.Feat | None) -> None:
        record.stat = STATS.index(feat.stat) if feat else state.NO_STAT
        record.total = house.feat_total(feat.grade) if feat else 0

    tables.narrow = ground.narrow or 0
    tables.interaction_count = len(ground.interactions)
    for at, hazard in enumerate(ground.hazards, start=1):
        record = tables.hazards[at]
        record.kills = hazard.kills
        _write_dice(record.damage, hazard.damage or "0")
        write_feat(record.escape, hazard.escape)
        if hazard.inflicts:
            fill(record.infliction, **_infliction(hazard.inflicts))
    for at, interaction in enumerate(ground.interactions):
        hazard = ground.hazard_number(interaction.hazard) + 1 if interaction.hazard else 0
        uses = interaction.uses or -1
        fill(tables.interactions[at], cover=interaction.cover, hazard=hazard, uses=uses)
        write_feat(tables.interactions[at].feat, interaction.feat)


def _is_at_home(combatant: TensionCombatant, ground: field.Field) -> bool:
    element = combatant.element or (combatant.race.element if combatant.race else None)
    return element is not None and element == ground.element


def _write_sheet(
    sheet: state.TensionSheet, combatant: TensionCombatant, encounter: TensionEncounter
) -> None:
    house, ground = encounter.house_rules, encounter.field
    base: dict[str, int] = dict.fromkeys(ATTRIBUTES, 0)
    base |= {name: combatant.attribute(name) for name in ATTRIBUTES[: state.POWER]}
    if combatant.load() > combatant.capacity(house):
        base["spd"] //= house.overloaded_divisor
    tags = {None, *combatant.tags, *(tag for piece in combatant.gear for tag in piece.tags)}
    for terrain in ground.terrain:
        for name, amount in terrain.given().items() if terrain.tag in tags else ():
            base[name] += amount
    if _is_at_home(combatant, ground):
        for name in ATTRIBUTES[: state.POWER]:
            base[name] += getattr(ground.bonuses, name)
    sheet.natural[:] = list(base.values())
    sheet.feat_bonus[:] = [combatant.feat_bonus(stat) for stat in STATS]
    for source in (combatant, *combatant.all_passives()):
        for at, status in enumerate(STATUSES):
            immune = status in statuses_in(source.immune)
            lowered = state.SEVERE if immune else int(status in statuses_in(source.resists))
            chances = [n for word, n in source.recovers.items() if status in statuses_in((word,))]
            sheet.resistance[at] = max(sheet.resistance[at], lowered)
            sheet.recovery[at] = max([sheet.recovery[at], *chances])


def _write_unit(
    unit: state.TensionUnit, combatant: TensionCombatant, encounter: TensionEncounter
) -> None:
    house = encounter.house_rules
    unit.max_hp = combatant.full_hp(house)
    unit.hp = unit.max_hp if combatant.hp is None else combatant.hp
    unit.charges = combatant.full_charges(house) if combatant.charges is None else combatant.charges
    fill(
        unit, guarding=NOBODY, charmer=NOBODY, invisible=combatant.invisible, cover=combatant.cover
    )
    if combatant.hazard:
        unit.hazard = encounter.field.hazard_number(combatant.hazard) + 1
    for status, degree in combatant.statuses.items():
        unit.statuses[STATUSES.index(status)].degree = DEGREES.index(degree)
    for move, slot in enumerate(combatant.slots(house), start=FIRST_ABILITY):
        unit.spent[move] = (slot.ability.uses or 0) - (combatant.uses_left(slot.ability) or 0)


def _write_abilities(
    sheet: state.TensionSheet,
    combatant: TensionCombatant,
    encounter: TensionEncounter,
    summons: Iterator[int],
) -> None:
    ground, passives = encounter.field, combatant.all_passives()
    for at, interaction in enumerate(ground.interactions):
        sheet.hostile_moves |= bit(FIRST_INTERACTION + at) if interaction.hazard else 0
    for move, slot in enumerate(combatant.slots(encounter.house_rules), start=FIRST_ABILITY):
        ability, record = slot.ability, sheet.abilities[move]
        summon = next(summons, None) if ability.summons else None
        if ability.summons and summon is None:
            continue  # a summon cannot summon
        in_element = ground.element is not None and (
            ability.element == ground.element
            or bool(ability.summons and _is_at_home(ability.summons, ground))
        )
        sources: list[abilities.Bonuses] = [p.bonuses for p in passives if _applies(p, slot)]
        if in_element or (_is_at_home(combatant, ground) and slot.kind != "item"):
            sources.append(ground.bonuses)
        bonus = {name: sum(getattr(source, name) for source in sources) for name in _STRIKE_BONUSES}
        _write_ability(record, slot, bonus)
        record.cost = max(record.cost - (ground.bonuses.discount if in_element else 0), 0)
        effects = list(_effects(ability, bonus["power"] if record.spell else 0, summon))
        record.effect_count = len(effects)
        for at, effect in enumerate(effects):
            fill(record.effects[at], **effect)
        _classify(sheet, move)


def _classify(sheet: state.TensionSheet, move: int) -> None:
    """Put the move into the sheet's sets, from which menus and agents pick."""
    ability = sheet.abilities[move]
    kinds = [effect.kind for effect in ability.effects[: ability.effect_count]]
    answers = ability.makes_hit or ability.makes_miss or ability.aim == state.ATTACKER
    strikes = ability.aim == state.FOE and ability.strikes and not ability.interrupt
    belongs = {
        "ability_moves": True,
        "weapon_moves": ability.weapon,
        "interrupt_moves": ability.interrupt,
        "answering_moves": answers,
        "hostile_moves": ability.aim <= state.ATTACKER,
        "forceful_moves": ability.damages or ability.heals or state.REVIVE in kinds,
        "strike_moves": strikes,
        "cure_moves": kinds == [state.CURE] and not answers,
        "limited_moves": ability.cost or ability.uses >= 0 or ability.needs_weapon,
    }
    fill(sheet, **{name: getattr(sheet, name) | bit(move) for name in belongs if belongs[name]})
    sheet.dearest = max(sheet.dearest, ability.cost)
    if strikes or (ability.aim == state.ALLY and kinds == [state.HEAL] and not answers):
        ability.pool = (state.NEAR if ability.melee else state.FAR) if strikes else state.WOUNDED
        sheet.pooled_moves[ability.pool] |= bit(move)


def _is_spell(slot: Slot) -> bool:
    return slot.kind in ("cast", "equipment")


def _is_melee(slot: Slot) -> bool:
    return slot.kind in ("attack", "skill") and not slot.ability.ranged


def _applies(passive: Passive, slot: Slot) -> bool:
    ability = slot.ability
    words = {ability.element, as_key(ability.name), getattr(ability, "kind", None)}
    words.add("spells" if _is_spell(slot) else "weapons" if slot.kind == "attack" else "skills")
    words.add("melee" if _is_melee(slot) else "ranged" if ability.ranged else None)
    return slot.kind != "item" and (not passive.applies_to or bool(words & set(passive.applies_to)))


def _write_ability(record: state.Ability, slot: Slot, bonus: dict[str, int]) -> None:
    ability = slot.ability
    aim = TARGETS.index(ability.aim)
    stat = state.WIS if _is_spell(slot) else state.DEX if ability.ranged else state.BODY
    strikes = aim <= state.ATTACKER and bool(ability.harms or ability.modifies)
    makes_strike = getattr(ability, "makes_strike", None)
    fill(
        record,
        aim=aim,
        power=(ability.power or 0) + bonus["power"],
        accuracy=ability.accuracy + bonus["accuracy"],
        crit=ability.crit + bonus["crit"],
        damage_type=DAMAGE_TYPES.index(ability.damage),
        magical_halves=("physical", "hybrid", "magical").index(ability.damage),
        stat=state.NO_STAT if slot.kind == "item" else stat,
        cost=0 if slot.kind == "equipment" else ability.cost,
        uses=-1 if ability.uses is None else ability.uses,
        needs_weapon=0 if slot.needs_weapon is None else FIRST_ABILITY + slot.needs_weapon,
        weapon=slot.kind == "attack",
        spell=_is_spell(slot),
        consumable=slot.kind == "item",
        ranged=ability.ranged and slot.kind != "item",
        melee=strikes and _is_melee(slot),
        strikes=strikes,
        damages=ability.power is not None,
        charms=any(infliction.status == "charm" for infliction in ability.inflicts),
        summons=ability.summons is not None,
        heals=ability.heals is not None,
        cures=_cured(ability),
        restores=ability.restores is not None,
        reveals=ability.reveals,
        hides=ability.hides,
        always_acts=bool(ability.summons or (ability.modifies and ability.modifies.given())),
        interrupt=getattr(ability, "interrupt", False),
        makes_hit=makes_strike == "hit",
        makes_miss=makes_strike == "miss",
    )


def _effects(
    ability: abilities.Ability, power: int, summon: int | None
) -> Iterator[dict[str, Any]]:
    if ability.revives:
        yield {"kind": state.REVIVE, "amount": ability.revives}
    if ability.heals is not None:
        yield {"kind": state.HEAL, "amount": ability.heals + power}
    if ability.cures:
        yield {"kind": state.CURE, "what": _cured(ability)}
    if ability.restores:
        yield {"kind": state.RESTORE, "amount": ability.restores}
    yield from map(_infliction, ability.inflicts)
    if ability.drains:
        yield {"kind": state.DRAIN, "amount": ability.drains}
    if modifier := ability.modifies:
        for name, amount in modifier.given().items():
            what = ATTRIBUTES.index(name)
            yield {"kind": state.MODIFY, "what": what, "amount": amount, "turns": modifier.turns}
    if ability.reveals:
        yield {"kind": state.REVEAL}
    if ability.hides:
        yield {"kind": state.HIDE}
    if summon is not None:
        yield {"kind": state.SUMMON, "what": summon}


def _cured(ability: abilities.Ability) -> int:
    return sum(bit(STATUSES.index(status)) for status in statuses_in(ability.cures))


def _infliction(infliction: abilities.Infliction) -> dict[str, Any]:
    return {
        "kind": state.INFLICT,
        "what": STATUSES.index(infliction.status),
        "turns": infliction.turns or CHARM_TURNS,
        "faces": [DEGREES.index(face) for face in infliction.faces],
    }
