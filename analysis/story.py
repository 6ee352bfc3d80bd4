"""Who the story of an encounter needs, so that neither tuning nor a day's party replaces them."""

import re
from collections.abc import Collection
from typing import Any

from ..rules.encounter import Encounter
from ..rules.files.library import Library
from ..rules.files.names import slug
from ..rules.setup import Setup
from .editing.tree import Data, entries_in, key_of, leaves
from .playing import max_hp

_PROSE = {"name", "aliases", "description", "say", "notes", "player", "persona", "do"}
_BOSS_LEVELS, _BOSS_HP = 3, 1.5  # more than anyone else has, and times as much
_LEADER_HP = 1.1


def is_asked_about(combatant: Any, data: Data) -> bool:
    """Whether a condition or an amount names it, a copy of it or a form that it takes."""
    texts = (str(text) for path, text in leaves(data, nested=True) if _PROSE.isdisjoint(path))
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
    """The lone enemies who are tagged so, or who far outdo everyone else in level or in HP.

    So is one with a name of the GM's own who has the highest level or HP of several enemies.
    """
    setup = Setup(encounter)
    hp, bundled = max_hp(setup), Library(encounter.ruleset)
    fighters = {who: one for who, one in enumerate(setup.members) if not one.summoner}
    levels = {who: getattr(one.combatant, "level", 0) for who, one in fighters.items()}

    def leads(who: int, among: Collection[int], by_levels: int, hp_times: float) -> bool:
        others = [other for other in among if other != who]
        return bool(others) and (
            all(levels[who] >= by_levels + levels[other] for other in others)
            or all(hp[who] >= hp_times * hp[other] for other in others)
        )

    enemies = [who for who, one in fighters.items() if one.side == "enemies"]
    lone = {enemy.name for enemy in encounter.enemies if enemy.count == 1}
    return lone & {
        one.name
        for who, one in ((who, fighters[who].combatant) for who in enemies)
        if "boss" in getattr(one, "tags", ())
        or leads(who, fighters, _BOSS_LEVELS, _BOSS_HP)
        or (leads(who, enemies, 1, _LEADER_HP) and not bundled.find(one.shelves, one.name))
    }
