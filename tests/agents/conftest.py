import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player


@pytest.fixture
def choice():
    """The label of what an agent does in a scene or a fight."""

    def choose(agent, scene):
        fight, player = getattr(scene, "fight", scene), make_player(agent)
        return Lineup.of_sides(fight.setup, player, player).act(fight).label

    return choose
