"""Whom the players can see, and under which names."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...rules.engine.bits import each
from ...rules.engine.words import ABSENT
from ...rules.fight import Fight
from ..games.records import DieRoll, Step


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


def meets_the_party(step: Step, unseen: Collection[str]) -> bool:
    """Whether one of the `unseen` does something to one of the party who is in sight."""
    met = {one.whom or one.against for one in step.events if one.who in unseen}
    return any(step.sides[who] == "party" for who in met if who and who not in unseen)


def is_rolled_unseen(die: DieRoll, step: Step) -> bool:
    """Whether asking for it would tell of somebody unseen who has not struck at the party."""
    is_a_blow = step.sides.get(die.against or "") == "party" and die.against not in step.unseen
    return die.against in step.unseen or (die.who in step.unseen and not is_a_blow)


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
