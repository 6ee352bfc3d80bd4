"""How hard each combatant hits and how much it can take, from the engine's odds in a few fights."""

from math import log, sqrt
from typing import Annotated

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.cloning import clone
from ...rules.engine.kernel import cold, compiled
from ...rules.engine.records import NOBODY, Record, Row
from ...rules.engine.rounds import foes_of, sheet_of
from ...rules.engine.scene import first_goal_met
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import DOWN, ONGOING
from ...rules.interface import luck, preview
from ...rules.limits import MAX_COMBATANTS
from ..baselines import choose_at_random, choose_greedily
from ..memory import scratch, scratch_like
from .lookahead import start_fight, step
from .network import Network

_FIGHTS, _DECISIONS = 3, 400
_OVERKILL = 0.5  # blows that are wasted on dropping somebody
_MOST_BLOWS = 60.0
_LEAST_PACE = 0.4  # of one who does no harm, as it may be doing something else
_VITAL = 4.0  # times the pace, for one whose fall loses the fight


class Exchange(Record):
    """Sums over decisions of the damage that the best blows would do."""

    dealt: float
    turns: float
    taken: float
    blows: float
    hardest: float


class Exchanges(Record):
    sheets: Annotated[list[Exchange], Row(MAX_COMBATANTS)]


_new_exchanges = scratch(Exchanges)


@cold
def measure_profiles(fight: State, tables: EncounterTables, net: Network) -> None:
    """`fight` is only room to play in."""
    found = _new_exchanges()
    for who in range(tables.opening.count):
        one = found.sheets[who]
        one.dealt = one.turns = one.taken = one.blows = 0.0
    for number in range(_FIGHTS):
        start_fight(fight, tables, 0, number)
        turn = NOBODY
        while fight.outcome == ONGOING and fight.decisions < _DECISIONS:
            now = fight.round_number * MAX_COMBATANTS + fight.actor
            if not fight.reacting and (number == 0 or fight.round_number > 1):
                found.sheets[fight.units[fight.actor].form].turns += now != turn
                _note_blows(fight, tables, found)
                turn = now
            move, target = choose_greedily(fight, tables)
            if number and luck(fight) % 4 == 0:
                move, target = choose_at_random(fight, luck(fight))
            step(fight, tables, move, target)
    start_fight(fight, tables, 0, 0)
    for side in range(len(SIDES)):
        _write_profiles(fight, tables, net, found, side)


@compiled
def _note_blows(fight: State, tables: EncounterTables, found: Exchanges) -> None:
    copy, foes = scratch_like(fight), foes_of(fight, fight.actor)
    sheet = sheet_of(fight, tables, fight.actor)
    clone(copy, fight)
    for who in each(foes):
        copy.units[who].hp, found.sheets[who].hardest = copy.units[who].max_hp, 0.0
    for move in each(fight.moves & sheet.forceful_moves & sheet.hostile_moves):
        for target in each(fight.menu[move]):
            damage = preview(copy, tables, move, target).damage
            for who in each(bit(target) if has(foes, target) else foes):
                found.sheets[who].hardest = max(found.sheets[who].hardest, damage)
    for who in each(foes):
        foe, hardest = found.sheets[fight.units[who].form], found.sheets[who].hardest
        foe.taken, foe.blows = foe.taken + hardest, foe.blows + 1
        found.sheets[fight.units[fight.actor].form].dealt += hardest / size(foes)


@compiled
def _write_profiles(
    fight: State, tables: EncounterTables, net: Network, found: Exchanges, side: int
) -> None:
    """One who was never met is taken to be like the rest of its side."""
    dealt, acting, taken, blows = 1e-6, 1e-6, 1e-6, 1e-6
    for who in each(fight.sides[side]):
        one = found.sheets[who]
        dealt, acting = dealt + one.dealt / max(one.turns, 1.0), acting + (one.turns > 0)
        taken, blows = taken + one.taken, blows + one.blows
    for who in each(fight.sides[side]):
        one, profile = found.sheets[who], net.profiles[who]
        whole = float(max(tables.opening.units[who].max_hp, 1))
        pace = (one.dealt / one.turns + 1e-6) * acting / dealt if one.turns else 1.0
        pace = max(pace, _LEAST_PACE) * (_VITAL if _is_vital(fight, tables, who) else 1.0)
        blow = (one.taken + taken / blows) / (one.blows + 1.0)
        profile.blows = min(whole / blow, _MOST_BLOWS)
        profile.per_hp, profile.overkill = 1.0 / whole, _OVERKILL / profile.blows
        profile.strength = sqrt(pace * profile.blows)
        profile.reach = profile.strength / sqrt(profile.blows + _OVERKILL)
        profile.toughness, profile.pace = 0.5 * log(profile.blows / 4.0), 0.5 * log(pace)


@compiled
def _is_vital(fight: State, tables: EncounterTables, who: int) -> bool:
    copy = scratch_like(fight)
    clone(copy, fight)
    copy.units[who].hp, copy.units[who].presence = 0, DOWN
    copy.standing &= ~bit(who)
    goal = first_goal_met(copy, tables)
    return goal != NOBODY and tables.goals[goal].wins != fight.units[who].side
