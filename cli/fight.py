"""`foecraft fight`"""

import secrets
from typing import Annotated

import typer

from ..agents.lineup import Lineup
from ..agents.registry import DEFAULT_AGENT, make_player
from ..analysis.recap import PlayedStep, Recap, recap
from ..rules.fight import Fight
from ..rules.narration import describe, narrate, passages
from ..rules.wording import as_chance
from .common import EncounterArgument, Enemies, Party, Settings, load, say


def fight(
    encounter: EncounterArgument,
    party: Party = None,
    enemies: Enemies = None,
    seed: Annotated[int | None, typer.Option(help="Replays a fight. New unless given.")] = None,
    settings: Settings = None,
    rolls: Annotated[bool, typer.Option("--rolls", help="Show every die.")] = False,
) -> None:
    """Play one fight and tell what happens, and what decided it."""
    loaded = load(encounter, settings)

    players = make_player(party or DEFAULT_AGENT), make_player(enemies or DEFAULT_AGENT)
    seed = secrets.randbelow(10**6) if seed is None else seed
    played = Fight(loaded, seed)
    lineup = Lineup.of_sides(played.setup, *players)
    say(f"{loaded.name} (party: {players[0].name}, enemies: {players[1].name}, seed {seed})")
    untold, names, steps = played.events, played.names, []
    while untold or not played.outcome:
        if not played.outcome:
            before, action = played.copy(), lineup.act(played)
            steps.append(PlayedStep(before, action, played.apply(action)))
            untold = untold + played.events
        told = passages(untold)
        # An interrupt may stop a passage halfway, so the last waits for the next step.
        untold = told.pop() if told and not played.outcome else []
        for passage in told:
            for line in narrate(passage, names, rolls):
                say(f"\n{line}" if passage[0].kind == "round" else f"  {line}")
    say(f"\n{describe(played.view())}")
    if steps:
        _say_recap(recap(steps, played))


def _say_recap(found: Recap) -> None:
    say("\nThe party's chance to win")
    for number, chance in found.rounds.items():
        say(f"  Round {number:<3}{as_chance(chance):>5}  {'#' * round(20 * chance)}".rstrip())
    if found.moments:
        say("\nWhat moved it most")
    for one in found.moments:
        swing = f"{as_chance(one.before)} to {as_chance(one.after)}"
        say(f"  Round {one.round}, a {one.kind}, {swing}: {one.text}")
