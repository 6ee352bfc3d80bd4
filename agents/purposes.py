"""What moves are for, so that a persona's rules need no ability's name."""

from collections.abc import Iterator

from ..rules.engine.bits import bit, has
from ..rules.engine.records import dotted
from ..rules.engine.words import BLOCK, EVADE, FIRST_INTERACTION, GUARD, HOLD
from ..rules.setup import Setup
from ..rules.tension.engine import state

PURPOSES = (
    *("strike", "shoot", "blast", "hinder", "heal", "revive", "cure", "boost", "summon"),
    *("hide", "reveal", "defend", "parry", "cover", "shove"),
)
_EFFECTS = {
    state.REVIVE: "revive",
    state.HEAL: "heal",
    state.CURE: "cure",
    state.RESTORE: "boost",
    state.INFLICT: "hinder",
    state.DRAIN: "hinder",
    state.REVEAL: "reveal",
    state.HIDE: "hide",
    state.SUMMON: "summon",
}


def moves_for(purpose: str, setup: Setup, who: int) -> int:
    """The set of that combatant's moves that serve it."""
    purposes = _in_tension if setup.encounter.ruleset == "tension" else _in_psy
    moves = (move for move in setup.moves[who] if move != HOLD)
    return sum(bit(move) for move in moves if purpose in purposes(setup, who, move))


def _in_psy(setup: Setup, who: int, move: int) -> Iterator[str]:
    yield "strike"
    if setup.moves[who][move].kind == "cast":
        yield "shoot"
    if setup.table_array["sheets"]["attacks"]["targets_mind"][0, who, move]:
        yield "hinder"


def _in_tension(setup: Setup, who: int, move: int) -> Iterator[str]:
    sheet = dotted(setup.table_array, state.TensionTables).sheets[who]
    if move >= FIRST_INTERACTION:
        yield "shove" if has(sheet.hostile_moves, move) else "cover"
    elif move in (BLOCK, EVADE):
        yield "defend"
    elif move < GUARD:
        ability = sheet.abilities[move]
        if ability.damages:
            yield "strike"
        if ability.damages and not ability.melee:
            yield "shoot"
        if ability.damages and ability.aim == state.FOES:
            yield "blast"
        if ability.makes_miss:
            yield "parry"
        for effect in ability.effects[: ability.effect_count]:
            yield _EFFECTS.get(effect.kind) or ("hinder" if ability.strikes else "boost")
