"""From a player's words to an entry, with a warning for whatever was guessed or not used."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ...encounter import Goal
from ...errors import InputError
from ...files.document import Document
from ...files.library import Entry, Library, Reading
from ...files.markup import unmarked, without_bullet
from ...files.model import Fault
from ...files.names import as_key
from ...limits import MAX_NAME
from ...phrases.naming import Named, split_name
from ...phrases.quoting import masked
from ...phrases.scanning import Scan
from ...phrases.tokens import DICE, NUMBER
from ...sheets import ReadLine
from ..abilities import Ability, Gear, Item, Weapon
from ..mechanics.traits import CustomStatus
from ..passives import Passive
from .abilities import AbilityReader
from .combatants import combatant_data
from .completing import completed, in_fives
from .context import Context
from .describing import describe
from .keys import MARKS
from .kinds import KINDS, kind_of
from .passage import Passage, Unread
from .phrases import grammar
from .traits import traits_data

MOST_WARNINGS = 8
MAX_DEPTH = 6
MAX_PHRASES = 250
MAX_FLAVOUR = 10_000
MAX_WORDS = 20_000  # characters
_DETAIL_LABEL = re.compile(
    r"(?:type|description|desc|effects?|targets?|range|element|duration|cost|cooldown|notes?"
    r"|flavou?r|details|damage|special|requires|requirements?|trigger|condition|power|pow|pwr|atk"
    r"|dmg|acc(?:uracy)?|hit(?: chance| rate)?|crit(?: chance| rate)?|uses|cd|wind-?up|charges|mp"
    r"|mana(?: cost)?|heals|inflicts|cures|armou?r|def(?:en[cs]e)?|magic resist|mr|price|weight"
    r"|qty|kind) ?(?::|[-–—] ?\d)",
    re.I,
)
EXAMPLES = {
    "spell": "power 5, 85% accuracy, inflicts Burn' or 'heals an ally for 4",
    "skill": "power 5, 85% accuracy, cooldown 2' or 'gains +3 Armor for 2 turns",
    "weapon": "5/85/10, hits twice",
    "item": "heals 20' or 'cures Poison",
    "gear": "+4 Armor, takes half damage from fire",
    "passive": "+2 power while below 50% HP' or 'when hit in melee, the attacker takes 2 damage",
}


@dataclass
class Understood:
    """What was made of one entry's words."""

    name: str
    entry: Entry | None = None
    marks: dict[str, Any] = field(default_factory=dict)
    """What the words say of this character's copy, such as that it is in hand."""
    guesses: list[str] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    noun: str = "spell"
    standing: str = ""
    """What its sheet makes of it besides, such as that it is a spare."""

    @property
    def warnings(self) -> list[str]:
        example = f"write, for example, '{EXAMPLES.get(self.noun, EXAMPLES['spell'])}'"
        if self.entry is None:
            why = next((one.why for one in self.unread if one.why), "")
            why = why or f"it is not known what it does; {example}"
            return [f"'{self.name[:MAX_NAME]}' is kept, but not simulated: {why}"]
        unused = (
            f"'{_shortened(one.text)}' is not simulated: "
            + (one.why or f"the rules have no reading of these words; {example}")
            for one in self.unread
        )
        said = list(dict.fromkeys((*self.guesses, *unused)))
        more = [f"and {len(said) - MOST_WARNINGS} more"] if len(said) > MOST_WARNINGS else []
        named = f"'{self.name}' is in"
        return [t if named in t else f"{self.name}: {t}" for t in (*said[:MOST_WARNINGS], *more)]

    def as_line(self, number: int, text: str, last: int | None = None) -> ReadLine:
        said = describe(self.entry) if self.entry else ""
        said += f" ({self.standing})" if self.standing else ""
        return ReadLine(number, text, said, tuple(self.warnings), self.entry, last)


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 100 else f"{text[:97]}..."


def read_entry(
    text: str,
    kinds: tuple[type[Entry], ...],
    library: Library,
    weapon: Weapon | None = None,
    own_names: Collection[str] = (),
) -> Understood:
    """One line, or a line and those under it. It never raises for what the words say."""
    text, whole = without_braces(text)
    name, rest, _ = _named(text, own_names)
    passage = Passage(rest if _has_passage(kinds[0]) else "", own_names)
    kind = kind_of(name, passage, kinds, library) or (kinds[0] if whole else None)
    found = Understood(name, noun=kind.noun if kind else "gear")
    if kind is None or not name.strip() or len(name) > MAX_NAME:
        return found
    context = Context(library, name, _read_nested, weapon, own_names, guesses=found.guesses)
    if kind is Passive and kinds[0] is not Passive and not passage.mentions("noun"):
        found.guesses.append("it is never chosen as an action, so it is read as a passive")
    found.marks = _take_marks(passage, kind)
    if not _has_passage(kind):
        whole = whole or combatant_data(rest.removeprefix(":"), context)
    try:
        data = (
            _whole_data(passage, kind, context, found) if whole is None else {"name": name} | whole
        )
    except Fault as fault:
        found.unread, data = [Unread(rest, str(fault))], None
    if data is not None:
        validate(found, kind, data, library)
    return found


def _whole_data(
    passage: Passage, kind: type[Entry], context: Context, found: Understood
) -> dict[str, Any] | None:
    if not _has_passage(kind):
        return None
    data = completed(_data(passage, kind, context), passage, kind, context)
    levels = [fact for fact in passage.of("key") if "level" in fact.value]
    for fact in levels:
        fact.why_not = f"a {kind.noun} has no level, and the character's needs a line of its own"
    found.unread, flavour = passage.leftovers(strict=not issubclass(kind, Ability))
    found.guesses += (fact.guess for fact in passage.facts if fact.used and fact.guess)
    if data is None or (
        "use" in data and found.unread[len(levels) :] and kind not in (Weapon, Gear, Item)
    ):
        return None  # the player has said something else than the library does
    return ({"description": flavour[:MAX_FLAVOUR]} if flavour else {}) | data


def read_words(text: str, shelf: str, library: Library) -> tuple[ReadLine, ...]:
    """An entry to a line. A line that is indented, or is only details, goes with the last."""
    if shelf == "goals":
        return (_read_goal(text),)
    kinds = KINDS.get(shelf) or (Entry.models["tension", shelf],)
    entries: list[tuple[int, str]] = []
    for line in unmarked(text[:MAX_WORDS]):
        words = without_bullet(line.text)
        if entries and words == line.text and (line.indent or is_details(words)):
            entries[-1] = (entries[-1][0], f"{entries[-1][1]}\n{words}")
        elif words and not line.struck:
            entries.append((line.number, words))
    lines = [read_entry(words, kinds, library).as_line(number, words) for number, words in entries]
    if len(text) > MAX_WORDS:
        cause = f"only the first {MAX_WORDS:,} characters are read"
        lines.append(ReadLine(text.count("\n", 0, MAX_WORDS) + 1, "...", warnings=(cause,)))
    return tuple(lines)


def _read_goal(text: str) -> ReadLine:
    if data := Scan(grammar(), text[:MAX_WORDS]).whole("goal"):
        with suppress(InputError):
            goal = Goal.read(Document(data, ""))
            return ReadLine(1, text, describe(goal), entry=goal)
    example = "'the enemies win if Merchant is down' or 'the party wins if it is past round 6'"
    return ReadLine(1, text, warnings=(f"this is no goal; write, for example, {example}",))


def is_details(text: str) -> bool:
    """Whether it starts with a phrase or a label such as `Effect:`, and so names no new entry."""
    if _DETAIL_LABEL.match(text):
        return True
    if re.match(r"[^\W\d][^\d:(,]{0,80}(?::| [-–—] | \()", text):
        return False
    passage = Passage(text[:200])
    if not passage.clauses or (first := passage.clauses[0]).spare or not first.facts:
        return False
    numbered = any(token.kind in (NUMBER, DICE) for token in first.tokens)
    words = text[: first.tokens[-1].end].split()
    # `Sleep` and `Double Attack` are names, though each is a phrase as well.
    return numbered or any(word.islower() and len(word) > 2 for word in words)


def _has_passage(kind: type[Entry]) -> bool:
    return issubclass(kind, Ability | Passive | Gear | CustomStatus)


def as_mapping(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return {as_key(key): value for key, value in data.items()} if isinstance(data, dict) else None


def without_braces(text: str) -> tuple[str, dict[str, Any] | None]:
    """An entry may be written out in braces, with the keys of the file format."""
    brace = masked(text).find("{")
    whole = as_mapping(text[brace:]) if brace > 0 else None
    return (text, None) if whole is None else (text[:brace].rstrip(), whole)


def _named(text: str, own_names: Collection[str]) -> Named:
    """In `Ice Dart power 5`, the name ends where the first phrase begins."""
    named = split_name(text)
    if named.is_quoted or not (re.search(r"\d", named.name) or len(named.name.split()) > 4):
        return named
    head = Passage(named.name[:300], own_names)
    starts = [fact.start for clause in head.clauses for fact in clause.facts if fact.start]
    if not starts or not any(clause.firm for clause in head.clauses):
        return named
    return Named(named.name[: starts[0]].strip(), named.name[starts[0] :] + named.rest)


def _take_marks(passage: Passage, kind: type[Entry]) -> dict[str, Any]:
    fitting = {
        "wielded": kind in (Weapon, Gear),
        "left": issubclass(kind, Ability | Gear),
        "granted": True,
        "noun": passage.mentions("noun") == kind.noun,
    }
    marks: dict[str, Any] = {}
    for fact in passage.of("key"):
        said = {key: value for key, value in fact.value.items() if fitting.get(key)}
        marks |= said
        if said and (
            fact.value.keys() <= set(MARKS) or ("left" in said and kind in (Weapon, Gear))
        ):
            fact.use()
    return marks


def _data(passage: Passage, kind: type[Entry], context: Context) -> dict[str, Any]:
    if len(passage.facts) > MAX_PHRASES:
        raise Fault(f"it has more than the limit of {MAX_PHRASES} phrases")
    if issubclass(kind, Ability):
        data = AbilityReader(passage, kind, context).read()
    else:
        data = traits_data(passage, kind, context)
    return {"name": context.name} | in_fives(data, context.guesses)


def _read_nested(kind: type[Entry], name: str, text: str, outer: Context) -> dict[str, Any] | None:
    """What stands in brackets inside another entry is taken only if all of it is understood."""
    if outer.depth >= MAX_DEPTH:
        return None
    context = replace(outer, name=name, depth=outer.depth + 1)
    if not _has_passage(kind):
        data = combatant_data(text, context)
        return None if data is None else {"name": name} | data
    passage = Passage(text, outer.own_names)
    data = _data(passage, kind, context)
    for fact in passage.of("key"):
        fact.used = fact.used or "own" in fact.value
    if "count" in data:
        data["uses"] = data.pop("count")
    if passage.leftovers(strict=True)[0]:
        return None
    return _with_target(kind, data, outer.library)


def _with_target(kind: type[Entry], data: dict[str, Any], library: Library) -> dict[str, Any]:
    """A target that the words did not name is written down only where the model needs it."""
    aim = data.pop("needs_target", None)
    if aim is None or "target" in data or "use" in data:
        return data
    try:
        entry: Any = kind.read(Document(data, "the words"), Reading(library))
    except InputError:
        return data | {"target": aim}
    return data if entry.aim == aim else data | {"target": aim}


def validate(found: Understood, kind: type[Entry], data: dict[str, Any], library: Library) -> None:
    try:
        document = Document(_with_target(kind, data, library), "")
        found.entry = kind.read(document, Reading(library))
    except InputError as error:
        found.unread.insert(0, Unread("", str(error).lstrip(": ")))
