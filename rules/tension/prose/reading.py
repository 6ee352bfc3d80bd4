"""From a player's words to an entry that does what they say, or to the reason why there is none."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ...encounter import Goal
from ...errors import InputError
from ...files.document import Document
from ...files.library import Entry, Library, ReadContext
from ...files.markup import unmarked, without_bullet
from ...files.names import as_key
from ...limits import MAX_NAME
from ...phrases.naming import Named, split_name
from ...phrases.quoting import masked
from ...phrases.scanning import Scan
from ...readings import reading_key, without_marks
from ...sheets import ReadLine
from ...wording import listed
from ..abilities import Ability, Gear, Item, Weapon
from ..mechanics.traits import CustomStatus
from ..passives import Passive
from .abilities import AbilityReader
from .combatants import combatant_data
from .describing import describe
from .doubts import refuse_doubtful
from .flavour import CROWDS, FOES, FRIENDS, has_rule_word
from .heeding import MAX_FLAVOUR, Heeding
from .kinds import KINDS, completed, kind_of, may_be_used_up
from .lines import EntryLines
from .parts import Context, Data, Part, Parts, Unclear
from .passage import Passage, read_passage
from .phrases import grammar
from .traits import traits_data
from .wares import take_cast, take_count

MAX_DEPTH = 6
MAX_PARTS = 250
MAX_WORDS = 20_000  # characters
_BY_NOUN = {kind.noun: kind for kinds in KINDS.values() for kind in kinds}
Answers = Mapping[tuple[str, str], str]


@dataclass
class Understood:
    """What was made of one entry's words. It has an entry or a doubt, and never both."""

    name: str
    entry: Entry | None = None
    doubt: Unclear | None = None
    marks: dict[str, Any] = field(default_factory=dict)
    """What the words say of this character's copy, such as that it is in hand."""
    described: list[str] = field(default_factory=list)
    """The words that were taken for description."""
    remarks: list[str] = field(default_factory=list)
    left_out: str = ""
    """Words beside a race, a proficiency or a granted skill, which plays as its library says."""
    is_mended: bool = False
    standing: str = ""
    """What its sheet makes of it besides, such as that it is a spare."""

    @property
    def warnings(self) -> list[str]:
        if self.doubt:
            words = f"'{shortened(self.doubt.text)}': " * bool(self.doubt.text)
            name = f"'{self.name[:MAX_NAME]}'" if self.name.strip() else "This line"
            return [f"{name} is kept, but not simulated: {words}{self.doubt.why}"]
        said = list(dict.fromkeys(self.remarks))
        if self.described:
            words = listed(f"'{shortened(one)}'" for one in self.described[:4])
            said.append(
                f"{words} {'is' if len(self.described) == 1 else 'are'} taken for description, "
                f"and not simulated"
            )
        return [one if f"'{self.name}' is in" in one else f"{self.name}: {one}" for one in said]

    def as_line(self, number: int, text: str, shelf: str, last: int | None = None) -> ReadLine:
        said = describe(self.entry) if self.entry else ""
        said += f" ({self.standing})" if self.standing else ""
        said += " (the game master's reading)" if self.is_mended else ""
        warnings = tuple(self.warnings)
        return ReadLine(number, text, said, warnings, self.entry, last, shelf, self.is_mended)


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 100 else f"{text[:97]}..."


def read_entry(
    text: str,
    kinds: tuple[type[Entry], ...],
    library: Library,
    own_names: Collection[str] = (),
    answers: Answers | None = None,
) -> Understood:
    """One line, or a line and those under it. It never raises for what the words say."""
    noun, mended = library.readings.get(reading_key(text), ("", None))
    text, whole = without_braces(text)
    name, rest, is_quoted = named(text, own_names)
    passage = read_passage(rest if _has_passage(kinds[0]) else "", own_names)
    kind = kind_of(name, passage, kinds, library) or (kinds[0] if whole else None)
    found = Understood(name, is_mended=noun in _BY_NOUN)
    if mended is not None and found.is_mended:
        # The player's own words go with it, to wherever the character is written.
        kind, words = _BY_NOUN[noun], without_marks(rest).lstrip(" :-–—")[:MAX_FLAVOUR]
        count = {"uses": passage.parts.mentions("count")} if kind is Item else {}
        whole = (
            mended | {"description": words} | {key: n for key, n in count.items() if n is not None}
        )
    context = Context(library, name, _read_nested, own_names, answers or {}, remarks=found.remarks)
    try:
        if not name.strip() or len(name) > MAX_NAME:
            raise Unclear(f"it needs a name of at most {MAX_NAME} characters, and then a colon")
        if whole is None and not is_quoted and _may_hold_a_rule(name, rest):
            context.ask("A name is not played. Is all of this only its name?", None, {"Yes": True})
        if kind is None:
            _refuse_unread(passage)
            raise Unclear("it is not known what it does")
        if (
            whole is None
            and kind is Weapon
            and Item in kinds
            and may_be_used_up(name, passage, library)
        ):
            options = {"A weapon": Weapon, "An item that is used up": Item}
            kind = context.ask("What is it?", None, options)
        found.marks = _take_marks(passage.parts, kind)
        if whole is not None:
            data = {"name": name} | whole
        elif _has_passage(kind):
            data = _data(passage, kind, context, complete=True)
            found.described = [one.text for one in passage.described]
        else:
            data = {"name": name} | combatant_data(rest.removeprefix(":"), context)
        found.entry = validated(kind, data, library)
    except Unclear as doubt:
        found.doubt = doubt
    return found


def _take_marks(parts: Parts, kind: type[Entry]) -> dict[str, Any]:
    fitting = ["granted", *["wielded"] * (kind in (Weapon, Gear))]
    fitting += ["noun"] * (parts.mentions("noun") == kind.noun)
    if issubclass(kind, Ability | Gear) and parts.mentions("left") is not None:
        fitting += ["left", *["uses"] * (kind in (Weapon, Gear))]  # a staff's uses are its spell's
    return parts.take_keys(fitting)


def _refuse_unread(passage: Passage) -> None:
    if passage.unread:
        words = Part("unread", text="', '".join(one.text for one in passage.unread[:4]))
        raise Unclear("these words are not understood, and may change what it does", words)


def _data(passage: Passage, kind: type[Entry], context: Context, complete: bool) -> Data:
    """Unless `complete`, a library adds nothing to it."""
    parts = passage.parts
    _refuse_unread(passage)
    if len(parts) > MAX_PARTS:
        raise Unclear(f"it has more than the limit of {MAX_PARTS} phrases")
    own = bool(parts.take_keys(["own"]))
    if levels := parts.take_keys(["level"]):
        cause = f"a {kind.noun} has no level, so its 'Level: {levels['level']}' changes nothing"
        context.remarks.append(cause)
    refuse_doubtful(parts, passage.said, kind, context)
    data = take_count(parts, kind, context)
    data |= take_cast(parts, kind, context)
    heeding = Heeding(passage, kind, context)
    harms = bool(parts.of("damage", "attack"))
    if issubclass(kind, Ability):
        people = heeding.people()
        data |= AbilityReader(parts, kind, context).read(people)
    else:
        data |= traits_data(parts, kind, context)
    parts.finish(kind.noun)
    data = {"name": context.name} | data
    if complete:
        data = completed(data | {"harms": harms}, kind, own, heeding.words, context)
        del data["harms"]
    return heeding.heeded(data)


def _read_nested(kind: type[Entry], name: str, text: str, outer: Context) -> Data:
    """What stands in brackets inside another entry."""
    if outer.depth >= MAX_DEPTH:
        raise Unclear(f"it has entries inside entries past the limit of {MAX_DEPTH}")
    context = replace(outer, name=name, depth=outer.depth + 1)
    if not _has_passage(kind):
        return {"name": name} | combatant_data(text, context)
    passage = read_passage(text)
    passage.unread += passage.described
    return _with_target(kind, _data(passage, kind, context, complete=False), outer.library)


def _with_target(kind: type[Entry], data: Data, library: Library) -> Data:
    """A target that the words did not name is written down only where the model needs it."""
    aim = data.pop("needs_target", None)
    if aim is None or "target" in data or "use" in data:
        return data
    try:
        entry: Any = kind.read(Document(data, "the words"), ReadContext(library))
    except InputError:
        return data | {"target": aim}
    return data if entry.aim == aim else data | {"target": aim}


def validated(kind: type[Entry], data: Data, library: Library) -> Entry:
    try:
        return kind.read(Document(_with_target(kind, data, library), ""), ReadContext(library))
    except InputError as error:
        raise Unclear(str(error).lstrip(": ")) from None


def read_words(text: str, shelf: str, library: Library) -> tuple[ReadLine, ...]:
    """An entry to a line. A line that is indented, or is only details, goes with the last."""
    if shelf == "goals":
        return (_read_goal(text),)
    kinds = KINDS.get(shelf) or (Entry.models["tension", shelf],)
    entries: list[EntryLines] = []
    for line in unmarked(text[:MAX_WORDS]):
        words = without_bullet(line.text)
        if line.struck or not words:
            continue
        above, at, bulleted = entries[-1] if entries else None, line.number, words != line.text
        if above and (line.indent > above.indent or above.goes_on_with(words, at, bulleted, False)):
            above.add(words, at, bulleted)
        else:
            entries.append(EntryLines(at, words, last=at, indent=line.indent, bulleted=bulleted))
    shelf = shelf if shelf in KINDS else ""
    lines = [
        read_entry(one.text, kinds, library).as_line(one.number, one.text, shelf) for one in entries
    ]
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


def _may_hold_a_rule(name: str, rest: str) -> bool:
    """Nothing in a name is played, so `Zap all foes` cannot be one. `Zap All Foes` can."""
    words = name.split()
    later = {word for word in words[1:] if word.islower()}
    if Named(name, rest).is_a_sentence and (len(words) > 5 or has_rule_word(later)):
        return True
    return len(words) > 2 and not later.isdisjoint(CROWDS | FRIENDS | FOES)


def named(text: str, own_names: Collection[str] = ()) -> Named:
    found = split_name(text)
    if found.is_quoted:
        return found
    found = _cut_where_rules_begin(found, own_names)
    return Named("", text) if _has_no_name(found, own_names) else found


def _cut_where_rules_begin(found: Named, own_names: Collection[str]) -> Named:
    """As in `Ice Dart power 5`."""
    words = found.name[:300].split(" ")
    is_long = re.search(r"\d", found.name) or len(words) > 4
    is_a_title = found.rest[:1] == "\n" and not (
        found.is_a_sentence or re.search(r"\d", found.name)
    )
    if is_a_title or not (is_long or _may_hold_a_rule(found.name, found.rest)):
        return found
    for count in range(1, min(len(words), 6)):
        start = len(" ".join(words[:count]))
        has_number = re.search(r"\d", " ".join(words[count : count + 2]))
        may_begin = has_number or not words[count].istitle()
        if may_begin and read_passage(found.name[start:300], own_names).starts_with_rule:
            return Named(found.name[:start], found.name[start:] + found.rest)
    return found


def _has_no_name(found: Named, own_names: Collection[str]) -> bool:
    """In `Takes 25% less damage` and `Allies gain +1 Armor`, the first words are rules too."""
    if not re.match(r" [-+]?\w", found.rest):
        return False
    passage = read_passage((found.name + found.rest)[:300], own_names)
    first = passage.parts[0] if passage.parts else None
    if first is None or not (found.name + found.rest).startswith(first.text):
        return False
    is_cut = first.is_deed and first.voice == "passive" and len(first.text) > len(found.name)
    return is_cut or (first.kind in ("who", "when") and not found.name.istitle())
