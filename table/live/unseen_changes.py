"""What those out of sight do to other enemies, which is kept off those enemies' cards.

It shows once its doer does, or once something in sight has changed the same thing.
"""

from collections.abc import Collection, Iterator, Sequence

from ...rules.fight import Fight
from ...rules.view import Event
from ..games.records import Mark, Step, UnseenChange, Untold
from ..rulesets import presenter_of
from ..rulesets.presenter import Audience

Subject = tuple[str, str]
"""An enemy's id, and the `of` of one of its marks."""
_HP = "hp"
_GAINS = {"heals": 1} | dict.fromkeys(
    ("hurts", "suffers", "hazard_hurts", "hits", "crits", "injures", "scratches"), -1
)
_ENDINGS = ("recovers", "wears_off")
# These name only the one who undergoes them, so they are put down to whoever acted last.
_UNDERGONE = (*_ENDINGS, "prolongs", "reorders")
_NAMED = (*_ENDINGS, "afflicts", "modifies", "suffers")
_ABOUT = {
    "shields": "shield",
    "absorbs": "shield",
    "tenses": "tension",
    "tension_shifts": "tension",
}


def untold_in(step: Step, parent: Step | None, before: Fight, after: Fight) -> Untold:
    earlier = parent.untold.changes if parent else []
    kept = {(one.whom, one.of): one for one in earlier if one.by in step.unseen}
    if not kept and not any(event.who in step.unseen for event in step.events):
        return Untold()
    enemies = [
        who
        for who, one in after.view().fighters.items()
        if one.side == "enemies" and one.standing and who not in step.unseen
    ]
    caused = list(zip(step.events, _unseen_causes(step, kept), strict=True))
    left_out = [
        at
        for at, (event, by) in enumerate(caused)
        if (event.whom or event.who) in enemies
        and ((by and event.who not in step.unseen) or _ends_what_was_unseen(event, kept))
    ]
    old = _marks(before, enemies) if parent else {}
    marks = _changed_marks(step, caused, kept, old, _marks(after, enemies))
    overdue = list(_run_down(marks, step, parent))
    hp = (_changed_hp(step, caused, kept.get((who, _HP)), who, before, after) for who in enemies)
    changes = [one for one in (*marks.values(), *hp) if one and one.whom in enemies]
    return Untold(changes=changes, left_out=left_out, overdue=overdue)


def _unseen_causes(step: Step, kept: dict[Subject, UnseenChange]) -> Iterator[str | None]:
    """For each event. What a status does is the doing of whoever gave it unseen."""
    givers = {subject: change.by for subject, change in kept.items() if not change.mark}
    by, holder = None, None
    for event in step.events:
        if event.kind == "triggers" and (event.who, event.what) in givers:
            by, holder = givers[event.who or "", event.what], event.who
        elif event.who in step.unseen:
            by, holder = event.who, None
        elif event.kind not in _UNDERGONE and not _is_of_the_status(event, holder):
            by = holder = None
        if by and event.kind == "afflicts" and step.sides[event.whom or ""] == "enemies":
            givers[_subject(event)] = by
        yield by


def _is_of_the_status(event: Event, holder: str | None) -> bool:
    is_own = holder is not None and event.who == holder == (event.whom or event.against)
    return is_own and event.kind in ("roll", "heals", "shields", "modifies", "tension_shifts")


def _ends_what_was_unseen(event: Event, kept: dict[Subject, UnseenChange]) -> bool:
    change = kept.get(_subject(event)) if event.kind in _ENDINGS else None
    return change is not None and change.mark is None


def _subject(event: Event) -> Subject:
    return event.whom or "", event.what if event.kind in _NAMED else _ABOUT.get(event.kind, "")


def _marks(fight: Fight, enemies: Collection[str]) -> dict[Subject, Mark]:
    presenter, players = presenter_of(fight), Audience({}, numbers=False, is_gm=False)
    present = (one for who, one in presenter.view.fighters.items() if who in enemies)
    return {(one.id, m.of): m for one in present for m in presenter.marks(one, players) if m.of}


def _changed_marks(
    step: Step,
    caused: Sequence[tuple[Event, str | None]],
    kept: dict[Subject, UnseenChange],
    old: dict[Subject, Mark],
    new: dict[Subject, Mark],
) -> dict[Subject, UnseenChange]:
    openly = {_subject(event) for event, by in caused if not by}
    secretly = {_subject(event): by for event, by in caused if by}
    changes = {}
    for subject in dict.fromkeys(one for one in (*kept, *old, *new) if one[1] != _HP):
        (whom, of), was, now = subject, old.get(subject), new.get(subject)
        # A dispel tells of no boost that it ends. Tension alone is also spent without a word.
        is_its_doing = was != now and step.actor in step.unseen and of != "tension"
        by = secretly.get(subject) or (step.actor if is_its_doing else None)
        if subject in openly:
            continue
        if subject in kept and (by or (was and was.text) == (now and now.text)):
            changes[subject] = kept[subject]
        elif by:
            changes[subject] = UnseenChange(by=by, whom=whom, of=of, mark=was)
    return changes


def _run_down(
    changes: dict[Subject, UnseenChange], step: Step, parent: Step | None
) -> Iterator[tuple[int, Event]]:
    """A mark that was taken off unseen goes, and is told to, when its time would have run out."""
    for at, who in _ends_of_turns(step, parent):
        for subject, change in changes.items():
            if change.whom == who and (mark := change.mark) and mark.turns:
                left = mark._replace(turns=mark.turns - 1) if mark.turns > 1 else None
                changes[subject] = change.model_copy(update={"mark": left})
                if left is None:
                    yield at, Event(mark.ending, who, who, change.of)


def _ends_of_turns(step: Step, parent: Step | None) -> Iterator[tuple[int, str]]:
    """Whose each was, and before which event it ended."""
    current = parent and parent.turn
    for at, event in enumerate(step.events):
        if event.kind in ("turn", "round"):
            if current and current != event.who:
                yield at, current
            current = event.who
    if current and current != step.turn:
        yield len(step.events), current


def _changed_hp(
    step: Step,
    caused: Sequence[tuple[Event, str | None]],
    kept: UnseenChange | None,
    who: str,
    before: Fight,
    after: Fight,
) -> UnseenChange | None:
    place = after.setup.ids.index(who)
    was, now = (fight.states["units"][0, place] for fight in (before, after))
    gains = [(_GAINS.get(one.kind, 0) * one.amount, by) for one, by in caused if one.whom == who]
    gained = sum(amount for amount, by in gains if by)
    if step.actor in step.unseen and was["presence"] == now["presence"]:
        # `set` and `add` tell of no HP.
        gained = int(now["hp"] - was["hp"]) - sum(amount for amount, by in gains if not by)
    if gained:
        by = next((by for _, by in gains if by), step.actor or "")
        return UnseenChange(by=by, whom=who, of=_HP, hp=gained + (kept.hp if kept else 0))
    return None if was["hp"] < now["hp"] == now["max_hp"] else kept
