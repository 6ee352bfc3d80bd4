"""A persona's weights: factors on what the look-ahead finds each action to be worth."""

from collections.abc import Mapping
from math import exp
from statistics import fmean

from ...rules.engine.bits import each, has, size
from ...rules.engine.chance import draw, fraction
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import fill
from ...rules.engine.rounds import foes_of, sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import FIRST_ABILITY, GUARD
from ...rules.interface import kind_of, luck, preview
from ...rules.setup import Setup
from ..moves import LIMITED, labels_of, times_used
from ..records import Preferences
from ..value.network import Network

_OWN_FIELDS = {
    "damage": 1.0,
    "finish": 1.0,
    "threat": 1.0,
    "equip": 1.0,
    "variety": 0.0,
    "spread": 0.0,
}
_BY_LABEL = {
    *("heal", "revive", "cure", "afflict", "weaken", "boost", "summon", "hide", "reveal", "block"),
    *("evade", "guard", "tension", "hold", "cover", "shove", "escape", "equip"),
}
WEIGHTS = (*dict.fromkeys([*_OWN_FIELDS, *sorted(_BY_LABEL)]), "thrift")
_THRIFT = 0.8  # the factor on a move that spends something, for each point of `thrift` above 1
_STREAM = 450  # apart from the few numbers that the dial and the look-ahead draw


def write_preferences(
    preferences: Preferences, weights: Mapping[str, float], setup: Setup, who: int
) -> None:
    fill(preferences, **{name: weights.get(name, usual) for name, usual in _OWN_FIELDS.items()})
    preferences.matters, preferences.novelty = bool(weights), 1.0
    preferences.scales[:] = [1.0] * len(preferences.scales)
    for move, labels in labels_of(setup, who).items() if weights else ():
        # A strike's damage is one of its effects, with a weight that is applied at each decision.
        named = [weights.get(label, 1.0) for label in labels & _BY_LABEL]
        scale = fmean(named + [1.0] * ("strike" in labels) or [1.0])
        thrift = weights.get("thrift", 1.0) - 1.0 if LIMITED in labels else 0.0
        preferences.scales[move] = scale * _THRIFT**thrift


@compiled
def preference_for(
    fight: State,
    tables: EncounterTables,
    net: Network,
    preferences: Preferences,
    move: int,
    target: int,
) -> float:
    sheet, foes = sheet_of(fight, tables, fight.actor), foes_of(fight, fight.actor)
    if kind_of(fight, tables, move) != sheet.kinds[move]:  # a weapon that must first be taken up
        return preferences.equip + 0.0
    factor = preferences.scales[move] + 0.0
    if has(sheet.hostile_moves & (sheet.forceful_moves | sheet.indirect_moves), move):
        drops = (
            min(preview(fight, tables, move, target).drops, 1.0)
            if preferences.finish != preferences.damage
            else 0.0
        )
        factor *= preferences.damage + drops * (preferences.finish - preferences.damage)
    if FIRST_ABILITY <= move < GUARD:
        factor *= preferences.novelty if times_used(fight, move) == 0 else 1.0
        factor *= _variety(fight, tables, preferences.variety, move) if preferences.variety else 1.0
    if has(foes, target) and (preferences.threat != 1.0 or preferences.spread):
        most_left = usual = 0.0
        for foe in each(foes):
            most_left = max(most_left, fight.units[foe].hp / fight.units[foe].max_hp)
            usual += _danger(fight, net, foe) / size(foes)
        factor *= exp(min(preferences.threat - 1.0, 8.0) * (_danger(fight, net, target) - usual))
        hurt = most_left - fight.units[target].hp / fight.units[target].max_hp
        factor *= _noise(fight, preferences.spread, -1 - target) / (
            1.0 + 10.0 * preferences.spread * hurt
        )
    return factor


@inlined
def _danger(fight: State, net: Network, who: int) -> float:
    """About the logarithm of the root of how hard it hits for the HP that it has left."""
    unit = fight.units[who]
    profile = net.profiles[unit.form]
    return profile.pace - profile.toughness - unit.hp / unit.max_hp


@inlined
def _variety(fight: State, tables: EncounterTables, weight: float, move: int) -> float:
    least = times_used(fight, move)
    for other in each(fight.moves & sheet_of(fight, tables, fight.actor).hostile_moves):
        if kind_of(fight, tables, other) == sheet_of(fight, tables, fight.actor).kinds[other]:
            least = min(least, times_used(fight, other))
    return _noise(fight, weight, move) / (1.0 + weight * min(times_used(fight, move) - least, 3))


@inlined
def _noise(fight: State, weight: float, which: int) -> float:
    """A random factor around 1, which strays further for a greater weight."""
    return (1.0 + 0.5 * weight) / (1.0 + weight * fraction(draw(draw(luck(fight), _STREAM), which)))
