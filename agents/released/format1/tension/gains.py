"""What an action in Tension would change besides HP.

Each change is made on a twin of the fight, weighed by the blows that it alters, and undone. So an
ability that nobody has seen before is described in the same terms as a familiar one.
"""

import numpy as np

from .....rules.engine.bits import bit, each, has, size
from .....rules.engine.kernel import compiled
from .....rules.engine.rounds import foes_of, sheet_of
from .....rules.engine.words import BLOCK, ESCAPE, EVADE, FIRST_INTERACTION, GUARD, HOLD, TENSION
from .....rules.tension.engine.records import AbilityRecord, EffectRecord, TensionTables
from .....rules.tension.engine.state import (
    ARMOR,
    BLOCKING,
    CHARM,
    EVADING,
    MAGIC_RESIST,
    NORMAL,
    SHOCK,
    SPD,
    TensionState,
)
from .....rules.tension.engine.stats import refresh, reserve
from .....rules.tension.engine.statuses import LASTING, REDUCTIONS, edge
from .....rules.tension.engine.verbs import (
    CURE,
    DRAIN,
    HEAL,
    HIDE,
    INFLICT,
    MODIFY,
    RESTORE,
    REVEAL,
    SUMMON,
)
from ...scaling import share, squashed
from ..columns import OptionRow
from ..estimates import BlowEstimates
from .blows import (
    actions_of,
    arms_of,
    blow,
    full_healing,
    hazard_toll,
    is_swap,
    mean_of,
    odds_of,
    strike_at,
    touched,
)

Scene = tuple[TensionState, TensionState, TensionTables, BlowEstimates]
"""The fight, its twin, their tables and their survey."""

_UNENDING = 6  # turns, for what lasts until it is cured


@compiled
def describe_gains(
    fight: TensionState, scene: Scene, move: int, target: int, out: OptionRow
) -> None:
    if move == HOLD:
        return
    _, twin, tables, _ = scene
    who = fight.actor
    keeps_tension = move == BLOCK or move == EVADE or move == TENSION
    if move >= GUARD:
        _plain_action(scene, move, target, out)
    elif is_swap(fight, tables, move):
        twin.units[who].wielded = move
        _weigh(scene, who, (1.0, 0.0), out)
    else:
        ability = sheet_of(fight, tables, who).abilities[move]
        keeps_tension = ability.consumable
        out.cost = share(ability.cost, fight.units[who].charges)
        out.scarcity = share(1, ability.uses - fight.units[who].spent[move])
        out.interrupt = ability.interrupt
        if ability.makes_hit or ability.makes_miss:
            _settle_strike(scene, ability, target, out)
        for whom in each(touched(fight, tables, move, target) if ability.first_effects.stop else 0):
            _effects_on(scene, ability, whom, out)
    out.tension_spent = 0.0 if keeps_tension else squashed(fight.units[who].tension / 3)
    out.overheal, out.cures = squashed(out.overheal), squashed(out.cures)
    out.hinders, out.charms = squashed(out.hinders), squashed(out.charms)
    out.turns_denied, out.bleeding = squashed(out.turns_denied), squashed(out.bleeding)
    out.offence_gain, out.defence_gain = squashed(out.offence_gain), squashed(out.defence_gain)
    out.safety_gain, out.tempo_gain = squashed(out.safety_gain), squashed(out.tempo_gain)
    out.speed_gain, out.charge_gain = squashed(out.speed_gain), squashed(out.charge_gain)
    out.damage_swing, out.drop_swing = squashed(out.damage_swing), squashed(out.drop_swing)
    out.duration = squashed(out.duration / 4)


@compiled
def _plain_action(scene: Scene, move: int, whom: int, out: OptionRow) -> None:
    fight, twin, tables, survey = scene
    unit = twin.units[whom]
    if move == GUARD:
        for foe in each(foes_of(fight, whom)):
            theirs, guard = survey.estimates[foe], fight.actor
            if theirs.favourite == whom:
                spared = theirs.actions * (theirs.blows[whom] - theirs.blows[guard])
                out.damage_swing += 3.0 * spared / survey.scale
                out.drop_swing += theirs.actions * (theirs.drops[whom] - theirs.drops[guard])
    elif move == TENSION:
        unit.tension += 1
        _weigh(scene, whom, (1.0, 1.0), out)
    elif move == BLOCK or move == EVADE:
        unit.stance = BLOCKING if move == BLOCK else EVADING
        _weigh(scene, whom, (0.0, 1.0), out)
    elif move == ESCAPE:
        out.bleeding = 3.0 * out.chance * hazard_toll(tables, unit.hazard, unit)
    else:
        interaction = tables.interactions[move - FIRST_INTERACTION]
        if interaction.hazard:
            out.bleeding = 3.0 * out.chance * hazard_toll(tables, interaction.hazard, unit)
        else:
            unit.cover = interaction.cover
            _weigh(scene, whom, (0.0, np.float64(out.chance)), out)


@compiled
def _settle_strike(scene: Scene, ability: AbilityRecord, target: int, out: OptionRow) -> None:
    fight, _, tables, survey = scene
    for whom in each(fight.strike.targets & fight.standing if ability.makes_hit else bit(target)):
        chance, damage, drops = strike_at(fight, tables, whom)
        swing = out.chance * (1 - chance if ability.makes_hit else chance)
        out.damage_swing += 3.0 * swing * damage / survey.scale
        out.drop_swing += swing * drops


@compiled
def _effects_on(scene: Scene, ability: AbilityRecord, whom: int, out: OptionRow) -> None:
    fight, twin, tables, survey = scene
    actor, unit = fight.units[fight.actor], twin.units[whom]
    if not has(fight.standing, whom):
        out.revives = 1.0
        return
    chance = np.float64(out.chance)
    if ability.strikes:
        lands, _, drops = odds_of(tables, actor, ability, unit)
        chance = lands - drops
    for at in range(ability.first_effects.start, ability.first_effects.stop):
        effect = tables.effects[at]
        kind = effect.kind
        if kind == INFLICT:
            _infliction(scene, effect, whom, chance, out)
        elif kind == MODIFY:
            unit.boosts[effect.what].amount = effect.amount
            out.duration = max(out.duration, effect.turns)
            defends = effect.what == ARMOR or effect.what == MAGIC_RESIST
            _weigh(scene, whom, (0.0, chance) if defends else (chance, 0.0), out)
        elif kind == CURE:
            _cure(scene, effect.what & unit.afflicted, whom, out)
        elif kind == DRAIN or kind == RESTORE:
            room = max(reserve(fight, tables, whom) - unit.charges, 0)
            amount = min(effect.amount, unit.charges if kind == DRAIN else room)
            unit.charges += -amount if kind == DRAIN else amount
            out.charge_gain += chance * amount / 3
            _weigh(scene, whom, (chance, 0.0), out)
        elif kind == HIDE or kind == REVEAL:
            twin.hidden = twin.hidden | bit(whom) if kind == HIDE else twin.hidden & ~bit(whom)
            _weigh(scene, whom, (0.0, chance), out)
        elif kind == HEAL:
            wasted = full_healing(actor, ability, effect.amount) - (unit.max_hp - unit.hp)
            out.overheal += 3.0 * max(wasted, 0) / survey.scale
        elif kind == SUMMON:
            out.summons = squashed(1 + tables.opening.units[effect.what].max_hp / survey.scale)


@compiled
def _infliction(
    scene: Scene, effect: EffectRecord, whom: int, lands: float, out: OptionRow
) -> None:
    """Each face of the d4 that would take hold counts, with the mean of its dice."""
    fight, twin, tables, survey = scene
    kind, unit = effect.what, twin.units[whom]
    status, rule = unit.statuses[kind], tables.statuses[kind]
    faces = amounts = turns = 0
    for face in effect.faces:
        degree = face - sheet_of(fight, tables, whom).resistance[kind]
        if degree < max(status.degree, 1):
            continue
        mean = mean_of(rule.dice[degree])
        if has(REDUCTIONS, kind):
            amount = int(mean) + edge(fight, tables, fight.actor, whom, kind)
            if amount <= status.amount:
                continue
            amounts += amount
        elif degree == status.degree:
            continue
        elif kind == CHARM:
            out.charms += lands / 4 * degree / 2
            denied = effect.turns * (degree - 1) * survey.estimates[whom].offence_share
            out.turns_denied += 2.0 * lands / 4 * denied
        else:
            out.bleeding += 3.0 * lands / 4 * (mean - mean_of(rule.dice[status.degree])) / unit.hp
        faces += 1
        turns += effect.turns if kind == CHARM else rule.turns[degree] or _UNENDING
    if faces:
        out.hinders += lands * faces / 4
        out.duration = max(out.duration, turns / faces)
    if amounts:
        status.amount = amounts // faces
        unit.shock_rests &= kind != SHOCK
        _weigh(scene, whom, (lands * faces / (8 if kind == SHOCK else 4), 0.0), out)


@compiled
def _cure(scene: Scene, kinds: int, whom: int, out: OptionRow) -> None:
    _, twin, tables, survey = scene
    unit = twin.units[whom]
    for kind in each(kinds):
        status = unit.statuses[kind]
        out.cures += status.degree / 2
        if has(LASTING, kind):
            out.bleeding += 3.0 * mean_of(tables.statuses[kind].dice[status.degree]) / unit.hp
        elif kind == CHARM and status.degree >= NORMAL:
            out.turns_denied += 2.0 * status.turns * survey.estimates[whom].mean_blow / survey.scale
        status.degree = status.amount = 0
    _weigh(scene, whom, (np.float64(out.chance), 0.0), out)


@compiled
def _weigh(scene: Scene, who: int, weights: tuple[float, float], out: OptionRow) -> None:
    """Add up what the change to the twin does to its offence and to its defence, and undo it."""
    fight, twin, tables, survey = scene
    before, foes = survey.estimates[who], foes_of(fight, who)
    sign = 1.0 if fight.units[who].side == fight.units[fight.actor].side else -1.0
    attack, defence = sign * weights[0], sign * weights[1]
    refresh(twin, tables, who)
    if attack:
        arms, gain = arms_of(twin, tables, who), 0.0
        for foe in each(foes):
            gain += blow(twin, tables, who, arms, foe)[0] - before.blows[foe]
        gain *= max(before.actions, 1) / size(foes)
        out.offence_gain += 15.0 * attack * gain / survey.scale
        _weigh_speed(scene, who, weights[0], out)
    for foe in each(foes if defence else 0):
        theirs = survey.estimates[foe]
        damage, drops = blow(twin, tables, foe, theirs.arms, who)
        weight = defence * theirs.actions
        out.defence_gain += 3.0 * weight * (theirs.blows[who] - damage) / survey.scale
        out.safety_gain += weight * (theirs.drops[who] - drops)
    twin.units[who] = fight.units[who]
    twin.hidden = fight.hidden


@compiled
def _weigh_speed(scene: Scene, who: int, chance: float, out: OptionRow) -> None:
    """One combatant's SPD can change the count of actions of anybody."""
    fight, twin, tables, survey = scene
    old, new = fight.units[who].stats[SPD], twin.units[who].stats[SPD]
    foes = foes_of(fight, fight.actor)
    if new == old:
        return
    out.speed_gain += (
        2.0 * chance * share(old - new if has(foes, who) else new - old, max(old, new))
    )
    for other in each(fight.standing):
        estimate = survey.estimates[other]
        gain = (actions_of(twin, tables, other) - estimate.actions) * estimate.mean_blow
        out.tempo_gain += 6.0 * chance * (-gain if has(foes, other) else gain) / survey.scale
