"""The skill dial: lapses of judgement on top of any player."""

from typing import TYPE_CHECKING

from ..rules.encounter import DIAL
from ..rules.engine.records import Array
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.files.names import as_key
from ..rules.setup import Setup
from .action_values import after_lapse, record_for
from .player import Player, RankedAction
from .records import OUTSIDE, AgentRecord
from .value.studies import value_for

if TYPE_CHECKING:
    from .styles.persona_file import Persona

STEPS: dict[str, tuple[float, float]] = dict(
    zip(DIAL, [(1.0, 0.25), (0.75, 0.75), (0.45, 1.0), (0.2, 1.5), (0.0, 0.0)], strict=True)
)
"""An agent's `lapse_chance` and `lapse_exponent` at each step."""
LAPSE = "A lapse of judgement, from the skill dial"


def set_dial(agent: AgentRecord, step: str) -> None:
    agent.lapse_chance, agent.lapse_exponent = STEPS[step]


class Dialled(Player):
    """Its step replaces any that the player or a combatant's file has set."""

    def __init__(self, player: Player, step: str) -> None:
        if as_key(step) not in STEPS:
            raise InputError(f"unknown dial step '{step}'. {suggest(step, STEPS)}")
        self.player: Player = player.player if isinstance(player, Dialled) else player
        self.step = as_key(step)
        self.name, self.thread_safe = f"{self.player.name}@{self.step}", player.thread_safe

    def persona_of(self, setup: Setup, who: int) -> "Persona | None":
        return self.player.persona_of(setup, who)

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        self.player.write_record(agent, setup, who)
        set_dial(agent, self.step)
        if agent.lapse_chance and not agent.network:
            value_for(setup).attach(agent)

    def check(self, setup: Setup, who: int) -> None:
        self.player.check(setup, who)

    def decide(self, fight: Fight) -> tuple[int, int]:
        return after_lapse(fight, self._record(fight), self.player.decide(fight))

    def rate(self, fight: Fight) -> list[RankedAction]:
        agents = self._record(fight)
        if agents["method"][0] != OUTSIDE:
            return []
        ratings = self.player.rate(fight) or [RankedAction(*self.player.decide(fight))]
        taken = after_lapse(fight, agents, ratings[0][:2])
        if taken == ratings[0][:2]:
            return ratings
        lapse = next((one for one in ratings if one[:2] == taken), RankedAction(*taken))
        return [lapse._replace(note=LAPSE), *(one for one in ratings if one != lapse)]

    def _record(self, fight: Fight) -> Array:
        return record_for(self, fight, int(fight.states["actor"][0]))
