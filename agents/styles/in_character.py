"""How a combatant chooses in character, and how the dial makes any agent lapse."""

from ...rules.engine.bits import bit, each, first, has, size
from ...rules.engine.chance import draw, fraction
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import ATTACK, BLOCK, ESCAPE, GUARD, HOLD, MOVES, TENSION
from ...rules.interface import kind_of, luck, preview
from ..choosing import Query
from ..records import PERSONA, AgentRecord, Rule
from ..script import ANY_KIND, ANYONE, NEVER, pick_target, rule_holds, targets_meeting
from ..value.lookahead import (
    ALL_SAMPLES,
    Candidate,
    Context,
    Lookahead,
    add_options,
    appeal,
    best_option,
    first_samples,
    open_look,
    refine,
    useful_moves,
    value_of,
)
from .preferences import preference_for

_LEAST_SHARE = 0.05  # of the worth of the action that a lapse replaces
_UNOPENED = -1
"""The count of a look that nothing has needed yet. A tactic often leaves nothing to weigh."""


@compiled
def decide(context: Context, look: Lookahead, agent: AgentRecord, query: Query) -> None:
    """Choose, unless the query brings a choice, and then let the dial work on that."""
    fight, tables = context[0], context[1]
    look.count, query.rule, query.persona_rule = _UNOPENED, NOBODY, NOBODY
    if query.move == NOBODY and agent.heeds_morale and not fight.reacting:
        at = first_morale_rule(fight, tables, agent, fight.actor)
        if at != NOBODY:
            query.move, query.target = agent.morale[at].moves, fight.actor
    if query.move == NOBODY:
        query.move, query.target = _choose(context, look, agent, query)
    if query.move < MOVES and fraction(draw(luck(fight), 1)) < agent.lapse_chance:
        query.move, query.target = _lapse(context, look, agent, query.move, query.target)


@cold
def explain(context: Context, look: Lookahead, agent: AgentRecord, query: Query) -> None:
    """Decide, and then value every legal action for both sides, on all the dice."""
    fight = context[0]
    if agent.method == PERSONA:
        decide(context, look, agent, query)
    open_look(context, look, fight.units[fight.actor].side, True)
    for move in each(fight.moves):
        _open(context, look, agent, move, fight.menu[move])
    for at in range(look.count):
        option = look.options[at]
        refine(context, look, option, ALL_SAMPLES)
        option.appeal = appeal(option)
        for side in range(len(option.values)):
            option.values[side] = value_of(look, option, side)


@compiled
def first_morale_rule(fight: State, tables: EncounterTables, agent: AgentRecord, who: int) -> int:
    """The place of the first that holds for that combatant, or NOBODY."""
    for at in range(agent.morale_count):
        rule = agent.morale[at]
        met = rule.kind != NEVER and 100 * fraction(draw(luck(fight), -1 - at)) < rule.chance
        if met and rule_holds(fight, tables, rule, who, who):
            return at
    return NOBODY


@compiled
def _choose(context: Context, look: Lookahead, agent: AgentRecord, query: Query) -> tuple[int, int]:
    """Its own tactics, then the persona's rules, then the action of most worth."""
    fight, tables, net, _ = context
    # At an interrupt Pass is on the menu, but a rule to hold does not mean it.
    moves = fight.moves & ~(bit(HOLD) if fight.reacting else 0)
    for at in range(agent.rule_count):
        rule = agent.rules[at]
        is_plain = rule.condition.stop == 0 and rule.chance == 100
        rivals = agent.unmentioned_moves & moves if is_plain else 0
        move, target = _follow(context, look, agent, rule, moves, rivals)
        if move != NOBODY:
            query.rule = at if has(rule.moves, move) else NOBODY
            return move, target
    reserved = _reserved(fight, tables, agent)
    for at in range(agent.persona_rule_count):
        move, target = _follow(context, look, agent, agent.persona_rules[at], moves & ~reserved, 0)
        if move != NOBODY:
            query.persona_rule = at if has(agent.persona_rules[at].moves, move) else NOBODY
            return move, target
    if fight.moves & ~reserved == bit(HOLD):
        return HOLD, fight.actor + 0
    useful = fight.moves if agent.preferences.matters else useful_moves(fight, net)
    for move in each(useful & ~reserved or bit(HOLD)):
        _open(context, look, agent, move, fight.menu[move])
    best = _best(context, look, agent)
    return int(best.move), int(best.target)


@inlined
def _reserved(fight: State, tables: EncounterTables, agent: AgentRecord) -> int:
    """The moves that its tactics keep for a condition. A weapon in hand is always free to use."""
    reserved = 0
    for move in each(agent.reserved_moves & fight.moves):
        reserved |= bit(move) * (kind_of(fight, tables, move) != ATTACK)
    return reserved


@compiled
def _follow(
    context: Context, look: Lookahead, agent: AgentRecord, rule: Rule, moves: int, rivals: int
) -> tuple[int, int]:
    """The best that the rule allows among these moves, or a rival that is better; or NOBODY."""
    fight, tables = context[0], context[1]
    # No rule keeps anyone in a hazard when getting out is worth more.
    rivals |= fight.moves & bit(ESCAPE) if agent.preferences.scales[ESCAPE] else 0
    moves &= rule.moves
    for move in each(moves):
        targets = _targets_of(fight, tables, rule, move)
        if not targets:
            moves &= ~bit(move)
        is_only = moves == bit(move) and size(targets) == 1 and not rivals
        if is_only and _plainly_does_good(fight, tables, rule, move, first(targets)):
            return move, first(targets)
    if not moves:
        return NOBODY, NOBODY
    for move in each(moves):
        _open(context, look, agent, move, _targets_of(fight, tables, rule, move))
    if not _keep_useful(context, look, agent, rule):
        return NOBODY, NOBODY
    for move in each(rivals):
        _open(context, look, agent, move, fight.menu[move])
    best = _best(context, look, agent)
    return int(best.move), int(best.target)


@compiled
def _targets_of(fight: State, tables: EncounterTables, rule: Rule, move: int) -> int:
    """A rule that names no target leaves the choice open. One that does passes over the immune."""
    sheet = sheet_of(fight, tables, fight.actor)
    if kind_of(fight, tables, move) != (sheet.kinds[move] if rule.kind == ANY_KIND else rule.kind):
        return 0
    targets = targets_meeting(fight, tables, rule, move)
    if targets and rule.among != ANYONE:
        named = pick_target(fight, rule, targets)
        return bit(named) if _plainly_does_good(fight, tables, rule, move, named) else targets
    return targets


@compiled
def _plainly_does_good(
    fight: State, tables: EncounterTables, rule: Rule, move: int, target: int
) -> bool:
    """Whether that is so with no look-ahead. A named move on a friend is taken on trust."""
    sheet = sheet_of(fight, tables, fight.actor)
    is_hostile = move < GUARD and has(sheet.hostile_moves, move)
    if rule.kind != ANY_KIND and (
        not is_hostile or rule.kind != sheet.kinds[move] or fight.reacting
    ):
        return True
    odds = preview(fight, tables, move, target)
    return odds.damage + odds.healing > 0.0


@compiled
def _keep_useful(context: Context, look: Lookahead, agent: AgentRecord, rule: Rule) -> bool:
    """Close the options that can do no good, and those that the rule does not pick. Any left?"""
    fight, tables = context[0], context[1]
    useful = 0
    for at in range(look.count):
        option = look.options[at]
        if option.is_open and not _plainly_does_good(
            fight, tables, rule, option.move, option.target
        ):
            refine(context, look, option, ALL_SAMPLES if rule.kind != ANY_KIND else 4)
            touches_others = rule.kind != ANY_KIND and option.changed & ~bit(fight.actor) != 0
            # Cover or a stance costs nothing but the action, so the rule is trusted there.
            option.is_open = touches_others or option.move >= GUARD or option.worth > 0.0
        useful |= bit(option.target) * option.is_open
    if useful and rule.among != ANYONE:
        named = pick_target(fight, rule, useful & ~bit(fight.actor) or useful)
        for at in range(look.count):
            option = look.options[at]
            option.is_open = option.is_open and (
                option.target == named or option.target == fight.actor
            )
    return useful != 0


@compiled
def _open(context: Context, look: Lookahead, agent: AgentRecord, move: int, targets: int) -> None:
    fight, tables, net, _ = context
    if look.count == _UNOPENED:
        open_look(context, look, fight.units[fight.actor].side, False)
    start = int(look.count)
    add_options(context, look, move, targets, 4 if agent.is_thorough else first_samples(fight))
    for at in range(start, look.count if agent.preferences.matters else 0):
        option = look.options[at]
        option.preference = preference_for(
            fight, tables, net, agent.preferences, move, option.target
        )


@inlined
def _best(context: Context, look: Lookahead, agent: AgentRecord) -> Candidate:
    rivals, samples = (4, ALL_SAMPLES) if agent.is_thorough else (3, 4 * first_samples(context[0]))
    return look.options[best_option(context, look, rivals, samples)]


@compiled
def _lapse(
    context: Context, look: Lookahead, agent: AgentRecord, move: int, target: int
) -> tuple[int, int]:
    """An action that looks less good than the chosen one, but still has some point; or that one."""
    fight, tables, net, _ = context
    others = useful_moves(fight, net) & ~_reserved(fight, tables, agent)
    for other in each(others | bit(move)):
        _open(context, look, agent, other, fight.menu[other] if has(others, other) else bit(target))
    chosen = 0.0
    for at in range(look.count):
        option = look.options[at]
        chosen = option.worth if option.move == move and option.target == target else chosen
    taken, total, stream = (int(move), int(target)), 1.0, luck(fight)
    for at in range(look.count if chosen > 0.0 else 0):
        option = look.options[at]
        share = option.worth / chosen
        if BLOCK <= option.move <= TENSION or (option.move == HOLD and fight.reacting):
            share = max(share, _LEAST_SHARE)
        is_other = option.move != move or option.target != target
        if is_other and option.preference > 0.0 and _LEAST_SHARE <= share <= 1.0:
            odds = share**agent.lapse_exponent
            total += odds
            if fraction(draw(stream, 2 + at)) * total < odds:
                taken = int(option.move), int(option.target)
    return taken
