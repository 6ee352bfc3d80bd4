"""What a channel has not been told yet. It is made from the players' view alone."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..games.game import OpenGame
from ..games.records import Step
from ..views.players_view import scene, story
from ..views.posts import PostLine, story_rows
from ..views.waiting import shown_step, without_the_wait


class Told(NamedTuple):
    """How far the channel has been told."""

    step: str
    prompt: str


def news(table: OpenGame, told: Told | None) -> tuple[list[PostLine], Told]:
    shown = shown_step(table)
    line, now = table.line(shown), scene(table, shown)
    if told is None:
        rows = [PostLine(table.header.title, heading=True), *_rows(table, line, shown.round, shown)]
    else:
        rows = _since(table, table.step(told.step), line)
    is_new = rows or told is None or told.prompt != now["prompt"]
    if is_new and now["order"]:
        rows.append(PostLine(now["prompt"], heading=True))
    return rows, Told(table.released.id, now["prompt"])


def _since(table: OpenGame, told: Step, new: list[Step]) -> list[PostLine]:
    old = table.line(without_the_wait(table, told))
    shared = _common_start([step.id for step in old], [step.id for step in new])
    goes_on = shared >= min(len(old), len(table.line(told)))
    first = new[shared - 1].first_round if shared else 0
    # The same names for both, where possible, so that only what is new differs.
    before = _rows(table, old, first, new[-1] if goes_on else old[-1])
    after = _rows(table, new, first, new[-1])
    same = _common_start(before, after)
    if goes_on or same == len(before):
        return after[same:]
    this_round = _rows(table, new, new[-1].round, new[-1])
    correction = PostLine("The GM has taken something back.", heading=True)
    return [correction, *min(after[same:], this_round, key=len)]


def _common_start(one: Sequence[object], other: Sequence[object]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


def _rows(table: OpenGame, line: list[Step], first: int, last: Step) -> list[PostLine]:
    """From the start of round `first`."""
    lines = story(table, [step for step in line if step.round >= first], last)
    return list(story_rows([one for one in lines if one["round"] >= first], first - 1, dice=True))
