"""Whom the players can see, and under which names."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...rules.engine.bits import each
from ...rules.engine.words import ABSENT
from ...rules.fight import Fight
from ...rules.view import Event
from ..games.records import Step

_HELP = ("heals", "shields", "modifies", "afflicts")


def invisible_enemies(fight: Fight) -> set[str]:
    members, hidden = fight.setup.members, each(fight.states["hidden"][0])
    return {members[who].id for who in hidden if members[who].side == "enemies"}


def in_sight(fight: Fight) -> set[str]:
    """Those whom the players would see if the GM concealed nobody."""
    presences = zip(
        fight.setup.members, fight.states["units"]["presence"][0].tolist(), strict=False
    )
    present = {one.id for one, presence in presences if presence != ABSENT and not one.form}
    return present - invisible_enemies(fight)


def unseen_help(line: Sequence[Step], hidden: Collection[str]) -> list[Event]:
    """What those who are still `hidden` have done for other enemies, which cards leave out.

    It shows once something in sight could account for it, or a blow has met it.
    """
    found: list[Event] = []
    shown: set[tuple[str | None, str]] = set()  # by whom, the marks that were given openly
    for step, event in ((one, event) for one in line for event in one.events):
        if event.kind in _HELP and event.who in hidden and event.who in step.unseen:
            found += [event] * (step.sides[event.whom or ""] == "enemies")
        elif event.kind in ("falls", "ruling"):
            found = [one for one in found if one.whom != event.who]
        elif event.kind in ("shields", "absorbs", "modifies", "afflicts"):
            shown.add(_mark(event))
        elif event.kind in ("recovers", "wears_off"):
            shown.discard((event.who, event.what))
    return [one for one in found if one.kind == "heals" or _mark(one) not in shown]


def _mark(event: Event) -> tuple[str | None, str]:
    return event.whom, event.what if event.kind in ("modifies", "afflicts") else "shield"


def public_names(fight: Fight, known: Sequence[str]) -> dict[str, str]:
    """By id. Namesakes take their numbers in the order in which the players met them.

    "Goblin 1, Goblin 3" would give away a second goblin, and so would a lone "Goblin 1".
    """
    names, namesakes = fight.names, defaultdict[str, list[str]](list)
    for member in fight.setup.members:
        plain = member.combatant.name
        if not member.form and re.fullmatch(rf"{re.escape(plain)}( \d+)?", member.name):
            namesakes[plain].append(member.id)
    public = dict(names)
    for plain, group in namesakes.items():
        met = [who for who in known if who in group]
        public.update(zip(met, (names[who] for who in group), strict=False))
        if len(met) == 1 < len(group):
            public[met[0]] = plain
    return public
