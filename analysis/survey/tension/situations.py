"""The situation that an entry of Tension is for, as far as its words show it."""

import re
from collections.abc import Iterable
from typing import Any

from ....rules.files.library import Library
from ....rules.files.names import as_key
from ....rules.tension.abilities import Spell, Weapon
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.words import DAMAGE_TYPES, QUANTITIES, STATUSES
from ...editing.tree import Data, key_of, leaves
from ...tension.purposes import verbs
from ..drafting import DraftedFight

_KINDS = {*DAMAGE_TYPES, "melee", "ranged", "spell", "all", "crit"}
_NUMBERS = {*QUANTITIES, "max_hp", "lost_hp", "down", "fled", "level", "acted"}
_OF_CHARGES = {"drain", "dim"}
_OF_CASTERS = {"spell", "cast", "magical", "magic_resist", "reflects", *_OF_CHARGES}
_GROUPS = {"all": "poison", "physical": "poison", "mental": "charm", "afflicted": "poison"}
_UNTRIED = {
    **dict.fromkeys(("cover", "hazard"), "the terrain"),
    **dict.fromkeys(("flee", "fled"), "running away"),
    **dict.fromkeys(("break", "winding"), "a wind-up"),
    **dict.fromkeys(("blocking", "evading", "guarded", "guard", "defend"), "defending"),
    **dict.fromkeys(("dispel", "boosted"), "boosts"),
    **dict.fromkeys(("hidden", "reveal"), "foes who hide"),
    "feats": "feats",
    "tension": "Tension",
    "steal": "what the foes carry",
}
_FEEBLE = Weapon.model_validate({"stat": "none"})
_ASKED = re.compile(r"(\bnot? +)?\w+\.(?:[\"'](.+?)[\"']|(\w+))( *== *0)?")


class Situation:
    def __init__(self, entry: Any, library: Library) -> None:
        self.library, data = library, entry.as_data()
        given = (one for path, one in leaves(data, nested=True) if key_of(path) == "status")
        statuses = [library.find(("statuses",), one) for one in given]
        self._leaves = list(leaves([data, *filter(None, statuses)], nested=True))
        asked = _ASKED.findall(" ".join(self._under("if", "requires")))
        self._wanted = {as_key(one[1] or one[2]) for one in asked if not (one[0] or one[3])}
        kinds = (path[-1] for path, _ in self._leaves if {"takes", "deals"} & set(path))
        self._kinds = set(map(as_key, (*kinds, *self._under("by"))))
        self._words = self._wanted | self._kinds | set(self._under("forbids", "status"))
        self._words |= verbs(entry)
        self._words |= {step for path, _ in self._leaves for step in path if isinstance(step, str)}

    @property
    def untried(self) -> str:
        return next((words for word, words in _UNTRIED.items() if word in self._words), "")

    def staged(self, draft: DraftedFight) -> DraftedFight:
        """With the elements, tags, statuses and foes that it is for."""
        elements = sorted(self._kinds - _KINDS)
        tags = [one for one in sorted(self._wanted - _NUMBERS) if not self._inflicting([one])]
        ours = self._inflicting(sorted(self._wanted))
        ours |= {"element": elements[0]} if elements else {}
        warded = self._under("cures", "cure", "resists", "immune")
        warded += [str(path[-1]) for path, _ in self._leaves if "recovers" in path]
        theirs = (
            ours | self._inflicting(warded) | ({"ranged": True} if "ranged" in self._kinds else {})
        )
        theirs |= {"stat": "dex"} if "shock" in self._words else {}
        heroes: Data = {"tags": tuple(tags)}
        heroes |= {"charges": 0} if "restore" in self._words else {}
        foes: Data = {"tags": (*tags, *elements)}
        enemies = draft.enemies
        if self._words & _OF_CASTERS:
            enemies = [_as_caster(one, pays=bool(self._words & _OF_CHARGES)) for one in enemies]
        party = tuple(_changed(one, ours, heroes) for one in draft.party)
        enemies = tuple(_changed(one, theirs, foes) for one in enemies)
        return draft._replace(party=party, enemies=enemies)

    def _under(self, *keys: str) -> list[str]:
        return [str(value) for path, value in self._leaves if key_of(path) in keys]

    def _inflicting(self, words: Iterable[str]) -> Data:
        """The keys with which a weapon inflicts the first status among these words."""
        for word in (_GROUPS.get(as_key(one), as_key(one)) for one in words):
            if word in STATUSES:
                degree = "normal" if word == "charm" else "severe"
                return {"inflicts": [{"status": word, "degree": degree}]}
            if status := self.library.find(("statuses",), word):
                return {"inflicts": [{"status": status}]}
        return {}


def _as_caster(foe: TensionCombatant, pays: bool) -> TensionCombatant:
    """One who has nothing but a spell."""
    best = max(dict(foe.stats).values())
    changes: Data = {"spells": (Spell.named("Bolt").changed(cost=int(pays)),), "weapon": _FEEBLE}
    changes |= {"stats": foe.stats.model_copy(update={"wis": best, "mind": best})}
    return foe.model_copy(update=changes | dict.fromkeys(("skills", "proficiencies"), ()))


def _changed(fighter: TensionCombatant, weapon: Data, keys: Data) -> TensionCombatant:
    held = fighter.weapon or Weapon.model_validate({})
    return fighter.model_copy(update=keys | ({"weapon": held.changed(**weapon)} if weapon else {}))
