"""`foecraft play`"""

from pathlib import Path
from typing import Annotated

import typer

from ..rules.errors import InputError
from ..rules.files.markup import Style
from .common import AsJson, say, say_json


def play(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="A saved .foecraft file.")],
    move: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[MOVE]", help="A choice's number, the move in words, or what a real die shows."
        ),
    ] = None,
    author: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Refuse unless this one is up.")
    ] = None,
    revision: Annotated[
        int | None, typer.Option(help="Refuse unless the game is still at this revision.")
    ] = None,
    autopilot: Annotated[
        bool | None,
        typer.Option(help="Let those on autopilot play on. After a move they do unless told."),
    ] = None,
    style: Annotated[Style, typer.Option(help="The post's markup.")] = "plain",
    dice: Annotated[bool, typer.Option(help="Show the dice in the post.")] = True,
    split: Annotated[
        int | None, typer.Option(min=200, metavar="LENGTH", help="Split the post into parts.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a saved game as its players see it, take a move, and print the post."""
    from ..table.agent_catalog import AgentCatalog
    from ..table.games.game import Game
    from ..table.live import by_words
    from ..table.live.unattended import play_the_unseen
    from ..table.views.players_view import on_the_cards, players_view
    from ..table.views.posts import latest_post, post
    from ..table.views.waiting import shown_step

    if not game.is_file():
        raise InputError(f"{game}: no such saved game")
    saved, words = Game(game), " ".join(move).strip() if move else None
    plays_on = words is not None if autopilot is None else autopilot
    agents = AgentCatalog() if plays_on or words is not None else None
    with saved.open(writing=words is not None) as table:
        if revision not in (None, table.header.revision):
            raise InputError(f"the game has moved on to revision {table.header.revision}")
        before = shown_step(table)
        if agents and words is not None:
            by_words.take_move(table, words, author, agents)
            play_the_unseen(table, agents)
    if agents and plays_on:
        by_words.play_on(saved, agents)
    with saved.open() as table:
        shown = shown_step(table)
        last = latest_post(table.line(shown), table.head.concealed)
        numbers = range(min(before.round, last), last + 1)
        parts = [part for one in numbers for part in post(table, one, style, dice, split, shown)]
        view, who = players_view(table), by_words.waited_for(table)
        result = {
            "revision": table.header.revision,
            "round": view["round"],
            "outcome": table.fight(shown).outcome,
            "prompt": view["prompt"],
            "waiting_for": on_the_cards(table, shown).get(who or ""),
            "choices": [label for label, _ in by_words.choices(table)],
            "parts": parts,
        }
        needs_a_die = table.header.pending is not None
    if as_json:
        say_json(result)
        return
    say("\n".join(_numbered(parts) if split else parts).rstrip())
    if needs_a_die:
        say(f"\n{result['prompt']}" if who else "\nThe GM has a die to roll.", stderr=True)
    elif result["choices"]:
        lines = (f"{at}. {label}" for at, label in enumerate(result["choices"], 1))
        say("\n".join(["", *lines]), stderr=True)


def _numbered(parts: list[str]) -> list[str]:
    if len(parts) == 1:
        return parts
    return [f"--- Part {at} of {len(parts)} ---\n{part}" for at, part in enumerate(parts, 1)]
