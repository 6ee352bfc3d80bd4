"""Reads a sheet's lists: its equipment, passives, skills, spells and proficiencies."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ....files.library import Entry, Library
from ....files.markup import Line
from ....files.names import slug
from ....phrases.naming import split_name
from ....readings import reading_key
from ....sheets import ReadLine
from ...abilities import Ability, Gear, Item, Skill, Spell, Weapon
from ...combatant import SECTIONS, TensionCombatant, with_item
from ...house import TensionRules
from ...passives import Passive, Proficiency
from ...prose.describing import describe
from ...prose.kinds import KINDS
from ...prose.parts import Unclear
from ...prose.passage import read_passage
from ...prose.phrases import grammar
from ...prose.reading import Understood, read_entry, shortened, without_braces
from ...words import GEAR_SLOTS
from ..advancement import proficiency_cost
from .entries import COINS, read_source, split_entries
from .first_format import in_todays_words
from .form import MAX_ENTRIES, TITLES, is_blank
from .layout import Listed, SheetLayout

HOMES: dict[type[Entry], str] = {
    **{Weapon: "spare_weapons", Gear: "gear", Item: "items", Spell: "spells", Skill: "skills"},
    **{Passive: "passives", Proficiency: "proficiencies"},
}
_GRANT_KEYS = ("granted", "left", "uses")


class ListRow(NamedTuple):
    """An entry of a list, and what was made of it."""

    section: str
    listed: Listed
    found: Understood


def granted(character: TensionCombatant) -> list[tuple[Entry, str]]:
    """The passives and skills that come with its race, class and proficiencies, and from which."""
    sources = {"race": character.race, "class": character.character_class}
    innate = [(p, word) for word, source in sources.items() if source for p in source.passives]
    grants = (grant for known in character.proficiencies for grant in known.earned)
    return [*innate, *((one, "proficiency") for g in grants if (one := g.passive or g.skill))]


class ListReader:
    """Fills `data`, the character that is being read."""

    def __init__(self, layout: SheetLayout, library: Library, house: TensionRules) -> None:
        self.layout = layout
        self.library = library
        self.house = house
        homes = (*HOMES.values(), "spare_gear")
        self.data: dict[str, Any] = {home: [] for home in homes} | {"spent": {}}
        self.notes: dict[str, list[Listed]] = {}
        self.rows: list[ListRow] = []
        self.coins: Line | None = None
        self.is_first_format = False
        self._given: dict[str, Entry] = {}
        self._own_names: set[str] = set()

    def warn(self, number: int, text: str) -> None:
        self.layout.warnings.append((number, text))

    def lines(self) -> Iterator[ReadLine]:
        for section, listed, found in self.rows:
            shelf = section if section in KINDS and not listed.kept else ""
            yield found.as_line(listed.number, listed.text, shelf, listed.last or None)
        if self.coins:
            yield ReadLine(self.coins.number, self.coins.text, f"Funds {self.data['funds']}")

    def read_origin(self, key: str, line: Line) -> None:
        """The race or the class."""
        found = read_source(line.text, key, self.library)
        self.layout.warnings += [(line.number, warning) for warning in found.warnings]
        if found.entry:
            self.data[key] = found.entry
        if words := found.left_out if found.entry else line.text:
            self._note("passives", line.number, f"On {TITLES[key]}: {words}")

    def read_proficiencies(self) -> None:
        for listed in self._entries("proficiencies"):
            found = self._record(
                "proficiencies", listed, read_source(listed.text, "proficiencies", self.library)
            )
            if isinstance(found.entry, Proficiency):
                self.data["proficiencies"].append(found.entry)
                self._check_proficiency(listed.number, found.entry, found.marks["to_advance"])

    def read_the_rest(self, innate: TensionCombatant) -> None:
        """`innate` is the character so far, with its race, its class and its proficiencies."""
        self._given = {slug(entry.name): entry for entry, _ in granted(innate)}
        self._own_names = {word for word in innate.name.split() if word.istitle()}
        self._own_names -= {w for w in self._own_names if grammar().knows(w.lower()) or len(w) < 3}
        for section in SECTIONS[:4]:
            for listed in self._entries(section):
                self._read_listed(listed, section)
            if section == "equipment":
                self._wield()
                self._wear()

    def _entries(self, section: str) -> Iterator[Listed]:
        for listed in self.layout.sections.get(section, ()):
            text = listed.text
            if section == "proficiencies" and not listed.kept:
                text = re.sub(r"(?i)^(?:\(\d\)|proficiency \d\b)[\s:–—-]*", "", text)
                if is_blank(re.sub(r"(?i)level\W{0,3}[01]|points to advance\W{0,3}[01]", "", text)):
                    continue
            if listed.kept:
                why = Unclear("it is marked so, or is not where it could be used")
                self._record(section, listed, Understood(split_name(text).name, doubt=why))
                continue
            for piece in split_entries(text, section, self.library, listed.inline):
                if len(self.rows) >= MAX_ENTRIES:
                    cause = f"more than the limit of {MAX_ENTRIES} entries; put prose under 'Notes'"
                    raise self.layout.error(listed.number, cause)
                yield Listed(listed.number, piece, last=listed.last)

    def _record(self, section: str, listed: Listed, found: Understood) -> Understood:
        """Whatever is not simulated stays with the character, for reports to name."""
        self.rows.append(ListRow(section, listed, found))
        self.layout.warnings += [(listed.number, warning) for warning in found.warnings]
        if found.entry is None:
            self._note(section, listed.number, listed.text)
        elif found.left_out:
            self._note(section, listed.number, f"On {found.name}: {found.left_out}")
        return found

    def _note(self, section: str, number: int, text: str) -> None:
        text = text.replace("\n", " - ", 1).replace("\n", "; ")[:10_000]
        self.notes.setdefault(section, []).append(Listed(number, text))

    def _read_listed(self, listed: Listed, section: str) -> None:
        coins = COINS.fullmatch(listed.text)
        if coins and section == "equipment" and "funds" not in self.data:
            self.data["funds"] = int(coins[1].replace(",", ""))
            self.coins = Line(listed.number, listed.text)
            return
        if section != "equipment" and self._repeats_a_grant(listed, section):
            return
        text = listed.text
        if self.is_first_format and reading_key(text) not in self.library.readings:
            text = in_todays_words(text, section)
        found = read_entry(text, KINDS[section], self.library, self._own_names)
        if (entry := self._record(section, listed, found).entry) is None:
            return
        used = getattr(entry, "ability", None) or entry  # a staff's uses are its spell's
        if "left" in found.marks and isinstance(used, Ability):
            self._spend(listed.number, used.name, used.uses or 0, found.marks["left"])
        if isinstance(entry, Item):
            self.data["items"] = with_item(self.data["items"], entry)
        elif not isinstance(entry, Weapon | Gear):
            self.data[HOMES[type(entry)]].append(entry)
        grants = (grant for known in self.data["proficiencies"] for grant in known.earned)
        earned = {slug(grant.passive.name) for grant in grants if grant.passive}
        if (
            isinstance(entry, Passive)
            and slug(entry.name) in earned
            and found.entry != self._given[slug(entry.name)]
        ):
            cause = f"a proficiency grants '{entry.name}', and that is what is simulated"
            self.warn(listed.number, f"{cause}; give your own another name")

    def _repeats_a_grant(self, listed: Listed, section: str) -> bool:
        """The form has players list what they were granted, which must not count twice."""
        text, whole = without_braces(listed.text)
        name, rest, _ = split_name(text)
        grant = self._given.get(slug(name))
        if section == "passives" and grant is None:
            source = self.library.find(Proficiency.shelves, slug(name).removesuffix("-proficiency"))
            held = (
                one for one in self.data["proficiencies"] if source and one.name == source["name"]
            )
            grant = next(held, None)
        if grant is None or whole is not None:
            return False
        passage = read_passage(rest)
        stocked = self.library.find((*Passive.shelves, *Skill.shelves, *Spell.shelves), name)
        if stocked and not passage.parts.mentions("granted"):
            return False
        left, uses = passage.parts.mentions("left"), passage.parts.mentions("uses")
        if left is not None:
            self._spend(listed.number, name, uses, left)
        found = Understood(name, grant, marks={"left": left})
        others = [
            part
            for part in passage.parts
            if not (part.kind == "key" and part.value.keys() <= set(_GRANT_KEYS))
        ]
        if words := ", ".join(one.text for one in (*others, *passage.unread, *passage.described)):
            played = (
                f"it comes with the character, and is played as: {describe(grant, named=False)}"
            )
            found.left_out = words
            found.remarks.append(f"'{shortened(words)}' is not simulated: {played}")
        self._record(section, listed, found)
        return True

    def _spend(self, number: int, name: str, uses: int, left: int) -> None:
        if left > uses:
            raise self.layout.error(number, f"'{name}' cannot have {left} of {uses} left")
        if left < uses:
            self.data["spent"][name] = self.data["spent"].get(name, 0) + uses - left

    def _check_proficiency(self, number: int, known: Proficiency, to_advance: int | None) -> None:
        names = [slug(held.name) for held in self.data["proficiencies"]]
        if names.count(slug(known.name)) > 1:
            raise self.layout.error(number, f"the proficiency '{known.name}' is listed twice")
        if len(names) == self.house.max_proficiencies + 1:
            self.warn(number, f"a character has at most {len(names) - 1} proficiencies")
        if known.level > len(known.grants) > 0:
            self.warn(number, f"'{known.name}' grants nothing above level {len(known.grants)}")
        cost = proficiency_cost(known.level + 1, self.house)
        if to_advance is not None and to_advance != cost:
            rule = f"level {known.level + 1} of '{known.name}' costs {cost}"
            self.warn(number, f"Points to advance is {to_advance}, but {rule}")

    def _held(self, kind: type[Entry]) -> list[ListRow]:
        return [row for row in self.rows if isinstance(row.found.entry, kind)]

    def _wield(self) -> None:
        """The weapon marked as equipped, or else the first that is not marked as spare."""
        rows = self._held(Weapon)
        chosen = _first_in_use(rows)
        self.data["spare_weapons"] = [row.found.entry for row in rows if row is not chosen]
        self.data |= {"weapon": chosen.found.entry} if chosen else {}
        for row in rows:
            row.found.standing = "in hand" if row is chosen else "a spare"

    def _wear(self) -> None:
        """One suit, one shield and one trinket are worn. The others are spares."""
        rows = self._held(Gear)
        places = [{*GEAR_SLOTS} & {*getattr(row.found.entry, "tags", ())} for row in rows]
        for row, place in zip(rows, places, strict=True):
            rivals = [one for one, at in zip(rows, places, strict=True) if one is row or at & place]
            # Pieces that are each marked as worn are worn, whatever the shop would allow.
            worn = row.found.marks.get("wielded") or _first_in_use(rivals) is row
            self.data["gear" if worn else "spare_gear"].append(row.found.entry)
            row.found.standing = "" if worn else "a spare"
            marked = any(one.found.marks.get("wielded") for one in rivals)
            if not (worn or marked or "wielded" in row.found.marks):
                cause = f"only one {min(place)} is worn, so {row.found.name} is a spare"
                self.warn(row.listed.number, f"{cause}; mark the one that is worn '(equipped)'")

    def shelve_spare_gear(self) -> None:
        for row in self._held(Gear):
            if row.found.standing:
                self._note("equipment", row.listed.number, f"{row.found.name} (spare)")
                cause = f"the spare {row.found.name} is kept, but not simulated"
                self.warn(row.listed.number, f"{cause}: the character has too many abilities")
        self.data["spare_gear"] = []

    def check_training(self, character: TensionCombatant) -> None:
        """A player with an Iron Sword and L. Sword will expect the one to help the other."""
        weapon = character.weapon
        if weapon is None or weapon.kind:
            return
        kinds = {slug(str(w.get("kind"))) for w in self.library.shelf("weapons").values()}
        trained = {one.name: [one] for one in character.passives}
        for known in character.proficiencies:
            trained[known.name] = [grant.passive for grant in known.earned if grant.passive]
        for name, passives in trained.items():
            helped = {slug(word) for passive in passives for word in passive.applies_to}
            if helped & kinds and slug(weapon.name) not in helped:
                fix = f"if it should, add '(kind {min(helped & kinds)})' to the weapon"
                self.warn(0, f"'{name}' does not apply to '{weapon.name}'; {fix}")


def _first_in_use(rows: list[ListRow]) -> ListRow | None:
    marked = (
        row for mark in (True, None) for row in rows if row.found.marks.get("wielded") is mark
    )
    return next(marked, None)
