"""Teams for a survey of Tension: melee fighters, marksmen or casters, against varied foes."""

from collections.abc import Sequence
from math import log
from typing import Any

from ...rules.files.names import as_key
from ...rules.limits import MAX_ABILITIES
from ...rules.seeds import Chance
from ...rules.tension.abilities import Weapon
from ...rules.tension.characters import generate_character, generate_monster
from ...rules.tension.characters.heroes import CLASSES
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.house import STANDARD
from ...rules.tension.passives import CharacterClass, Race
from ...rules.tension.words import STATS
from ..editing.tree import key_of, leaves
from ..knowledge import DAMAGE, HEALING
from ..tension.purposes import purpose
from ..tension.stand_ins import SPENT_ON_ONE, bundled, level_to_buy
from .drafting import TEAM, Candidate, Draft, Drafter

MELEE, RANGED, CASTER = "melee", "ranged", "caster"
_CLASSES = {MELEE: ("Fighter", "Rogue"), RANGED: ("Marksman",), CASTER: ("Magus", "Healer")}
_WORDS = {
    CASTER: {"spell", "spells", "wis", "mind", "restore", "restores", "staff"},
    RANGED: {"ranged", "dex", "bow"},
    MELEE: {"melee", "weapons", "body"},
}
_LEVELS = (1, 5, 10)
_SHOPPING_LEVELS = (1, 3, 5, 10, 20, 40)
_USUAL_LEVEL = 3
_MOST_PICKS = 4  # from one shelf, for a new class
_FIRST_CHARGES, _CHARGES_A_LEVEL = 4, 0.8  # of a drafted caster


class TensionDrafter(Drafter):
    paired = ("spells", "skills", "passives", "weapons", "gear", "items")
    shelves = ("classes", "races", *paired, "proficiencies")
    levelled = ("monsters", "characters")
    ladder = (1, 2, 3, 5, 7, 10, 14, 20, 28, 40, 60, 100)

    def draft(self, level: int, number: int, role: str) -> Draft:
        chance = Chance(f"survey {self.seed} {level} {number}")
        classes = _CLASSES.get(role, CLASSES)
        seats = range(TEAM * number, TEAM * number + TEAM)
        party = [self._hero(level, f"Hero {seat}", classes[seat % len(classes)]) for seat in seats]
        enemies = [
            generate_monster(chance.roll(10**6), level)
            if (number + seat) % 2
            else generate_character(chance.roll(10**6), level, chance.pick(CLASSES))
            for seat in range(TEAM)
        ]
        return Draft(tuple(party), tuple(one.model_copy(update={"tactics": ()}) for one in enemies))

    def _hero(self, level: int, name: str, calling: str) -> TensionCombatant:
        """The same name has the same rolls, whatever its class."""
        seed = Chance(f"hero {self.seed} {level} {name}").roll(10**6)
        hero = generate_character(seed, level, calling)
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
                    Candidate(shelf, self.model(shelf).named(one, self.library)) for one in names
                ]
                picks = [one for one in picks if self._least_level(one) <= level]
                hero = hero.model_copy(update={shelf: ()} if shelf in ("spells", "items") else {})
                for pick in sorted(picks, key=_price)[-_MOST_PICKS:]:
                    hero = self.given(hero, pick)
        return hero

    def levels(self, candidate: Candidate) -> Sequence[int]:
        least = self._least_level(candidate)
        if getattr(candidate.entry, "price", 0):
            return [level for level in _SHOPPING_LEVELS if level >= least][:2] or _SHOPPING_LEVELS[
                -1:
            ]
        return [level for level in _LEVELS if level >= least] or _LEVELS[-1:]

    def usual_level(self, candidate: Candidate | None = None) -> int:
        return min(max(self._least_level(candidate) if candidate else 1, _USUAL_LEVEL), 40)

    def affords(self, candidate: Candidate, level: int) -> bool:
        return candidate.shelf != "spells" or self._least_level(candidate) <= level

    def _least_level(self, candidate: Candidate) -> int:
        """The first that can pay for it."""
        if price := _price(candidate):
            return level_to_buy(price)
        return round(1 + (getattr(candidate.entry, "cost", 0) - _FIRST_CHARGES) / _CHARGES_A_LEVEL)

    def role(self, candidate: Candidate) -> str:
        shelf, entry = candidate
        if shelf in ("spells", "skills", "weapons"):
            magical = shelf == "spells" or entry.stat in ("wis", "mind")
            if magical or purpose(entry) in ("staff", HEALING) or entry.restores:
                return CASTER
            return RANGED if entry.ranged or entry.stat == "dex" else MELEE
        if shelf in ("classes", "races"):
            return ""
        if needed := _needs(entry):
            return self.role(needed)
        words = _words(entry)
        suited = [role for role, own in _WORDS.items() if words & own]
        return suited[0] if suited else MELEE

    def holders(self, candidate: Candidate) -> int:
        """Auras and boosts for all do not add up, so a party would have only one."""
        entry = candidate.entry
        for_all = getattr(entry, "aim", "") == "allies" and purpose(entry) != HEALING
        return 1 if for_all or getattr(entry, "aura", None) else TEAM

    def emptied(self, holder: TensionCombatant, candidate: Candidate) -> TensionCombatant:
        shelf, entry = candidate
        changes: dict[str, Any] = {}
        if shelf in ("skills", "weapons", "proficiencies"):
            changes["proficiencies"] = ()
        if shelf == "weapons":
            changes |= {"weapon": None, "spare_weapons": ()}
        if shelf in ("spells", "gear", "items"):
            others = [one for one in getattr(holder, shelf) if purpose(one) != purpose(entry)]
            changes[shelf] = tuple(one for one in others if one.name != entry.name)
        holder = holder.model_copy(update=changes)
        if shelf in ("passives", "races"):
            holder = _of_race(holder, Race(name="Nobody"))
        if shelf == "passives":
            holder = holder.model_copy(update={"character_class": None, "proficiencies": ()})
        needed = _needs(entry) if shelf in ("passives", "gear", "proficiencies") else None
        return self.given(holder, needed) if needed else holder

    def given(self, holder: TensionCombatant, candidate: Candidate) -> TensionCombatant:
        shelf, entry = candidate
        if shelf == "classes":
            return self._of_class(holder.level, holder.name, entry)
        if shelf == "races":
            return _of_race(holder, entry)
        if shelf == "weapons":
            return holder.model_copy(update={"weapon": entry})
        if shelf == "proficiencies":
            entry = entry.model_copy(update={"level": 2 + holder.level // 3})
        kept = [one for one in getattr(holder, shelf) if one.name != entry.name]
        kept = [one for one in kept if shelf != "gear" or one.slot != entry.slot]
        return holder.model_copy(update={shelf: (*kept, entry)})

    def distance(self, candidate: Candidate, peer: Candidate, level: int) -> float:
        if candidate.shelf == "spells":
            return abs(candidate.entry.cost - peer.entry.cost)
        if not hasattr(candidate.entry, "price"):
            return 0.0
        budget = SPENT_ON_ONE * STANDARD.funds_per_level * level
        if not _price(candidate):  # then it is set beside what its holder would have bought
            return abs(log(max(_price(peer), 1) / budget)) + 10 * (_price(peer) > budget)
        return abs(log(max(_price(peer), 1) / _price(candidate)))

    def cost_in_words(self, candidate: Candidate) -> str:
        entry = candidate.entry
        uses = getattr(entry, "uses", None) if candidate.shelf != "items" else None
        costs = {"charge": getattr(entry, "cost", 0), "use": uses, "Fund": _price(candidate)}
        return ", ".join(f"{n} {noun}{'s' * (n > 1)}" for noun, n in costs.items() if n)

    def peers_in_words(self, candidate: Candidate) -> str:
        shelf, entry = candidate
        kind = purpose(entry)
        if shelf == "spells":
            sort = "" if kind == DAMAGE else f"{kind} "
            return f"{f'{entry.cost}-charge' if entry.cost else 'free'} {sort}spells"
        nouns = {
            "suit": "suits of armor",
            "staff": "staves",
            "shield": "shields",
            "trinket": "trinkets",
        }
        noun = nouns.get(
            kind, f"{kind} {shelf}" if shelf in ("skills", "weapons", "items") else shelf
        )
        return f"{noun} of its price" if _price(candidate) else noun


def _price(candidate: Candidate) -> int:
    count = (candidate.entry.uses or 1) if candidate.shelf == "items" else 1
    return getattr(candidate.entry, "price", 0) * count


def _words(entry: Any) -> set[str]:
    """Its keys, and the words that say which strikes it is for."""
    written = list(leaves(entry.as_data(), nested=True))
    words = {as_key(value) for path, value in written if key_of(path) in ("applies_to", "by")}
    return words | {
        key_of(path) for path, _ in written if "takes" not in path and "feats" not in path
    }


def _needs(entry: Any) -> Candidate | None:
    """A bundled weapon or spell without which it would do nothing, as an axe for Axe Training."""
    words = _words(entry) - {"element", "name"}
    for shelf in ("weapons", "spells"):
        for one in bundled(shelf):
            own = {one.kind, as_key(one.name)} if isinstance(one, Weapon) else {one.element}
            if one.power is not None and words & own:
                return Candidate(shelf, one)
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


DRAFTER = TensionDrafter
