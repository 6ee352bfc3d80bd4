"""The rules that are worth trying for a side, and the strategies one edit away from another."""

from collections.abc import Collection, Iterator, Sequence

from ...rules.encounter import Side
from ...rules.engine.bits import has
from ...rules.engine.words import FIRST_ABILITY, GUARD, HOLD
from .game import StrategyGame
from .strategies import ScriptRule, Strategy, command, other, role_of

RuleEdit = tuple[ScriptRule, ...]
"""A rule, or two that are of use only together."""

_LAST_ACTION = "self.actions == 1"
_PLAIN = {
    "tension": (*(f"self.tension < {n}" for n in (1, 2, 3, 5, 7)), None, _LAST_ACTION),
    "block": (None, "self.hp < 40%", _LAST_ACTION),
    "evade": (None, "self.hp < 40%", _LAST_ACTION),
}


def vocabulary(
    game: StrategyGame, side: Side, places: Collection[int] | None = None
) -> list[RuleEdit]:
    """For the combatants at `places`, or the whole side. Rules for everyone come first."""
    setup = game.setup
    several = len({role_of(setup, who) for who in setup.places(side)}) > 1
    foes = dict.fromkeys(role_of(setup, who) for who in game.fighters(other(side)))
    picks = ["weakest foe", "strongest foe"] if len(setup.places(other(side))) > 1 else []
    shared: list[RuleEdit] = [(ScriptRule("attack", None, aim),) for aim in (None, *picks)]
    shared += [(ScriptRule("attack", None, name),) for name in foes if len(foes) > 1]
    personal: list[RuleEdit] = []
    for who in setup.places(side) if places is None else places:
        moves = [move for move in setup.moves[who] if not has(setup.banned.get(who, 0), move)]
        for move in moves:
            if move < GUARD and move not in (HOLD, FIRST_ABILITY):
                shared += _for_ability(game, who, move, picks)
        plain = list(_for_actions(game, who, [move for move in moves if move >= GUARD]))
        shared += [edit for edit in plain if edit[0].do != "guard" or not several]
        role = role_of(setup, who)
        personal += [tuple(one._replace(role=role) for one in edit) for edit in plain if several]
    return list(dict.fromkeys(shared + personal))


def neighbours(strategy: Strategy, edits: Sequence[RuleEdit]) -> dict[Strategy, RuleEdit]:
    """Each edit in place of any rules for the same action, and each rule left out."""
    found: dict[Strategy, RuleEdit] = {}
    for edit in edits:
        replaced = {(rule.do, rule.role) for rule in edit}
        rest = tuple(rule for rule in strategy.rules if (rule.do, rule.role) not in replaced)
        found[Strategy(strategy.agent, edit + rest)] = edit
        if edit[-1].condition is None:  # on top, it may hide all the others
            found[Strategy(strategy.agent, rest + edit)] = edit
    for rule in strategy.rules:
        found[Strategy(strategy.agent, tuple(one for one in strategy.rules if one != rule))] = ()
    found.pop(strategy, None)
    return found


def _for_actions(game: StrategyGame, who: int, moves: Sequence[int]) -> Iterator[RuleEdit]:
    known = [game.setup.moves[who][move] for move in moves]
    kinds = {move.kind for move in known}
    for move in known:
        do = command(move.kind, move.name)
        if move.kind != "guard":
            yield from ((ScriptRule(do, condition),) for condition in _PLAIN.get(move.kind, [None]))
        elif len(game.setup.places(game.setup.members[who].side)) > 1:
            yield (ScriptRule(do, None, "weakest ally"),)
            yield (ScriptRule(do, "target.hp < 40% and not target.guarded", "weakest ally"),)
        if move.kind in ("block", "evade") and "tension" in kinds:
            yield ScriptRule("tension"), ScriptRule(do)


def _for_ability(
    game: StrategyGame, who: int, move: int, picks: Sequence[str]
) -> Iterator[RuleEdit]:
    kind, name, aimed = game.setup.moves[who][move]
    do, ability = command(kind, name), game.knowledge.ability_of(game.setup, who, move)
    if getattr(ability, "interrupt", False):
        yield from ((ScriptRule(do), ScriptRule("hold", when)) for when in (None, _LAST_ACTION))
    if kind == "attack":
        yield (ScriptRule(do),)
    else:
        yield from (
            (ScriptRule(do, *when),) for when in game.knowledge.occasions(ability, aimed, picks)
        )
