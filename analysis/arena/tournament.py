"""Plays every agent against every other, on both sides of every encounter, on the same dice."""

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations

from ...agents.lineup import Lineup
from ...agents.player import Player, UserAgent
from ...agents.registry import AgentLike, descriptions, make_player
from ...rules.errors import InputError, suggest
from ...rules.files.names import is_yaml
from ...rules.loading import EncounterLike, as_list, load_encounter
from ...rules.setup import Setup
from ..matches import Sample, check_fights, play_matches
from ..simulation import not_simulated
from ..workers import Workers, open_workers
from .results import Arena
from .scoreboard import Scoreboard
from .sizes import usual_fights

MAX_AGENTS = 20
MAX_ENCOUNTERS = 1_000
MAX_FIGHTS = 100_000
RESAMPLED = ("dice", "encounters")
_FEWEST_RESAMPLED = 10  # encounters; fewer give intervals that are too narrow
_SELF_PLAY = 8  # an agent is timed in one fight for so many of a pairing's

Matching = tuple[int, int]
"""Which agent plays the party, and which the enemies."""


def arena(
    encounters: EncounterLike | Sequence[EncounterLike],
    agents: Sequence[AgentLike] | Mapping[str, AgentLike],
    *,
    fights: int | None = None,
    resample: str = "dice",
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> Arena:
    """Each pair of agents fights `fights` times on each side of each encounter.

    Unless that is given, pairs with a slow agent fight less. A mapping names its agents. `progress`
    is told of each further share of the work that is done.
    """
    listed = as_list(encounters)
    agents = agents.split(",") if isinstance(agents, str) else agents
    resample = resample.strip().lower()
    _check(len(listed), len(agents), fights, resample)
    setups = [Setup(load_encounter(one)) for one in listed]
    names, players = _entrants(agents)
    # Making the lineups now finds an agent that cannot play an encounter, before any is fought.
    usual = [usual_fights(player, setups, len(players) - 1) for player in players]
    sizes = [fights or size for size in usual]
    pairs = {(a, b): min(sizes[a], sizes[b]) for a, b in permutations(range(len(players)), 2)}
    mirrors = {(a, a): -(-size // _SELF_PLAY) for a, size in enumerate(sizes)}
    matchings = len(setups) * len(players) ** 2

    def advance(done: float) -> None:
        if progress:
            progress(done / matchings)

    board = Scoreboard(names, len(setups), resample, seed)
    with open_workers(workers, cluster) as pool:
        for at, setup in enumerate(setups):
            # Each encounter has fights of its own numbers, and so dice of its own.
            run = (setup, players, seed, at * MAX_FIGHTS, pool, advance)
            board.add_encounter(setup, _play(pairs, *run))
            for (agent, _), result in _play(mirrors, *run).items():
                board.add_self_play(agent, result)
    return board.close(
        list(map(_describe, players)), not_simulated([one.encounter for one in setups])
    )


def _check(encounters: int, agents: int, fights: int | None, resample: str) -> None:
    if not 2 <= agents <= MAX_AGENTS:
        raise InputError(f"an arena takes from 2 to {MAX_AGENTS} agents, not {agents}")
    if not 1 <= encounters <= MAX_ENCOUNTERS:
        raise InputError(f"an arena takes from 1 to {MAX_ENCOUNTERS:,} encounters")
    if fights is not None:
        check_fights(fights, MAX_FIGHTS)
    if resample not in RESAMPLED:
        raise InputError(f"cannot resample '{resample}'. {suggest(resample, RESAMPLED)}")
    if resample == "encounters" and encounters < _FEWEST_RESAMPLED:
        raise InputError(f"resampling encounters takes at least {_FEWEST_RESAMPLED} of them")


def _entrants(
    agents: Sequence[AgentLike] | Mapping[str, AgentLike],
) -> tuple[list[str], list[Player]]:
    if isinstance(agents, Mapping):
        return list(agents), [make_player(agent) for agent in agents.values()]
    players, names = [make_player(agent) for agent in agents], []
    for player in players:
        choices = [player.name, *(f"{player.name} ({n})" for n in range(2, MAX_AGENTS + 1))]
        names.append(next(name for name in choices if name not in names))
    return names, players


def _describe(player: Player) -> str:
    name, _, setting = player.name.partition("@")
    if isinstance(player, UserAgent):
        return "Your own agent, written in Python."
    own = (
        "Follows the tactics or persona in this file"
        if is_yaml(name)
        else "Your own agent or policy"
    )
    words = descriptions().get(name, own).rstrip(".")
    limit = f" Here its {'budget' if setting[:1].isdigit() else 'skill dial'} is {setting}."
    return f"{words}.{limit if setting else ''}"


def _play(
    sizes: Mapping[Matching, int],
    setup: Setup,
    players: Sequence[Player],
    seed: int,
    first: int,
    pool: Workers,
    advance: Callable[[float], None],
) -> dict[Matching, Sample]:
    results: dict[Matching, Sample] = {}
    for size in sorted(set(sizes.values()), reverse=True):
        matchings = [matching for matching in sizes if sizes[matching] == size]
        lineups = [Lineup.of_sides(setup, players[a], players[b]) for a, b in matchings]
        numbers = range(first, first + size)
        played = play_matches(lineups, seed, numbers, pool, lambda n, of=size: advance(n / of))
        results |= zip(matchings, played, strict=True)
    return results
