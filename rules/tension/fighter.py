"""A Tension combatant in mid-fight, in the game's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..engine import words
from ..engine.bits import each
from ..engine.records import NOBODY, blank
from ..view import Fighter, StatusChance
from .engine.chances import OBSTACLES, ChanceRow, status_chances
from .engine.permissions import price_of_move
from .engine.state import FIRST_CUSTOM, STANCES
from .words import DEGREES, MODIFIABLE, STATUSES


@dataclass(frozen=True)
class Affliction:
    degree: str
    """Empty for a home-made status."""
    amount: int
    """What it takes off its stat."""
    turns: int | None
    """None where it lasts until it is cured."""
    stacks: int = 1
    source: str | None = None
    """Who gave a home-made status."""


@dataclass(frozen=True)
class Windup:
    ability: str
    target: str | None
    turns: int
    """It comes due at the start of this many of its turns from now."""


@dataclass(frozen=True)
class TensionFighter(Fighter):
    tension: int
    charges: int
    statuses: Mapping[str, Affliction]
    """The seven in lower case, and home-made ones as they are written."""
    boosts: Mapping[str, tuple[int, int]]
    """The amount and the turns left, by attribute."""
    stance: str | None
    held: int
    guarding: str | None
    weapon: str
    uses: Mapping[str, int]
    """What is left of each item and limited ability."""
    costs: Mapping[str, int]
    """In charges, of each ability that a trait may change."""
    cover: int
    hazard: str | None
    practice: int
    """How often it has revealed a hidden foe."""
    cooldowns: Mapping[str, int]
    """By ability, the ends of its own turns that it must still wait."""
    recharging: tuple[str, ...]
    winding: Windup | None
    stowed: tuple[str, ...]
    """The gear that it carries and could put on."""


def fighter_at(setup: Any, state: Any, who: int, **common: Any) -> TensionFighter:
    unit, extras = state["units"][who], state["extras"][who]
    moves, sheet = setup.moves[unit["form"]], setup.table_array["sheets"][0, unit["form"]]
    guarding, hazard, winding = (int(unit[key]) for key in ("guarding", "hazard", "winding"))
    limits = zip(sheet["abilities"]["uses"].tolist(), unit["spent"].tolist(), strict=True)
    statuses = {
        status: Affliction(DEGREES[degree], amount, turns or None)
        for status, (amount, degree, turns) in zip(STATUSES, unit["statuses"].tolist(), strict=True)
        if degree
    }
    for kind in each(unit["custom"]):
        stacks, turns, source = extras["statuses"][kind - FIRST_CUSTOM].tolist()
        held = Affliction("", 0, turns or None, stacks, setup.ids[source])
        statuses[setup.writer.status_names[kind]] = held
    target = setup.ids[extras["winding_target"]] if winding and moves[winding].aimed else None
    return TensionFighter(
        **common,
        stats=dict(zip(MODIFIABLE, unit["stats"].tolist(), strict=True)),
        tension=int(unit["tension"]),
        charges=int(unit["charges"]),
        statuses=statuses,
        boosts={
            name: boost
            for name, boost in zip(MODIFIABLE, unit["boosts"].tolist(), strict=True)
            if boost[0]
        },
        stance=STANCES[unit["stance"]] if unit["stance"] else None,
        held=int(unit["held"]),
        guarding=None if guarding == NOBODY else setup.ids[guarding],
        weapon=moves[int(unit["wielded"])].name,
        uses={
            moves[move].name: max(uses - spent, 0)
            for move, (uses, spent) in enumerate(limits)
            if uses >= 0 and move != words.HOLD and move in moves
        },
        costs={
            moves[move].name: int(price_of_move(np.array([state]), setup.table_array, who, move))
            for move in np.flatnonzero(sheet["abilities"]["repriced"]).tolist()
        },
        cover=int(unit["cover"]),
        hazard=setup.writer.word_for(words.CAUGHT, hazard)[0] if hazard else None,
        practice=int(unit["practice"]),
        cooldowns={moves[at].name: int(extras["cooldowns"][at]) for at in each(unit["cooling"])},
        recharging=tuple(moves[move].name for move in each(unit["recharging"])),
        winding=Windup(moves[winding].name, target, int(extras["winding_turns"]))
        if winding
        else None,
        stowed=tuple(moves[move].name for move in each(unit["stowed"])),
    )


def chances_of(setup: Any, states: Any, move: int, target: int) -> tuple[StatusChance, ...]:
    unit = states["units"][0, states["actor"][0]]
    if not words.HOLD < move < words.GUARD:
        return ()
    ability = setup.table_array["sheets"]["abilities"][0, unit["form"], move]
    clauses = ability["on_hit"]["stop"] - ability["on_hit"]["start"]
    if not (clauses or ability["variants"]) or (ability["weapon"] and move != unit["wielded"]):
        return ()
    room = int(states["count"][0]) * setup.writer.used("effects")
    rows, chances = blank(ChanceRow, room), np.zeros(room)
    count = status_chances(states, setup.table_array, move, target, rows, chances)
    names = setup.writer.status_names
    return tuple(
        StatusChance(setup.ids[whom], names[status], round(chance, 12), OBSTACLES[obstacle])
        for (whom, status, obstacle), chance in zip(
            rows[:count].tolist(), chances.tolist(), strict=False
        )
    )
