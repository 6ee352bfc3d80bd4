"""Teams for a survey of Tension: melee fighters, marksmen or casters, against varied foes."""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import Any

from ....rules.files.names import as_key, slug
from ....rules.limits import MAX_ABILITIES
from ....rules.seeds import Chance
from ....rules.tension.abilities import HOSTILE, Weapon
from ....rules.tension.characters import generate_character, generate_monster
from ....rules.tension.characters.heroes import CLASSES, MAX_LEVEL
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.house import STANDARD
from ....rules.tension.passives import CharacterClass, Passive, Race
from ....rules.tension.words import STATS
from ....rules.wording import counted
from ...editing.tree import key_of, leaves
from ...knowledge import HEALING, SUPPORT
from ...tension.purposes import purpose, verbs
from ...tension.stand_ins import SPENT_ON_ONE, bundled, level_to_buy
from ..drafting import TEAM, BestCase, DraftedFight, Drafter, ShelfEntry
from .best_case import best_case
from .situations import Situation

MELEE, RANGED, CASTER = "melee", "ranged", "caster"
WITH_HEALER, WITH_FIGHTER = "led by a healer", "led by a fighter"
_CLASSES = {MELEE: ("Fighter", "Rogue"), RANGED: ("Marksman",), CASTER: ("Magus", "Healer")}
_CLASSES[WITH_HEALER] = ("Healer", "Fighter", "Marksman")
_CLASSES[WITH_FIGHTER] = ("Fighter", "Rogue", "Marksman")
_WORDS = {
    CASTER: {"spell", "spells", "wis", "mind", "restore", "costs", "staff"},
    RANGED: {"ranged", "dex", "bow"},
    MELEE: {"melee", "weapons", "body"},
}
_LEVELS = (1, 5, 10)
_SHOPPING_LEVELS = (1, 3, 5, 10, 20, 40)
_USUAL_LEVEL, _HIGHEST = 3, 40
_MOST_PICKS = 4  # from one shelf, for a new class
_FIRST_CHARGES, _CHARGES_A_LEVEL = 4, 0.8  # of a drafted caster


class TensionDrafter(Drafter):
    paired = ("spells", "skills", "passives", "weapons", "gear", "items")
    shelves = ("classes", "races", *paired, "proficiencies")
    levelled = ("monsters", "characters")
    ladder = (1, 2, 3, 5, 7, 10, 14, 20, 28, 40, 60, 100)

    def fighters(self, level: int, number: int, role: str) -> tuple[Any, ...]:
        classes, agents = _CLASSES.get(role, CLASSES), range(TEAM * number, TEAM * number + TEAM)
        return tuple(self._hero(level, f"Hero {at}", classes[at % len(classes)]) for at in agents)

    def foes(self, level: int, number: int, count: int) -> tuple[Any, ...]:
        if count == 1:
            seed = Chance(f"boss {self.seed} {level} {number}").roll(10**6)
            return (generate_monster(seed, min(level + 1, MAX_LEVEL), boss_for=TEAM),)
        level = level if count <= TEAM else max(level * 2 // 3, 1)
        return tuple(_foe(self.seed, level, TEAM * number + at) for at in range(count))

    def lengthened(self, draft: DraftedFight, times: float) -> DraftedFight:
        share = 5 * min(max(round(20 / times), 5), 60)
        name = f"Even match {len(draft.enemies[0].passives)}"
        fierce = Passive.model_validate({"name": name, "deals": {"all": share}})
        foes = (
            foe.model_copy(update={"passives": (*foe.passives, fierce)}) for foe in draft.enemies
        )
        return draft._replace(enemies=tuple(foes), edge=draft.edge - log(share / 100))

    def _hero(self, level: int, name: str, calling: str) -> TensionCombatant:
        """The same name has the same rolls, whatever its class."""
        seed = Chance(f"hero {self.seed} {level} {name}").roll(10**6)
        hero = _character(seed, level, calling)
        # It leaves room on its sheet for a pair of entries.
        spare = max(len(hero.slots()) + _MOST_PICKS - MAX_ABILITIES, 0)
        lighter = {"items": hero.items[: max(len(hero.items) - spare, 0)], "spare_weapons": ()}
        return hero.model_copy(update={"name": name, "spells": hero.spells[:4], **lighter})

    def _of_class(self, level: int, name: str, calling: CharacterClass) -> TensionCombatant:
        """A new class has what it picks, and else what the bundled one most like it would."""
        known = {one.name: one for one in bundled("classes") if one.name in CLASSES}
        alike = [one.name for one in known.values() if one.favours[:1] == calling.favours[:1]]
        like = calling.name if calling.name in known else [*alike, CLASSES[0]][0]
        hero = self._hero(level, name, like)
        if calling == known[like]:
            return hero
        ranked = sorted(dict(hero.stats).values(), reverse=True)
        stats = dict(zip(dict.fromkeys((*calling.favours, *STATS)), ranked, strict=True))
        changes = {"character_class": calling, "stats": hero.stats.model_copy(update=stats)}
        hero = hero.model_copy(update=changes)
        for shelf, names in calling.picks.items():
            if shelf in self.shelves and names != known[like].picks.get(shelf):
                picks = [
                    ShelfEntry(shelf, self.model(shelf).named(one, self.library)) for one in names
                ]
                picks = [one for one in picks if self._least_level(one) <= level]
                hero = hero.model_copy(update={shelf: ()} if shelf in ("spells", "items") else {})
                for pick in sorted(picks, key=_price)[-_MOST_PICKS:]:
                    hero = self.given(hero, pick)
        return hero

    def levels(self, candidate: ShelfEntry) -> tuple[int, ...]:
        least = self._least_level(candidate)
        if getattr(candidate.entry, "price", 0):
            return tuple(one for one in _SHOPPING_LEVELS if one >= least)[:2] or (_HIGHEST,)
        return tuple(one for one in _LEVELS if one >= least) or (self.usual_level(candidate),)

    def usual_level(self, candidate: ShelfEntry | None = None) -> int:
        return min(max(self._least_level(candidate) if candidate else 1, _USUAL_LEVEL), _HIGHEST)

    def affords(self, candidate: ShelfEntry, level: int) -> bool:
        is_cast = candidate.shelf in ("spells", "skills")
        return not is_cast or self._least_level(candidate) <= level

    def _least_level(self, candidate: ShelfEntry) -> int:
        """The first that can pay for it."""
        if price := _price(candidate):
            return level_to_buy(price)
        return round(1 + (getattr(candidate.entry, "cost", 0) - _FIRST_CHARGES) / _CHARGES_A_LEVEL)

    def role(self, candidate: ShelfEntry) -> str:
        shelf, entry = candidate
        if self.holders(candidate) < TEAM:
            return WITH_HEALER if getattr(entry, "cost", 0) else WITH_FIGHTER
        if shelf in ("spells", "skills", "weapons"):
            magical = shelf == "spells" or entry.stat in ("wis", "mind") or entry.cost
            if magical or purpose(entry) in ("staff", HEALING) or "restore" in entry.basics:
                return CASTER
            return RANGED if entry.ranged or entry.stat == "dex" else MELEE
        if shelf in ("classes", "races"):
            return ""
        if needed := _needs(entry):
            return self.role(needed)
        words = _words(entry)
        suited = [role for role, own in _WORDS.items() if words & own]
        return suited[0] if suited else MELEE

    def holders(self, candidate: ShelfEntry) -> int:
        """Auras, and help for all, do not add up, so a party would have only one."""
        entry = candidate.entry
        for_all = getattr(entry, "aim", "") == "allies"
        return 1 if for_all or getattr(entry, "aura", None) else TEAM

    def prepared(self, holder: TensionCombatant, candidate: ShelfEntry) -> TensionCombatant:
        shelf, entry = candidate
        if shelf == "weapons":
            return holder.model_copy(update={"proficiencies": ()})
        if shelf in ("classes", "races"):
            return holder
        changes: dict[str, Any] = {shelf: _but(getattr(holder, shelf), entry.name)}
        granted = (*holder.all_skills(), *holder.all_passives())
        if len(_but(granted, entry.name)) < len(granted):
            holder = _of_race(holder, Race(name="Nobody"))
            changes |= {"character_class": None, "proficiencies": ()}
        holder = holder.model_copy(update=changes)
        needed = _needs(entry) if shelf in ("passives", "gear", "proficiencies") else None
        return self.given(holder, needed) if needed else holder

    def given(self, holder: TensionCombatant, candidate: ShelfEntry) -> TensionCombatant:
        shelf, entry = candidate
        if shelf == "classes":
            return self._of_class(holder.level, holder.name, entry)
        if shelf == "races":
            return _of_race(holder, entry)
        if shelf == "weapons":
            return holder.model_copy(update={"weapon": entry})
        if shelf == "proficiencies":
            learned = entry.model_copy(update={"level": 2 + holder.level // 3})
            return holder.model_copy(update={shelf: (learned, *holder.proficiencies[1:])})
        kept = _but(getattr(holder, shelf), entry.name)
        kept = [one for one in kept if shelf != "gear" or one.slot != entry.slot]
        return holder.model_copy(update={shelf: (*kept, entry)})

    def peer(self, candidate: ShelfEntry, level: int) -> ShelfEntry | None:
        """Of the same purpose and aim, and nearest in cost."""
        shelf, entry = candidate
        if shelf not in self.paired or shelf == "passives":
            return None
        # What has no price is set beside what its holder would have bought.
        price = _price(candidate) or SPENT_ON_ONE * STANDARD.funds_per_level * level / 2

        def distance(peer: Any) -> tuple[Any, ...]:
            unlike = [_shape(peer)[at] != own for at, own in enumerate(_shape(entry))]
            dearer = abs(log(max(getattr(peer, "price", 1), 1) / price))
            return *unlike, dearer, abs(getattr(peer, "cost", 0) - getattr(entry, "cost", 0))

        alike = [one for one in _but(bundled(shelf), entry.name) if purpose(one) == purpose(entry)]
        return ShelfEntry(shelf, min(alike, key=distance)) if alike else None

    def best_case(self, candidate: ShelfEntry, drafts: Sequence[DraftedFight]) -> BestCase | None:
        return best_case(self, candidate, drafts) if candidate.shelf in self.paired else None

    def untried(self, candidate: ShelfEntry) -> str:
        return Situation(candidate.entry, self.library).untried

    def cost_in_words(self, candidate: ShelfEntry) -> str:
        entry = candidate.entry
        uses = getattr(entry, "uses", None) if candidate.shelf != "items" else None
        costs = {"charge": getattr(entry, "cost", 0), "use": uses, "Fund": _price(candidate)}
        return ", ".join(counted(n, noun) for noun, n in costs.items() if n)


_character = lru_cache(1024)(generate_character)


@lru_cache(1024)
def _foe(seed: int, level: int, number: int) -> TensionCombatant:
    """Monsters and heroes take turns."""
    chance = Chance(f"foe {seed} {level} {number}")
    if number % 2:
        return generate_monster(chance.roll(10**6), level)
    return generate_character(chance.roll(10**6), level, chance.pick(CLASSES))


def _price(candidate: ShelfEntry) -> int:
    count = (candidate.entry.uses or 1) if candidate.shelf == "items" else 1
    return getattr(candidate.entry, "price", 0) * count


def _shape(entry: Any) -> tuple[object, ...]:
    aim = getattr(entry, "aim", None)
    does = verbs(entry) if purpose(entry) == SUPPORT else set()
    return (
        "summon" in getattr(entry, "basics", ()),
        aim in HOSTILE,
        aim,
        "status" in does,
        "modify" in does,
    )


def _but(entries: Sequence[Any], name: str) -> tuple[Any, ...]:
    return tuple(one for one in entries if slug(one.name) != slug(name))


def _words(entry: Any) -> set[str]:
    """Its keys, and the words that say which strikes it is for."""
    written = list(leaves(entry.as_data(), nested=True))
    words = {as_key(value) for path, value in written if key_of(path) in ("applies_to", "by")}
    return words | {
        key_of(path) for path, _ in written if "takes" not in path and "feats" not in path
    }


def _needs(entry: Any) -> ShelfEntry | None:
    """A bundled weapon or spell without which it would do nothing, as an axe for Axe Training."""
    words = _words(entry) - {"element", "name"}
    for shelf in ("weapons", "spells"):
        for one in bundled(shelf):
            own = {one.kind, as_key(one.name)} if isinstance(one, Weapon) else {one.element}
            if one.power is not None and words & own:
                return ShelfEntry(shelf, one)
    return None


def _of_race(holder: TensionCombatant, race: Race) -> TensionCombatant:
    """A character's stats hold its race's modifiers, so the old ones come off."""
    old = (holder.race or Race(name="Nobody")).modifiers

    def changed(key: str, value: int, least: int) -> int:
        return max(value - getattr(old, key) + getattr(race.modifiers, key), least)

    stats = {stat: changed(stat, value, 1) for stat, value in holder.stats}
    defences = {key: changed(key, getattr(holder, key), 0) for key in ("armor", "magic_resist")}
    return holder.model_copy(
        update={"race": race, "stats": holder.stats.model_copy(update=stats), **defences}
    )
