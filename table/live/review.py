"""Holding the enemies' rolls back from the players until the GM has looked them over."""

from ..games.game import OpenGame
from ..games.records import Step
from ..views.secrecy import is_rolled_unseen, meets_the_party


def follow(table: OpenGame, previous: Step) -> None:
    """After the game has moved from `previous`, decide how far the players may see."""
    settings, head = table.header.settings, table.head
    if not settings.review:
        return
    shown = table.step(settings.reviewed_to) if settings.reviewed_to else previous
    undone = any(step.id == head.id for step in table.line(shown))
    harmless = head.parent == shown.id and not _has_an_enemys_result(head)
    settings.reviewed_to = None if undone or harmless else shown.id


def unreviewed(table: OpenGame) -> list[Step]:
    """The steps that wait for the GM."""
    if (shown := table.header.settings.reviewed_to) is None:
        return []
    seen = {step.id for step in table.line(table.step(shown))}
    return [step for step in table.line(table.head) if step.id not in seen]


def _has_an_enemys_result(step: Step) -> bool:
    """Where only the party rolls, an enemy's blow is decided by the party's die."""
    rolls = [roll for roll in step.rolls if not is_rolled_unseen(roll, step)]
    acting = {event.who for event in step.events if event.kind in ("acts", "unleashes")}
    if not meets_the_party(step, step.unseen):
        acting -= {*step.unseen}
    involved = {roll.who for roll in rolls} | (acting if rolls else set())
    return any(step.sides[who] == "enemies" for who in involved if who)
