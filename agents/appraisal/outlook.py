"""How a fight stands, in the one currency that every action is priced in.

A side's strength is about its HP times its damage a round (Lanchester's square law). The currency
is a share of that strength: an action worth 0.1 shifts the balance by about a tenth.
"""

from math import sqrt
from typing import Annotated, Any

import numba
from llvmlite import ir
from numba.extending import lower_builtin, type_callable

from ...rules.encounter import SIDES
from ...rules.engine.bits import each, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import Group, Record, Row, blank, dtype_of
from ...rules.engine.state import State
from ...rules.engine.words import ENEMIES, PARTY
from ...rules.limits import MAX_COMBATANTS

LEAST_THREAT = 0.05  # so that no share divides by zero
_LONGEST = 15.0


class Weights(Record):
    """Those down to `thrift` are a persona's to scale: see `weights.MEANINGS`."""

    damage: float
    finish: float
    threat: float
    heal: float
    revive: float
    cure: float
    afflict: float
    weaken: float
    boost: float
    summon: float
    hide: float
    reveal: float
    block: float
    evade: float
    guard: float
    tension: float
    hold: float
    cover: float
    shove: float
    escape: float
    equip: float
    thrift: float

    head: float
    """What dropping anyone is worth, whatever its threat."""
    length: float
    """Turns that an effect has to work, for each round that the weaker side can last."""
    soft: float
    """How far the defence that strikes meet lies from a side's mean toward its lowest."""
    healer: float
    """The threat in a point of healing."""
    rescue: float
    """Healing's worth for putting its target out of a killing blow's reach."""
    switch: float
    """How readily foes turn on their next best target."""
    reprieve: float
    """The worth of living to act again, in turns."""
    press: float
    """The worth of taking a large part of what HP a foe has left."""
    wind_up: float
    """Tension's worth for the next strike."""
    ward: float
    """The worth of a change in defences, beside that of one in attack."""
    tempo: float
    """The same for actions won or lost through SPD."""
    fester: float
    """The same for Burn and Poison."""
    charm: float
    charge: float
    """The worth of spell charges."""
    appetite: float
    """The charges that a caster could use in a turn."""
    stay: float
    """The turns that a newcomer gets, for each round of all the foes' damage that it can bear."""


class Gauge(Record):
    """One standing combatant."""

    threat: float
    """The damage that it deals in a round, or its healing's worth in damage."""
    damage: float
    share: float
    """Of its side's threat."""
    price: float
    """Of each of its HP."""
    bounty: float
    """For dropping it, besides."""
    output: float
    """The worth of one of its turns."""

    # Tension alone uses the rest. First, its best strike.
    force: float
    hit: float
    crit: float
    cap: float
    blow: float
    """That strike's mean damage to a usual foe."""
    damage_type: int
    stat: int
    melee: bool
    caster: bool
    actions: int
    defences: Annotated[list[float], Row(3)]
    """By damage type."""
    hunters: Group
    """For the actor's side: the foes whose best target it is."""
    focus: float
    """For the other side: how sure it is to keep to its best target."""


class Camp(Record):
    hp: float
    threat: float
    damage: float
    price: float
    """Of the HP that its foes are likely to take next."""
    defences: Annotated[list[float], Row(3)]
    hits: Annotated[list[float], Row(3)]
    """That it lands in a round. Both are by damage type."""


class Outlook(Record):
    weights: Weights
    length: float
    """The turns that a combatant can expect to have yet."""
    camps: Annotated[list[Camp], Row(SIDES)]
    gauges: Annotated[list[Gauge], Row(MAX_COMBATANTS)]


def new_outlook() -> Outlook:
    """In compiled code it lives on the caller's stack, and starts out as garbage."""
    return blank(Outlook)[0]


type_callable(new_outlook)(lambda _: lambda: numba.from_dtype(dtype_of(Outlook)))


@lower_builtin(new_outlook)
def _on_the_stack(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    with builder.goto_entry_block():
        room = builder.alloca(ir.ArrayType(ir.IntType(64), signature.return_type.size // 8 + 1))
    return builder.bitcast(room, context.get_value_type(signature.return_type))


@compiled
def set_prices(fight: State, outlook: Outlook) -> None:
    """From each combatant's threat."""
    weights = outlook.weights
    for side in range(len(SIDES)):
        camp, members = outlook.camps[side], fight.sides[side] & fight.standing
        hp, threat, damage = 0.0, 0.0, LEAST_THREAT
        for who in each(members):
            hp += fight.units[who].hp
            threat += outlook.gauges[who].threat
            damage += outlook.gauges[who].damage
        camp.hp, camp.threat, camp.damage = hp, threat, damage
        per_hp, per_threat, head = 1.0 / hp, 1.0 / threat, weights.head / size(members)
        camp.price = (1.0 + weights.threat) * per_hp
        for who in each(members):
            gauge = outlook.gauges[who]
            gauge.share = gauge.threat * per_threat
            gauge.price = per_hp + weights.threat * gauge.share / fight.units[who].hp
            gauge.bounty = weights.finish * (gauge.share + head)
    for who in each(fight.standing):
        gauge = outlook.gauges[who]
        gauge.output = gauge.threat * outlook.camps[1 - fight.units[who].side].price
    party, enemies = outlook.camps[PARTY], outlook.camps[ENEMIES]
    rounds = min(party.hp / enemies.damage, enemies.hp / party.damage)
    outlook.length = min(weights.length * rounds, _LONGEST)


@inlined
def might(fight: State, outlook: Outlook, side: int) -> float:
    """The root of a side's strength. The blow that drops someone is partly wasted."""
    foes = fight.sides[1 - side] & fight.standing
    wasted = 0.5 * outlook.camps[1 - side].threat / size(foes)
    total = 0.0
    for who in each(fight.sides[side] & fight.standing):
        total += sqrt(outlook.gauges[who].threat * (fight.units[who].hp + wasted))
    return total
