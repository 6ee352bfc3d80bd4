"""For a game master: what a player would do and why, who is winning, and who would rather run."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from ..rules.encounter import SIDES, Side
from ..rules.engine.bits import size
from ..rules.engine.records import NOBODY, Array, dotted
from ..rules.engine.words import STANDING
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.tactics import Tactic
from ..rules.view import Action
from ..rules.wording import as_chance
from .action_values import ActionValues, action_values, record_for
from .choosing import MORALE, PLAY_ON, Query
from .dial import LAPSE
from .lineup import Lineup, compiled_choice
from .personas import Auto, write_morale
from .player import Player, RankedAction
from .queries import ask, blank_agents, new_query
from .reasons import Reasons
from .records import OUTSIDE, AgentRecord

_HORIZON = 30  # rounds, since a live fight has no limit of its own


@dataclass(frozen=True)
class Option:
    action: Action
    reason: str
    win_chance: float | None = None
    """For the actor's side, where the player has worked one out."""


@dataclass(frozen=True)
class Suggestion:
    action: str
    """flee or surrender"""
    reason: str


def rank(player: Player, fight: Fight) -> list[Option]:
    """Every legal action, best first. The first is the one that the player would take."""
    if fight.outcome:
        return []
    fight = fight.copy()  # compiled previews try out other HP, which no other thread may meet
    agents = record_for(player, fight, int(fight.states["actor"][0]))
    found, reasons = action_values(fight, agents), Reasons(fight)
    ratings = player.rate(fight) or [_choice(player, fight, agents, found)]
    rated = {rating[:2] for rating in ratings}
    options = []
    for rating in (*ratings, *(RankedAction(*one) for one in found.values if one not in rated)):
        action, value = fight.action(rating.move, rating.place), found.values[rating[:2]]
        reason = reasons.explain(action, value.win_chance - found.idle)
        if rating.win_chance is not None:
            # An estimate proves no certainty.
            reason += f"; {as_chance(min(max(rating.win_chance, 0.001), 0.999))} to win"
        reason += f". {rating.note}" if rating.note else ""
        options.append(Option(action, reason, rating.win_chance))
    return options


def _choice(player: Player, fight: Fight, agents: Array, found: ActionValues) -> RankedAction:
    if agents["method"][0] == OUTSIDE:
        return RankedAction(*player.decide(fight))
    taken = compiled_choice(fight, agents)
    agents["lapse_chance"] = 0
    if taken != compiled_choice(fight, agents):
        return RankedAction(*taken, note=LAPSE)
    return RankedAction(*taken, note=grounds(player, fight, found))


def grounds(player: Player, fight: Fight, found: ActionValues) -> str:
    """The tactic or the persona's rule behind a choice in character, or nothing."""
    if found.rule != NOBODY:
        return f"By rule {found.rule + 1} of its tactics"
    persona = player.persona_of(fight.setup, fight.form_of(fight.states["actor"][0]))
    if persona and found.persona_rule != NOBODY:
        persona_rule = persona.rules[found.persona_rule]
        return f"{persona.persona}: {persona_rule.why or _as_written(persona_rule)}"
    return ""


def _as_written(rule: Tactic) -> str:
    action = " ".join(filter(None, (rule.do, rule.target)))
    return f"{action} if {rule.condition}" if rule.condition else action


def win_chance(fight: Fight, side: Side = "party", *, rollouts: int = 1000) -> float:
    """The side's wins and half the draws, in trial fights from here that `auto` plays."""
    if side not in SIDES:
        raise InputError(f"unknown side '{side}'. {suggest(side, SIDES)}")
    if rollouts < 1:
        raise InputError(f"a win chance needs at least 1 rollout, not {rollouts}")
    lineup = Lineup(fight.setup, [Auto()] * len(fight.setup.members))
    outcomes = list(islice(trial_fights(fight, lineup), rollouts))
    return (outcomes.count(side) + outcomes.count("draw") / 2) / rollouts


def trial_fights(fight: Fight, lineup: Lineup) -> Iterator[str]:
    """The outcomes of ever more fights from here, on their own dice. An endless one is a draw."""
    trial, agents = fight.copy(), blank_agents(fight.setup.ruleset)
    states, start = trial.states, trial.states.view(np.uint8).copy()
    query = new_query(PLAY_ON, lineup.records)
    query["last_round"], asking = fight.round + _HORIZON, dotted(query, Query)
    random = Random(int(fight.states["agent_rng"][0]))
    while True:
        states.view(np.uint8)[:] = start
        states["dice"], states["agent_rng"] = random.getrandbits(62), random.getrandbits(62)
        asking.move = NOBODY
        while ask(states, fight.setup.table_array, agents, query):
            asking.move, asking.target = lineup.decide(trial)
        yield trial.outcome or "draw"


def morale(player: Player, fight: Fight, who: str | int) -> Suggestion | None:
    """Whether that combatant, by id or place, would rather stop fighting."""
    setup = fight.setup
    if who not in (setup.ids if isinstance(who, str) else range(len(setup.ids))):
        raise InputError(f"unknown combatant '{who}'. {suggest(str(who), setup.ids)}")
    place = setup.ids.index(who) if isinstance(who, str) else who
    persona, unit = player.persona_of(setup, fight.form_of(place)), fight.states["units"][0, place]
    if not persona or fight.outcome or unit["presence"] != STANDING:
        return None
    agents = blank_agents(setup.ruleset)
    write_morale(dotted(agents, AgentRecord), persona, setup, fight.form_of(place))
    at = ask(fight.states, setup.table_array, agents, new_query(MORALE, choice=(NOBODY, place)))
    if at == NOBODY:
        return None
    rule, name = persona.morale[at], setup.members[place].name
    standing = fight.states["sides"][0] & fight.states["standing"][0]
    ours, theirs = size(standing[unit["side"]]), size(standing[1 - unit["side"]])
    state = f"{name} is at {unit['hp']} of {unit['max_hp']}, with {ours} standing against {theirs}"
    why = rule.why or _as_written(rule)
    return Suggestion(rule.verb, f"{state}. {persona.persona}: {why}")
