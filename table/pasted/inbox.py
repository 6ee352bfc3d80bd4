"""The pasted posts that wait for their authors' turns."""

import secrets
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from ...rules.errors import InputError
from ...rules.view import Action
from ..games.game import OpenGame
from ..games.records import PastedPost, Step
from ..requests import Request
from ..views.players_view import on_the_cards
from .authors import part_into_posts
from .matching import PostMatch, read

MAX_PASTE = 100_000
MAX_POST = 20_000
MAX_POSTS = 100
_MOST_OPTIONS = 12


class Paste(Request):
    type: Literal["paste"]
    text: Annotated[str, Field(max_length=MAX_PASTE)]


class Assign(Request):
    """Says whose a post is. Without `who`, it is put away."""

    type: Literal["assign"]
    post: str
    who: str | None = None


def paste(table: OpenGame, command: Paste) -> None:
    header, party = table.header, _party(table)
    found = part_into_posts(command.text, party, header.handles)
    if not found:
        raise InputError("There is no post in that.")
    if any(len(post.text) > MAX_POST for post in found):
        raise InputError(f"A post may have up to {MAX_POST:,} characters.")
    line = table.line(table.head)
    posts = [post for post in header.posts if not _is_past(post, line)]
    for new in found:
        if not any((new.who, new.text) == (post.who, post.text) for post in posts):
            made = len(_decisions(line, new.who))
            posts.append(PastedPost(id=secrets.token_hex(4), decisions=made, **vars(new)))
    if len(posts) > MAX_POSTS:
        raise InputError(f"Up to {MAX_POSTS} posts can wait. Paste one round at a time.")
    header.posts = posts


def assign(table: OpenGame, command: Assign) -> None:
    header = table.header
    if (post := next((one for one in header.posts if one.id == command.post), None)) is None:
        raise InputError("That post has been put away.")
    if command.who is None:
        header.posts.remove(post)
        return
    if command.who not in _party(table):
        raise InputError("That is none of the party.")
    for one in header.posts:
        if one is post or (one.who is None and post.handle and one.handle == post.handle):
            one.who = command.who
            one.decisions = len(_decisions(table.line(table.head), command.who))
    if post.handle:
        header.handles[post.handle] = command.who


def waiting_posts(table: OpenGame) -> Iterator[dict[str, Any]]:
    """For the GM's page. The post of whoever is up comes with the actions that it may mean."""
    head, line = table.head, table.line(table.head)
    fight = table.fight(head)
    up = None if table.header.pending or head.reacting else head.turn
    posts = [post for post in table.header.posts if not (fight.outcome or _is_past(post, line))]
    for post in posts:
        shown = post.model_dump(exclude={"decisions"})
        if post.who is None or post.who != up:
            yield shown
            continue
        names = on_the_cards(table, head)
        done = max(len(_decisions(line, post.who)) - post.decisions, 0)
        if reading := read(post.text, fight, names, done):
            if sum(one.who == up for one in posts) > 1:
                reading = reading._replace(
                    doubt=reading.doubt or "They have posted more than once."
                )
            yield shown | _offer(reading)


def _offer(reading: PostMatch) -> dict[str, Any]:
    def option(action: Action) -> dict[str, Any]:
        return {"move": action.move, "target": action.target, "label": action.label}

    return {"options": [*map(option, reading.options[:_MOST_OPTIONS])], "doubt": reading.doubt}


def _party(table: OpenGame) -> dict[str, str]:
    members = table.fight(table.head).setup.members
    return {one.id: one.name for one in members if one.side == "party" and not one.form}


def _decisions(line: list[Step], who: str | None) -> list[int]:
    """The places in the line of what it has done in its own turns."""
    own = (at for at, step in enumerate(line) if who and step.actor == who)
    return [at for at in own if not line[at - 1].reacting]


def _is_past(post: PastedPost, line: list[Step]) -> bool:
    """Whether its author has had a turn since. So Undo brings a post back."""
    since = _decisions(line, post.who)[post.decisions :]
    later = line[since[0] :] if since else ()
    return any(step.turn != post.who or step.round != step.first_round for step in later)
