"""Passives, gear, home-made statuses, hazards and auras, as rows of the tables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from ...engine.bits import bit, each, has
from ...engine.records import fill
from ...engine.words import FIRST_ABILITY, KINDS
from ...errors import InputError
from ...files.names import as_key, slug
from ...language.amounts import parse_amount
from ...limits import MAX_AURAS, MAX_LIMITED_TRIGGERS, MAX_TRAITS
from ...table_writer import as_set
from ..engine import records, state
from ..mechanics.traits import CustomStatus, Traits, Trigger, VaryingTraits
from ..passives import Defences, Passive
from ..words import ENDINGS, LISTENERS, MODIFIABLE, STATS, TRIGGER_EVENTS
from .abilities import STRIKE_BONUSES, fixed_gear
from .effects import Holder, clauses_of, write_check, write_clauses, write_multipliers
from .writer import Writer

_LUCK = {None: 0, "best": state.BEST, "worst": state.WORST, "sure": state.SURE}


class TraitWriter:
    def __init__(self, writer: Writer) -> None:
        self.writer, self.tables = writer, writer.tables
        self.shared: dict[int, int] = {}
        """For the bits of `in_force` that mean the same to everyone, their rows."""
        self.auras: list[Passive] = []
        self.trigger_names = writer.saved_names["triggers"] = [""]
        self.renewed: dict[tuple[Holder, str], int] = defaultdict(int)
        """The places in `fired` that count for a round, and for a turn."""
        self.counters: dict[Holder, list[str]] = {None: []}
        """The names of the triggers that have `uses`. Those of forms count as everyone's."""
        for table in ("traits", "triggers", "strikes"):
            writer.reserve(table, 1)

    def write_scenery(self) -> None:
        tables, statuses = self.tables, self.writer.statuses
        for at, status in enumerate(statuses):
            name = self.writer.status_names[state.FIRST_CUSTOM + at]
            self.shared[state.FIRST_STATUS_TRAIT + at] = self._write_plain(status, name)
            limits = {"stacks": status.most_stacks, "fewest": status.fewest}
            fill(tables.custom_statuses[at], turns=status.turns or 0, **limits)
            write_check(self.writer, tables.custom_statuses[at].shake_off, status.shake_off)
            member = bit(state.FIRST_CUSTOM + at)
            tables.good_statuses |= member if status.group == "good" else 0
            tables.counters |= member if status.group == "counter" else 0
            tables.taunts |= member if status.must_target else 0
            for event in status.ends_on:
                tables.ended_by[ENDINGS.index(event)] |= member
        for at, hazard in enumerate(self.writer.encounter.field.hazards):
            if hazard.bonuses.given() or not hazard.has_only_bonuses:
                row = self.shared[state.FIRST_HAZARD_TRAIT + at] = self._write_plain(
                    hazard, hazard.name
                )
                tables.traits[row].forbids &= ~bit(KINDS.index("escape"))

    def write_own(self, who: int, put_on_by: Mapping[int, int]) -> None:
        """What is constant is on its sheet already: plain bonuses, resistance and feats."""
        combatant, sheet = self.writer.members[who].combatant, self.tables.sheets[who]
        passives = [
            p for p in combatant.all_passives() if not (p.is_constant and p.has_only_bonuses)
        ]
        pieces = (*combatant.gear, *combatant.spare_gear)
        own = [*passives, *(p for p in pieces if id(p) in put_on_by or not p.has_only_bonuses)]
        if len(own) > MAX_TRAITS:
            cause = f"more than the limit of {MAX_TRAITS} passives and pieces of gear with traits"
            raise InputError(f"{combatant.name} has {cause}")
        for at, source in enumerate(own):
            record = self.tables.traits[row := self._write_reactions(source, source.name, who)]
            sheet.traits[at] = row
            if isinstance(source, Passive):
                self._write_passive(record, source)
                sheet.aura_traits |= bit(at) if source.aura else 0
            else:
                record.put_on_by = put_on_by.get(id(source), 0)
                bonuses = self._worn_bonuses(source, combatant) if record.put_on_by else {}
                self._write_numbers(record, source, bonuses)
            changes = record.put_on_by or record.condition.stop
            sheet["changing_traits" if changes else "constant_traits"] |= bit(at)
        self._write_grants(who, own)

    def _write_grants(self, who: int, own: Sequence[Traits]) -> None:
        writer = self.writer
        traits = [
            *enumerate(own),
            *enumerate(writer.statuses, state.FIRST_STATUS_TRAIT),
            *enumerate(writer.encounter.field.hazards, state.FIRST_HAZARD_TRAIT),
        ]
        slots = (
            writer.members[who].combatant.slots() if any(one.grants for _, one in traits) else ()
        )
        for move, slot in enumerate(slots, FIRST_ABILITY):
            granting = as_set(at for at, trait in traits if trait in slot.granted_by)
            self.tables.sheets[who].abilities[move].granted_by = granting

    def finish(self) -> None:
        writer, everyones = self.writer, self.counters[None]
        for who in range(len(writer.members)):
            for at, row in self.shared.items():
                self.tables.sheets[who].traits[at] = row
            own = self.counters.get(who, [])
            unused = MAX_LIMITED_TRIGGERS - len(own) - len(everyones)
            if unused < 0:
                raise InputError(
                    f"more than the limit of {MAX_LIMITED_TRIGGERS} triggers with uses"
                )
            renewed = (
                self.renewed[who, per] | self.renewed[None, per] for per in ("round", "turn")
            )
            self.tables.sheets[who].renewed[:] = list(renewed)
            writer.saved_names["counters", who] = [*own, *[""] * unused, *everyones[::-1]]
        for trait in self.tables.traits[: writer.used("traits")]:
            trait.changes = as_set(at for at, bonus in enumerate(trait.bonuses) if bonus)
            for at in each(trait.gives):
                name = slug(self.auras[at - state.FIRST_AURA].name)
                namesakes = (at for at, one in enumerate(self.auras) if slug(one.name) == name)
                trait.namesakes = as_set(namesakes) << state.FIRST_AURA

    def _write_plain(self, source: Traits, name: str) -> int:
        """A status's or a hazard's, whose bonuses all work as boosts do."""
        record = self.tables.traits[row := self._write_reactions(source, name, None)]
        if getattr(source, "varies", False):
            self._write_numbers(record, source, source.bonuses.given())
        else:
            self._write_numbers(record, source, {})
            record.bonuses[:] = [getattr(source.bonuses, key) for key in MODIFIABLE]
        return row

    def _write_passive(self, record: records.Trait, passive: Passive) -> None:
        self.writer.write_condition(record.condition, passive.condition)
        if passive.condition:
            self.tables.has_changing_traits = True
            record.recovery[:] = defences(self.writer, passive)[2]
            record.feat_bonus[:] = [passive.feats.get(stat, 0) for stat in STATS]
        if passive.aura:
            self.tables.has_auras = True
            fill(record, gives=self._aura(passive), gives_to_foes=passive.aura == "foes")
        else:
            self._write_numbers(
                record, passive, passive.bonuses.given() if not passive.is_constant else {}
            )

    def _aura(self, passive: Passive) -> int:
        if passive not in self.auras:
            if len(self.auras) == MAX_AURAS:
                raise InputError(f"more than the limit of {MAX_AURAS} different auras")
            row = self.writer.reserve("traits", 1).start
            self.shared[state.FIRST_AURA + len(self.auras)] = row
            self.auras.append(passive)
            self._write_numbers(self.tables.traits[row], passive, passive.bonuses.given())
        return bit(state.FIRST_AURA + self.auras.index(passive))

    def _worn_bonuses(self, piece: Any, combatant: Any) -> dict[str, int]:
        """With what the terrain does to those who have its tags."""
        others = {*combatant.tags, *(tag for one in fixed_gear(combatant) for tag in one.tags)}
        terrain = [
            t for t in self.writer.encounter.field.terrain if t.tag in {*piece.tags} - others
        ]
        sources = [piece, piece.bonuses, *terrain]
        return {key: sum(getattr(one, key, 0) for one in sources) for key in MODIFIABLE}

    def _write_numbers(
        self, record: records.Trait, source: Traits, bonuses: Mapping[str, int]
    ) -> None:
        record.bonuses[:] = [
            0 if key in STRIKE_BONUSES else bonuses.get(key, 0) for key in MODIFIABLE
        ]
        record.strike_bonuses[:] = [bonuses.get(key, 0) for key in STRIKE_BONUSES]
        record.applies = self.writer.kind_set(getattr(source, "applies_to", ()))
        write_multipliers(self.writer, record.takes, source.takes, by_tag=False)
        write_multipliers(self.writer, record.deals, source.deals, by_tag=True)
        record.luck, record.luck_against = _LUCK[source.rolls], _LUCK[source.rolled_against]
        on_strikes = (source.takes, source.deals, source.rolls, source.rolled_against)
        record.alters |= any((*on_strikes, *record.strike_bonuses, source.attackers))
        if source.attackers:
            record.attackers[:] = [getattr(source.attackers, key) for key in STRIKE_BONUSES]
            record.varies = True
        if isinstance(source, VaryingTraits) and source.varies:
            record.varies = True
            self.writer.write_condition(record.versus, source.versus)
            if source.for_each:
                self.writer.write_amount(record.for_each, parse_amount(source.for_each))
                self.tables.has_varying_traits = self.tables.has_changing_traits = True

    def _write_reactions(self, source: Traits, name: str, holder: Holder) -> int:
        """A new row with what always stays with the owner, even where it spreads an aura."""
        record = self.tables.traits[row := self.writer.reserve("traits", 1).start]
        forbidden = {"block", "evade"} if "defend" in source.forbids else set()
        forbidden |= set(KINDS[1:] if "all" in source.forbids else source.forbids)
        record.forbids = as_set(at for at, kind in enumerate(KINDS) if kind in forbidden)
        record.reflects = record.alters = bool(source.reflects)
        fill(record, untargetable=source.untargetable, loses_turn=source.loses_turn)
        self.tables.has_lost_turns |= bool(source.loses_turn)
        self.tables.is_elaborate |= source.untargetable
        if source.costs:
            self.writer.write_amount(record.costs, parse_amount(source.costs))
        self.writer.write_condition(record.acts_if, source.acts_if)
        self.writer.write_condition(record.targeted_if, source.targeted_if)
        self.tables.has_permissions |= bool(source.acts_if or source.targeted_if)
        record.resists = self.writer.status_set(source.resists)
        record.immune = self.writer.status_set(source.immune)
        rows = self.writer.reserve("triggers", len(source.triggers), record.triggers)
        for at, trigger in zip(rows, source.triggers, strict=True):
            is_its_own = isinstance(source, CustomStatus) and not (trigger.of or trigger.by)
            if is_its_own and trigger.when in ("gets_status", "loses_status", "expires"):
                trigger = trigger.model_copy(update={"by": as_key(name)})
            self._write_trigger(self.tables.triggers[at], trigger, name, holder)
            event = bit(TRIGGER_EVENTS.index(trigger.when))
            record.watches |= event if trigger.of else 0
            record.hears |= 0 if trigger.of in ("ally", "foe") else event
        return row

    def _write_trigger(
        self, record: records.TriggerRecord, trigger: Trigger, name: str, holder: Holder
    ) -> None:
        writer = self.writer
        key = f"{name} {trigger.when}" + (
            "" if holder is None else f" of {writer.members[holder].id}"
        )
        while key in self.trigger_names:
            key += " again"
        self.trigger_names.append(key)
        fill(
            record,
            when=TRIGGER_EVENTS.index(trigger.when),
            of=(None, *LISTENERS).index(trigger.of),
            by=writer.kind_set([trigger.by] if trigger.by else []),
            chance=trigger.chance,
            uses=trigger.uses or 0,
            label=writer.label(name, trigger.when),
        )
        writer.write_condition(record.condition, trigger.condition)
        write_clauses(writer, record.clauses, clauses_of(writer, trigger.effects, holder, "self"))
        self.tables.heard |= bit(record.when)
        amid_strikes = state.STRIKERS_EVENTS | state.TARGETS_EVENTS
        self.tables.is_elaborate |= bool(trigger.of) and has(amid_strikes, record.when)
        self.tables.follows_actions |= trigger.when in ("would_act", "acts")
        self.tables.renews |= trigger.per != "fight"
        writer.triggers.append((record, as_key(name)))
        if trigger.uses:
            is_own = holder is not None and not writer.members[holder].form
            (names := self.counters.setdefault(holder if is_own else None, [])).append(key)
            counter = len(names) - 1 if is_own else MAX_LIMITED_TRIGGERS - len(names)
            record.counter = min(max(counter, 0), MAX_LIMITED_TRIGGERS - 1)  # `finish` refuses more
            self.renewed[holder if is_own else None, trigger.per] |= bit(record.counter)
            if holder is not None:
                self.tables.sheets[holder].counters |= bit(record.counter)


def defences(writer: Writer, source: Defences) -> tuple[int, int, list[int]]:
    """The statuses that it resists, those that it is immune to, and its chance to shed each."""
    recovery = [0] * state.STATUS_COUNT
    for word, chance in source.recovers.items():
        for status in each(writer.status_set([word])):
            recovery[status] = max(recovery[status], chance)
    return writer.status_set(source.resists), writer.status_set(source.immune), recovery
