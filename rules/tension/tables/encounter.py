"""A whole encounter: its house rules, its field and its combatants' sheets."""

from ...dice import parse_dice
from ...encounter import SIDES
from ...engine.bits import each
from ...engine.records import NOBODY, fields_of, fill
from ...engine.words import FIRST_ABILITY, FOR_MAX_HP, FOR_ORDER
from ...language.amounts import parse_amount
from ...table_writer import as_set
from .. import field
from ..combatant import TensionCombatant
from ..encounter import TensionEncounter
from ..engine import records, state
from ..house import TensionRules
from ..words import ATTRIBUTES, DEGREES, MODIFIABLE, STATS, STATUSES
from .abilities import fixed_gear, is_at_home, write_abilities, write_strikes
from .actions import write_action_rules, write_kinds
from .bounds import check_bounds
from .effects import infliction, write_effect
from .traits import TraitWriter, defences
from .writer import Writer


class TensionWriter(Writer):
    def write(self) -> None:
        super().write()
        tables, encounter, members = self.tables, self.encounter, self.members
        house = encounter.house_rules
        fill(
            tables.house, **{name: getattr(house, name) for name in fields_of(records.TensionHouse)}
        )
        _write_statuses(tables, house)
        _write_field(self, encounter.field, house)
        side, ambushers = encounter.ambushers(members)
        fill(tables, ambushers=SIDES.index(side) if side else NOBODY, ambushing=as_set(ambushers))
        tables.opening.window.queue[:] = [NOBODY] * len(tables.opening.window.queue)
        traits = TraitWriter(self)
        traits.write_scenery()
        ids = [member.id for member in members]
        for who, member in enumerate(members):
            _write_sheet(self, who)
            traits.write_own(who, write_abilities(self, who))
            unit = tables.opening.units[who]
            _write_unit(unit, member.combatant, encounter)
            unit.stowed = tables.sheets[who].stowed
            unit.caster = ids.index(member.summoner) if member.summoner in ids else NOBODY
        traits.finish()
        write_strikes(self)
        write_kinds(self)
        write_action_rules(self)
        tables.order_once = house.order_once
        tables.has_own_order = house.order_once or parse_amount(house.order) != ("self", "spd")
        if tables.has_own_order:
            self.write_amount(tables.order, parse_amount(house.order), FOR_ORDER)
        has_rows = self.used("traits") > 1 or self.used("terms")
        has_lists = any(slot.ability.has_lists for _, slot in self.abilities)
        is_timed = any(record.must_wait or record.windup for record, _ in self.abilities)
        tables.has_mechanics = bool(has_rows or has_lists or is_timed or tables.follows_actions)
        has_scene = encounter.goals or any(member.combatant.arrives for member in members)
        tables.checks_every_step = bool(has_scene or tables.has_changing_traits)
        tables.timed = -1 if tables.checks_every_step or tables.renews else tables.heard
        tables.is_elaborate |= bool(tables.has_changing_traits or tables.has_auras)
        if self.used("triggers") > 1 or has_lists:
            check_bounds(self)


def _write_dice(dice: records.DiceRecord, text: str) -> None:
    kinds, dice.plus = parse_dice(text)
    for at, (count, sides) in enumerate(kinds):
        dice.counts[at], dice.sides[at] = count, sides


def _write_statuses(tables: records.TensionTables, house: TensionRules) -> None:
    for kind, status in enumerate(STATUSES):
        rule = tables.statuses[kind]
        for degree, word in enumerate(DEGREES):
            _write_dice(rule.dice[degree], str(getattr(house, f"{status}_{word}", 0)))
            rule.turns[degree] = getattr(house, f"{status}_turns_{word}", 0)


def _write_field(writer: Writer, ground: field.Field, house: TensionRules) -> None:
    def write_feat(
        record: records.FeatRecord, feat: field.Feat | None, minimum: dict[str, int]
    ) -> None:
        minimums = [minimum, feat.minimum if feat else {}]
        record.minimum[:] = [max(one.get(stat, 0) for one in minimums) for stat in STATS]
        record.stat = STATS.index(feat.stat) if feat else state.NO_STAT
        record.total = house.feat_total(feat.grade) if feat else 0

    tables = writer.tables
    tables.narrow = ground.narrow or 0
    tables.interaction_count = len(ground.interactions)
    for at, hazard in enumerate(ground.hazards, start=1):
        record = tables.hazards[at]
        record.kills = hazard.kills
        _write_dice(record.damage, hazard.damage or "0")
        write_feat(record.escape, hazard.escape, {})
        if hazard.inflicts:
            write_effect(writer, record.infliction, infliction(writer, hazard.inflicts))
    for at, interaction in enumerate(ground.interactions):
        hazard = ground.hazard_number(interaction.hazard) + 1 if interaction.hazard else 0
        uses = interaction.uses or -1
        fill(tables.interactions[at], cover=interaction.cover, hazard=hazard, uses=uses)
        write_feat(tables.interactions[at].feat, interaction.feat, interaction.minimum)


def _write_sheet(writer: Writer, who: int) -> None:
    member, sheet = writer.members[who], writer.tables.sheets[who]
    combatant, others = member.combatant, enumerate(writer.members)
    fill(
        sheet,
        label=writer.label(combatant.name),
        level=combatant.level,
        summoned=bool(member.summoner),
        own_summons=as_set(at for at, one in others if one.summoner == member.id and not one.form),
        full_charges=combatant.full_charges(writer.encounter.house_rules),
        natural=list(_natural(combatant, writer.encounter).values()),
        feat_bonus=[combatant.feat_bonus(stat) for stat in STATS],
    )
    if isinstance(combatant.max_hp, str):
        writer.write_amount(sheet.max_hp, parse_amount(combatant.max_hp), FOR_MAX_HP)
    for source in (combatant, *(one for one in combatant.all_passives() if not one.condition)):
        if source.resists or source.immune or source.recovers:
            resisted, immune, recovery = defences(writer, source)
            for status in each(resisted | immune):
                lowered = state.SEVERE if status in each(immune) else 1
                sheet.resistance[status] = max(sheet.resistance[status], lowered)
            sheet.recovery[:] = list(map(max, sheet.recovery, recovery))


def _natural(combatant: TensionCombatant, encounter: TensionEncounter) -> dict[str, int]:
    """Its numbers with all that lasts the whole fight: gear, passives, load and the field."""
    house, ground, gear = encounter.house_rules, encounter.field, fixed_gear(combatant)
    if combatant.spare_gear:
        dressed = combatant.model_copy(update={"gear": tuple(gear)})
    else:
        dressed = combatant
    base: dict[str, int] = dict.fromkeys(MODIFIABLE, 0)
    base |= {name: dressed.attribute(name) for name in ATTRIBUTES[: state.POWER]}
    base |= {name: dressed.added_to(name) for name in MODIFIABLE[state.EVASION :]}
    if combatant.load() > combatant.capacity(house):
        base["spd"] //= house.overloaded_divisor
    for terrain in ground.terrain:
        for name, amount in terrain.given().items():
            base[name] += amount if terrain.tag in {None, *dressed.all_tags()} else 0
    if is_at_home(combatant, ground):
        for name in (*ATTRIBUTES[: state.POWER], *MODIFIABLE[state.EVASION :]):
            base[name] += getattr(ground.bonuses, name)
    return base


def _write_unit(
    unit: state.TensionUnit, combatant: TensionCombatant, encounter: TensionEncounter
) -> None:
    house = encounter.house_rules
    unit.max_hp = combatant.full_hp(house)
    unit.hp = unit.max_hp if combatant.hp is None else min(combatant.hp, unit.max_hp)
    unit.unrolled = isinstance(combatant.max_hp, str)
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
