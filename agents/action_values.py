"""What the look-ahead makes of the decision at hand, for Python to read."""

from typing import NamedTuple

import numpy as np

from ..rules.engine.records import Array, blank, dotted
from ..rules.engine.words import ENEMIES, PARTY
from ..rules.fight import Fight
from .choosing import CHOOSE, EXPLAIN
from .memory import pinned
from .player import Player
from .queries import ask, new_query
from .records import AgentRecord
from .value.lookahead import Lookahead
from .value.studies import value_for

Choice = tuple[int, int]
"""A move and its target's place."""


class ActionValue(NamedTuple):
    worth: float
    """What it adds to its side's value, beside throwing the action away."""
    win_chance: float
    """Its side's."""


class ActionValues(NamedTuple):
    values: dict[Choice, ActionValue]
    """Of every legal action, best first as the agent's persona sees it."""
    idle: float
    """The side's win chance if the action is thrown away."""
    choice: Choice
    rule: int
    persona_rule: int
    """The places of its own tactic, and of its persona's rule, that made that; or NOBODY."""


def record_for(player: Player | None, fight: Fight, who: int) -> Array:
    """One agent for giving advice, with the encounter's value unless the player has its own."""
    agents = blank(AgentRecord)
    agent = dotted(agents, AgentRecord)
    if player:
        player.write_record(agent, fight.setup, fight.form_of(who))
    if not agent.network:
        value_for(fight.setup).attach(agent)
    agent.heeds_morale = False
    return agents


def action_values(fight: Fight, agents: Array | None = None) -> ActionValues:
    """By the first of `agents`, or else by the encounter's value."""
    looks, who = pinned(Lookahead), fight.states["actor"][0]
    query = new_query(EXPLAIN, looks)
    agents = value_for(fight.setup).agents if agents is None else agents
    ask(fight.states, fight.setup.table_array, agents, query)
    side, look = fight.states["units"]["side"][0, who], looks[0]
    options = look["options"][: look["count"]]
    options = options[np.argsort(-options["appeal"], kind="stable")]
    columns = (options[name].tolist() for name in ("move", "target", "worth"))
    rows = zip(*columns, _win_chances(options["values"], side).tolist(), strict=True)
    _, move, target, rule, persona_rule, *_ = query[0].item()
    return ActionValues(
        {(move, place): ActionValue(worth, chance) for move, place, worth, chance in rows},
        float(_win_chances(look["idle"][None], side)[0]),
        (move, target),
        rule,
        persona_rule,
    )


def _win_chances(values: Array, side: int) -> Array:
    """Both sides' values shrink alike with the rounds to come, so their ratio does not."""
    chances = np.maximum(values, 1e-4)
    return chances[:, side] / (chances[:, PARTY] + chances[:, ENEMIES])


def after_lapse(fight: Fight, agents: Array, choice: Choice) -> Choice:
    """What the first agent's dial makes of a choice."""
    query = new_query(CHOOSE, choice=choice)
    ask(fight.states, fight.setup.table_array, agents, query)
    return int(query["move"][0]), int(query["target"][0])
