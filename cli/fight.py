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
    from ..rules.narration import describe, narrate, passages

    players = make_player(party or DEFAULT_AGENT), make_player(enemies or DEFAULT_AGENT)
    seed = secrets.randbelow(10**6) if seed is None else seed
    played = Fight(loaded, seed)
    lineup = Lineup.of_sides(played.setup, *players)
    say(f"{loaded.name} (party: {players[0].name}, enemies: {players[1].name}, seed {seed})")
    untold, names = played.events, played.names
    while untold or not played.outcome:
        if not played.outcome:
            untold = untold + played.apply(lineup.act(played))
        told = passages(untold)
        # An interrupt may stop a passage halfway, so the last waits for the next step.
        untold = told.pop() if told and not played.outcome else []
        for passage in told:
            for line in narrate(passage, names, rolls):
                say(f"\n{line}" if passage[0].kind == "round" else f"  {line}")
    say(f"\n{describe(played.view())}")
