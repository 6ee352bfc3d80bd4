"""How hard each combatant hits and how much it can take, from the engine's odds in a few fights."""

from math import log, sqrt
from typing import Annotated

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.cloning import clone
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import NOBODY, Record, Row
from ...rules.engine.rounds import foes_of, sheet_of
from ...rules.engine.scene import first_goal_met
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import DOWN, FIRST_ABILITY, GUARD, HOLD, ONGOING
from ...rules.interface import luck, preview
from ...rules.limits import MAX_COMBATANTS
from ..baselines import choose_at_random, choose_greedily
from ..memory import scratch, scratch_like
from .lookahead import start_fight, step
from .network import Network

_DECISIONS = 400  # in each fight
_ABILITIES = bit(GUARD) - bit(FIRST_ABILITY)
_OVERKILL = 0.5  # blows that are wasted on dropping somebody
_MOST_BLOWS = 60.0
_LEAST_PACE, _SUPPORT_PACE = 0.05, 0.4  # of anybody, and of one who can do something besides harm
_LATENESS = 0.12  # of a win's worth, that it loses by coming a whole usual fight later


class Findings(Record):
    """Of one kind of combatant. The first five are sums over what the best blows would do."""

    dealt: float
    turns: float
    actions: float
    taken: float
    blows: float
    supports: bool
    """Whether it had an ability that does no damage."""
    becomes: int
    """The form that it was seen to take, or NOBODY."""
    hp_before: int
    hp_after: int


class Notes(Record):
    kinds: Annotated[list[Findings], Row(MAX_COMBATANTS)]
    hardest: Annotated[list[float], Row(MAX_COMBATANTS)]


_new_notes = scratch(Notes)


@cold
def measure_profiles(fight: State, tables: EncounterTables, net: Network) -> None:
    """Each side beats the other while that holds, which shows every wave and form. Then both fight.

    `fight` is only room to play in.
    """
    notes, before = _new_notes(), scratch_like(fight)
    for who in range(tables.opening.count):
        one = notes.kinds[who]
        one.dealt = one.turns = one.actions = one.taken = one.blows = 0.0
        one.supports, one.becomes = False, NOBODY
    for passive in range(len(SIDES) + 1):
        start_fight(fight, tables, 0, passive)
        turn = NOBODY
        while fight.outcome == ONGOING and fight.decisions < _DECISIONS:
            now = fight.round_number * MAX_COMBATANTS + fight.actor
            if not fight.reacting:
                one = _findings(net, notes, fight.units[fight.actor].form)
                one.turns, one.actions = one.turns + (now != turn), one.actions + 1
                _note_blows(fight, tables, net, notes)
                turn = now
            move, target = choose_greedily(fight, tables)
            if fight.units[fight.actor].side == passive:
                move, target = HOLD, int(fight.actor)
            elif passive < len(SIDES) and luck(fight) % 5 == 0:
                move, target = choose_at_random(fight, luck(fight))
            clone(before, fight)
            step(fight, tables, move, target)
            _note_forms(before, fight, net, notes)
    net.usual_rounds = min(max(fight.round_number, 5), 25)
    net.discount = 1.0 - _LATENESS / net.usual_rounds
    start_fight(fight, tables, 0, 0)
    for side in range(len(SIDES)):
        _write_profiles(fight, tables, net, notes, side)


@inlined
def _findings(net: Network, notes: Notes, sheet: int) -> Findings:
    return notes.kinds[net.profiles[sheet].kind]


@compiled
def _note_blows(fight: State, tables: EncounterTables, net: Network, notes: Notes) -> None:
    copy, foes = scratch_like(fight), foes_of(fight, fight.actor)
    sheet = sheet_of(fight, tables, fight.actor)
    clone(copy, fight)
    for who in each(foes):
        copy.units[who].hp = copy.units[who].max_hp
        notes.hardest[who] = 0.0
    harmful = (sheet.forceful_moves | sheet.indirect_moves) & sheet.hostile_moves
    own = _findings(net, notes, fight.units[fight.actor].form)
    own.supports |= fight.moves & ~harmful & _ABILITIES != 0
    for move in each(fight.moves & harmful):
        for target in each(fight.menu[move]):
            damage = preview(copy, tables, move, target).damage
            for who in each(bit(target) if has(foes, target) else foes):
                notes.hardest[who] = max(notes.hardest[who], damage)
    for who in each(foes):
        foe, hardest = _findings(net, notes, fight.units[who].form), notes.hardest[who]
        foe.taken, foe.blows = foe.taken + hardest, foe.blows + 1
        own.dealt += hardest / size(foes)


@compiled
def _note_forms(before: State, fight: State, net: Network, notes: Notes) -> None:
    for who in range(fight.count):
        old, new = before.units[who], fight.units[who]
        if new.form > old.form:
            one = _findings(net, notes, old.form)
            one.becomes, one.hp_before, one.hp_after = new.form, old.hp, new.hp


@compiled
def _write_profiles(
    fight: State, tables: EncounterTables, net: Network, notes: Notes, side: int
) -> None:
    """One who was never met is taken to be like the rest of its side."""
    dealt, acting, taken, blows = 1e-6, 1e-6, 1e-6, 1e-6
    for who in each(fight.sides[side] & ~tables.form_places):
        one = _findings(net, notes, who)
        turns = max(one.turns, 1.0)
        dealt, acting = dealt + one.dealt / turns, acting + one.actions / turns
        taken, blows = taken + one.taken, blows + one.blows
    for back in range(fight.count):  # a form's place is after that of the one who takes it
        who = fight.count - 1 - back
        one, profile = _findings(net, notes, who), net.profiles[who]
        if fight.units[who].side != side:
            continue
        whole = float(max(tables.opening.units[who].max_hp, 1))
        pace = (one.dealt / one.turns + 1e-6) * acting / dealt if one.turns else 1.0
        pace = max(pace, _SUPPORT_PACE if one.supports else _LEAST_PACE)
        pace += acting * _is_vital(fight, tables, who)  # its fall stops its whole side
        profile.blows = min(whole * (one.blows + 1.0) / (one.taken + taken / blows), _MOST_BLOWS)
        profile.per_hp, profile.reserve = 1.0 / whole, _OVERKILL / profile.blows
        if one.becomes > who:  # its later form is HP in reserve, so no blow seems to strengthen it
            later = net.profiles[one.becomes]
            left = later.blows * (one.hp_after * later.per_hp + later.reserve) / profile.blows
            profile.reserve = max(profile.reserve, left + profile.reserve - one.hp_before / whole)
            pace = max(pace, later.strength**2 / later.blows)
        net.whole_hp[side] += whole * has(fight.standing | fight.awaited, who) + 1e-3
        profile.strength = sqrt(pace * profile.blows)
        profile.reach = pace * sqrt(profile.blows / (profile.blows + _OVERKILL))
        profile.toughness, profile.pace = 0.5 * log(profile.blows / 4.0), 0.5 * log(pace)


@compiled
def _is_vital(fight: State, tables: EncounterTables, who: int) -> bool:
    copy = scratch_like(fight)
    clone(copy, fight)
    copy.units[who].hp, copy.units[who].presence = 0, DOWN
    copy.standing &= ~bit(who)
    goal = first_goal_met(copy, tables)
    return goal != NOBODY and tables.goals[goal].wins != fight.units[who].side
