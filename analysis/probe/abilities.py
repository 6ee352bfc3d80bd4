"""What each side can do, and how hard each ability hits when the fight opens."""

from collections import defaultdict
from statistics import fmean
from typing import Any

from ...rules.encounter import SIDES, Side
from ...rules.engine.bits import bit
from ...rules.engine.state import Preview
from ...rules.engine.words import FIRST_ABILITY, GUARD, HOLD
from ...rules.fight import Fight
from ...rules.limits import MAX_NUMBER
from ...rules.psy.encounter import Power, PsyCombatant
from ...rules.psy.ruleset import FIRST_POWER
from ...rules.setup import Setup
from ...rules.tension.abilities import Ability
from ...rules.tension.engine.state import CRIT
from .game import Game, Subject
from .strategies import other

_KINDS = {
    "Weapon attacks": ("attack",),
    "Spells": ("cast",),
    "Skills": ("skill",),
    "Equipment's abilities": ("equipment",),
    "Items": ("item",),
    "Defend": ("block", "evade"),
    "Using the field": ("interact",),
}


def subjects(game: Game, side: Side) -> list[Subject]:
    """Each thing that can be forbidden, and each kind that has several. Hold cannot be."""
    setup, alone = game.setup, len(game.setup.places(side)) == 1
    named: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
    for who in setup.places(side):
        for number, move in setup.moves[who].items():
            hidden = getattr(ability_of(setup, who, number), "undiscovered", False)
            if number != HOLD and not hidden and not (number == GUARD and alone):
                what = "ability" if number < GUARD else "action"
                named[move.name, what].add((move.kind, move.name))
    found = [Subject(side, name, what, frozenset(moves)) for (name, what), moves in named.items()]
    for name, kinds in _KINDS.items():
        moves = frozenset(move for one in named.values() for move in one if move[0] in kinds)
        if len(moves) > 1:
            name = "Powers" if game.encounter.ruleset == "psy" else name
            found.append(Subject(side, name, "kind", moves))
    return sorted(found, key=lambda one: one.what)


def all_subjects(game: Game) -> list[Subject]:
    return [one for side in SIDES for one in subjects(game, side)]


def ability_of(setup: Setup, who: int, move: int) -> Ability | Power | None:
    """None for a plain action, and for Psy's Strength."""
    combatant: Any = setup.members[who].combatant
    if isinstance(combatant, PsyCombatant):
        return combatant.powers[move - FIRST_POWER] if move >= FIRST_POWER else None
    if not FIRST_ABILITY <= move < GUARD:
        return None
    return combatant.slots(setup.encounter.house_rules)[move - FIRST_ABILITY].ability


def is_blow(setup: Setup, who: int, move: int) -> bool:
    """Whether it damages one foe on its user's own turn."""
    ability = ability_of(setup, who, move)
    if isinstance(ability, Ability):
        single = ability.aim == "foe" and not getattr(ability, "interrupt", False)
        return single and ability.power is not None
    return FIRST_ABILITY <= move < GUARD and not (ability and ability.undiscovered)


def previews(game: Game, who: int, move: int, crits: bool = True) -> list[Preview]:
    """The engine's odds against each foe, with HP so high that no damage is wasted."""
    states = game.setup.table_array["opening"].copy()
    states["actor"], states["moves"] = who, bit(move)
    states["units"]["hp"] = 100 * MAX_NUMBER
    if "wielded" in states["units"].dtype.names and game.setup.moves[who][move].kind == "attack":
        states["units"]["wielded"][0, who] = move
    if not crits:
        states["units"]["stats"][0, who, CRIT] = -100 * MAX_NUMBER
    foes = game.fighters(other(game.setup.members[who].side))
    states["menu"][0, move] = sum(map(bit, foes))
    fight = Fight.over(game.setup, states)
    return [fight.preview(fight.action(move, foe)) for foe in foes]


def mean_damage(game: Game, who: int, move: int) -> float:
    return fmean(odds.damage for odds in previews(game, who, move))
