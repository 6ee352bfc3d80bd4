"""Plays `tactics`: the first rule whose condition holds and whose action is legal."""

from collections.abc import Sequence

from ..rules import tactics as language
from ..rules.engine.bits import bit, each, first, has, size
from ..rules.engine.chance import below, draw, nth
from ..rules.engine.expressions import ALLY, SELF, TARGET, answering_to, holds_among
from ..rules.engine.kernel import compiled, inlined
from ..rules.engine.records import NOBODY, fill
from ..rules.engine.rounds import sheet_of
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import ATTACK, HOLD, KINDS
from ..rules.files.names import slug
from ..rules.interface import kind_of, luck
from ..rules.language.conditions import SUBJECTS
from ..rules.setup import Setup
from .player import Player
from .records import SCRIPT, AgentRecord, Rule

FIRST, WEAKEST, STRONGEST, AT_RANDOM = range(len(language.PICKS))
ANYONE, NAMED = TARGET, -1
ANY_KIND, NEVER = -1, -2


class Script(Player):
    """Follows each combatant's own tactics."""

    name = "script"

    def tactics_for(self, setup: Setup, who: int) -> Sequence[language.Tactic]:
        return setup.members[who].combatant.tactics

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        agent.method = SCRIPT
        write_rules(agent, self.tactics_for(setup, who), setup, who)


def write_rules(
    agent: AgentRecord, tactics: Sequence[language.Tactic], setup: Setup, who: int
) -> None:
    """A rule that names an ability or a target that is not there never fires."""
    agent.rule_count = len(tactics)
    for at, tactic in enumerate(tactics):
        write_rule(agent.rules[at], tactic, setup, who)
        agent.rules[at].salt = at


def write_rule(rule: Rule, tactic: language.Tactic, setup: Setup, who: int) -> None:
    kind = "equipment" if tactic.verb == "equip" else tactic.verb
    kinds = (kind, "attack") if kind == "equipment" else (kind,)
    rule.kind = KINDS.index(kind) if kind in KINDS else ANY_KIND
    rule.moves = sum(
        bit(number)
        for number, move in setup.moves[who].items()
        if move.kind in kinds and (not tactic.ability or slug(move.name) == slug(tactic.ability))
    )
    rule.pick, rule.among, rule.named = _whom(tactic, setup)
    rule.chance = tactic.chance
    terms = setup.writer.condition_terms(tactic.condition) if tactic.condition else []
    rule.terms[:] = 0  # pyright: ignore
    for record, fields in zip(rule.terms, terms, strict=False):
        fill(record, **fields)
    rule.condition.stop = len(terms)
    rule.asks_of_target = any(subject == "target" for subject, _ in tactic.asked)


def _whom(tactic: language.Tactic, setup: Setup) -> tuple[int, int, int]:
    if tactic.target is None:
        return FIRST, ANYONE, 0
    if pick := tactic.pick:
        return language.PICKS.index(pick[0]), SUBJECTS.index(pick[1]), 0
    if slug(tactic.target) == "self":
        return FIRST, SELF, 0
    return FIRST, NAMED, setup.writer.places_named(tactic.target)


@compiled
def choose_by_script(fight: State, tables: EncounterTables, agent: AgentRecord) -> tuple[int, int]:
    at, move, target = first_rule_to_fire(fight, tables, agent)
    if at == NOBODY:
        for move in each(fight.moves):
            if kind_of(fight, tables, move) == ATTACK:
                return move, first(fight.menu[move])
        return HOLD, fight.actor
    return move, target


@compiled
def first_rule_to_fire(
    fight: State, tables: EncounterTables, agent: AgentRecord
) -> tuple[int, int, int]:
    """Its place, or NOBODY; and its move and target."""
    for at in range(agent.rule_count):
        rule = agent.rules[at]
        # At an interrupt Pass is on the menu, but a rule to hold does not mean it.
        for move in each(rule.moves & fight.moves & ~(bit(HOLD) if fight.reacting else 0)):
            if kind_of(fight, tables, move) == rule.kind:
                targets = targets_meeting(fight, tables, rule, move)
                if targets:
                    return at, move, pick_target(fight, rule, targets)
    return NOBODY, HOLD, fight.actor


@compiled
def targets_meeting(fight: State, tables: EncounterTables, rule: Rule, move: int) -> int:
    who, targets = fight.actor, fight.menu[move]
    sheet = sheet_of(fight, tables, who)
    if rule.chance < 100 and below(_draw_for(fight, rule, 0), 100) >= rule.chance:
        return 0
    changes_weapon = rule.kind != ANY_KIND and rule.kind != sheet.kinds[move]
    if has(sheet.aimed_moves, move) and not changes_weapon:
        if rule.among == NAMED:
            targets &= answering_to(fight, tables, rule.named)
        elif rule.among == SELF:
            targets &= bit(who)
        elif rule.among != ANYONE:
            side = fight.units[who].side
            targets &= fight.sides[side if rule.among == ALLY else 1 - side]
            targets &= ~bit(who) if rule.pick == AT_RANDOM else -1
    if not rule.asks_of_target:
        return targets if targets and rule_holds(fight, tables, rule, who, who) else 0
    for target in each(targets):
        if not rule_holds(fight, tables, rule, who, target):
            targets &= ~bit(target)
    return targets


@inlined
def rule_holds(fight: State, tables: EncounterTables, rule: Rule, who: int, target: int) -> bool:
    scope = (who, target, 0)
    return rule.condition.stop == 0 or holds_among(fight, tables, rule.terms, rule.condition, scope)


@compiled
def pick_target(fight: State, rule: Rule, targets: int) -> int:
    if rule.pick == FIRST:
        return first(targets & ~bit(fight.actor) or targets)
    if rule.pick == AT_RANDOM:
        return nth(targets, below(_draw_for(fight, rule, 1), size(targets)))
    best, sign = first(targets), 1 if rule.pick == STRONGEST else -1
    for who in each(targets):
        if sign * fight.units[who].hp > sign * fight.units[best].hp:
            best = who
    return best


@compiled
def _draw_for(fight: State, rule: Rule, which: int) -> int:
    """From the agent's own stream, past the draws that the dial makes."""
    return draw(luck(fight), 1_000 + 2 * rule.salt + which)
