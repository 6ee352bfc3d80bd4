"""Who the story of an encounter needs, so that neither tuning nor a day's party replaces them."""

import re
from typing import Any

from ..rules.encounter import Encounter
from ..rules.files.names import slug
from ..rules.setup import Setup
from .editing.tree import Data, entries_in, key_of, leaves
from .playing import max_hp

_CONDITIONS = ("if", "requires", "arrives")
_BOSS_LEVELS, _BOSS_HP = 3, 1.5  # more than anyone else has, and times as much


def is_asked_about(combatant: Any, data: Data) -> bool:
    """Whether a goal or another condition names it, a copy of it or a form that it takes."""
    texts = (text for path, text in leaves(data, nested=True) if key_of(path) in _CONDITIONS)
    forms = [one for path, one in entries_in(combatant.as_data()) if key_of(path) == "become"]
    own = {slug(combatant.name), *(slug(form["name"]) for form in forms)}
    names = sorted(own | {slug(one["name"]) for _, one in entries_in(data)}, key=len, reverse=True)
    for text in texts:
        for dot in re.finditer(r"\.", text):
            before = slug(text[: dot.start()])
            # The longest name is meant: a Great Slime is no Slime.
            meant = (one for one in names if re.search(rf"(^|-){re.escape(one)}(-\d+)?$", before))
            if next(meant, None) in own:
                return True
    return False


def is_picked_out(combatant: Any, data: Data) -> bool:
    """Whether a tactic aims at it, or it lies in ambush, by name."""
    named = (one for path, one in leaves(data, nested=True) if key_of(path) in ("target", "ambush"))
    return slug(combatant.name) in map(slug, map(str, named))


def bosses(encounter: Encounter[Any]) -> set[str]:
    """The lone enemies who are tagged so, or who far outdo everyone else in level or in HP."""
    setup = Setup(encounter)
    hp = max_hp(setup)
    fighters = {who: one for who, one in enumerate(setup.members) if not one.summoner}
    levels = {who: getattr(one.combatant, "level", 0) for who, one in fighters.items()}

    def stands_out(who: int) -> bool:
        others = fighters.keys() - {who}
        return (
            "boss" in getattr(fighters[who].combatant, "tags", ())
            or all(levels[who] >= _BOSS_LEVELS + levels[other] for other in others)
            or all(hp[who] >= _BOSS_HP * hp[other] for other in others)
        )

    lone = {enemy.name for enemy in encounter.enemies if enemy.count == 1}
    return lone & {fighters[who].combatant.name for who in filter(stands_out, fighters)}
