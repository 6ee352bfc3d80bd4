"""`foecraft fight`"""

import secrets
from typing import Annotated

import typer

from .common import EncounterArgument, Enemies, Party, Settings, load, say


def fight(
    encounter: EncounterArgument,
    party: Party = None,
    enemies: Enemies = None,
    seed: Annotated[int | None, typer.Option(help="Replays a fight. New unless given.")] = None,
    settings: Settings = None,
    rolls: Annotated[bool, typer.Option("--rolls", help="Show every die.")] = False,
) -> None:
    """Play one fight and tell what happens."""
    loaded = load(encounter, settings)

    from ..agents.lineup import Lineup
    from ..agents.registry import DEFAULT_AGENT, make_player
    from ..rules.fight import Fight
    from ..rules.narration import describe, narrate

    players = make_player(party or DEFAULT_AGENT), make_player(enemies or DEFAULT_AGENT)
    seed = secrets.randbelow(10**6) if seed is None else seed
    played = Fight(loaded, seed)
    lineup = Lineup.of_sides(played.setup, *players)
    say(f"{loaded.name} (party: {players[0].name}, enemies: {players[1].name}, seed {seed})")
    events = list(played.events)
    while not played.outcome:
        events += played.apply(lineup.act(played))
    rounds = {f"Round {event.amount}" for event in events if event.kind == "round"}
    for line in narrate(events, played.names, rolls):
        say(f"\n{line}" if line in rounds else f"  {line}")
    say(f"\n{describe(played.view())}")
