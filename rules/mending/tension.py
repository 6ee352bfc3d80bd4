"""What a line of a Tension sheet may mean: each answer to its question, and the nearest recipes."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from math import log
from typing import Any

from ..files.library import Entry, Library
from ..files.nesting import parts
from ..phrases.grammar import words_of
from ..recipes import Recipe, recipes
from ..sheets import Choice, ReadLine
from ..tension.abilities import Ability, Gear, Item, Skill, Spell, Weapon
from ..tension.mechanics.effects import Infliction
from ..tension.mechanics.statuses import check_status_words
from ..tension.passives import Passive
from ..tension.prose.describing import describe
from ..tension.prose.kinds import KINDS
from ..tension.prose.parts import Data, Unclear
from ..tension.prose.passage import read_passage
from ..tension.prose.reading import Answers, named, read_entry, shortened, validated

MENDED = (Spell, Skill, Passive, Weapon, Gear, Item)
"""What a line may be given as its reading."""
MOST_ANSWERS = 6
MOST_RECIPES = 3
MOST_QUESTIONS = 3
_LEAST_LIKENESS = 3.5
_IDLE = words_of(
    "the and for with that its his her their has have from when each all you your one two while "
    "than into every user owner target~ damage turn~ first second more gain~ get~ deal~ take~"
)
_SAME = {"enemy": "foe", "enemies": "foes", "arcs": "chain", "jumps": "chain", "dies": "down"}
_OWN_KEYS = ("power", "accuracy", "crit", "cost", "uses", "per", "cooldown", "windup", "element")


def choices_for(line: ReadLine, library: Library) -> list[Choice]:
    kinds = KINDS.get(line.shelf) or (Entry.models["tension", line.shelf],)
    choices = list(islice(_answered(line.text, kinds, library, {}), MOST_ANSWERS))
    name, rest, _ = named(line.text)
    if unread := [one.text for one in read_passage(rest).unread]:
        for words in unread:
            rest = rest.replace(words, ".")
        without = f"Without '{shortened(' ... '.join(unread))}'"
        found = _answered(line.text.removesuffix(named(line.text).rest) + rest, kinds, library, {})
        choices += (
            Choice("; ".join(filter(None, (without, label))), entry)
            for label, entry in islice(found, 3)
        )
    for kind in (Passive, Skill) if line.shelf in ("skills", "spells", "passives") else ():
        if kind is not kinds[0] and (entry := read_entry(line.text, (kind,), library).entry):
            choices.append(Choice(f"As a {kind.noun}", entry))
    if not choices or unread:
        choices += islice(_from_recipes(name, line.text, unread, kinds, library), MOST_RECIPES)
    return list({describe(choice.entry): choice for choice in reversed(choices)}.values())[::-1]


def _answered(
    text: str, kinds: tuple[type[Entry], ...], library: Library, answers: Answers
) -> Iterator[Choice]:
    """The entry for each way of answering the questions that the words leave open."""
    found = read_entry(text, kinds, library, answers=answers)
    if found.entry:
        yield Choice("; ".join(answers.values()), found.entry)
    elif (doubt := found.doubt) and len(answers) < MOST_QUESTIONS:
        for option in doubt.options:
            yield from _answered(text, kinds, library, {**answers, (doubt.text, doubt.why): option})


def check_names(entry: Entry, library: Library) -> None:
    """A sheet may be in any encounter, so it cannot count on one to define a status."""
    inflictions = [one for one, _ in parts(entry) if isinstance(one, Infliction)]
    written = [one.name for one in inflictions if not isinstance(one.status, str)]
    for one in inflictions:
        if one.is_custom and not library.find(["statuses"], one.name):
            check_status_words(one, [*written, *library.names("statuses")], (), strict=True)


def _stems(text: str) -> set[str]:
    words: list[str] = re.findall(r"[a-z]{3,}", text.casefold())
    return {_SAME.get(word, word)[:4] for word in words if word not in _IDLE}


@cache
def _indexed() -> list[tuple[Recipe, type[Entry], dict[str, float]]]:
    """Each recipe that is one entry, with a weight for each of its words: the rarer the more."""
    found = []
    for recipe in (one for one in recipes("tension") if one.shelf in KINDS):
        kind = Entry.models["tension", recipe.shelf or ""]
        words = describe(kind.model_validate(recipe.entry))
        found.append((recipe, kind, _stems(f"{recipe.name} {recipe.summary} {words}")))
    counts = Counter(stem for *_, stems in found for stem in stems)
    return [
        (recipe, kind, {stem: log(len(found) / counts[stem]) for stem in stems})
        for recipe, kind, stems in found
    ]


def _from_recipes(
    name: str, text: str, unread: list[str], kinds: tuple[type[Entry], ...], library: Library
) -> Iterator[Choice]:
    stems, is_used = _stems(" ".join([name, *unread]) if unread else text), kinds[0] is not Passive
    scored = [
        (sum(weights[stem] for stem in stems & weights.keys()), recipe, kind)
        for recipe, kind, weights in _indexed()
        if issubclass(kind, Ability) == is_used and Passive in kinds
    ]
    scored.sort(key=lambda one: -one[0])
    for likeness, recipe, _ in scored:
        if likeness >= max(_LEAST_LIKENESS, 0.6 * scored[0][0]):
            with suppress(Unclear):
                data = _filled(recipe.entry or {}, text, is_used) | {"name": name}
                yield Choice(f"Like the recipe '{recipe.name}'", validated(kinds[0], data, library))


def _filled(recipe: Data, text: str, is_used: bool) -> Data:
    """With the player's numbers in place of its own."""
    read = read_passage(named(text).rest).parts
    shapes = {"turns": r"for (\d+) (?:turn|round)", "chance": r"(\d+)% chance"}
    shapes |= {"share": r"(\d+)% (?:of \w+ )?(?:max )?(?:hp|health)"}
    numbers = {
        key: int(found[1])
        for key, shape in shapes.items()
        if (found := re.search(shape, text, re.I))
    }
    data = _with_numbers(recipe, numbers)
    if is_used:
        said = {key: value for key in _OWN_KEYS if (value := read.mentions(key)) is not None}
        for damage in read.of("damage")[:1]:
            said = {"power": damage.value["amount"], "element": damage.value.get("element")} | said
        if not data.keys() & {"power", "with"}:
            said = {key: said[key] for key in said if key not in ("power", "crit", "element")}
        data = {key: data[key] for key in data if key not in _OWN_KEYS[1:]} | said
        if "with" in data and "power" in said:
            del data["with"]
        if data.get("target", "foe") == "foe" and any(part.who == "foes" for part in read):
            data["target"] = "foes"
    return data


def _with_numbers(data: Any, numbers: dict[str, int]) -> Any:
    if isinstance(data, dict):
        return {key: numbers.get(key) or _with_numbers(one, numbers) for key, one in data.items()}
    if isinstance(data, list):
        return [_with_numbers(one, numbers) for one in data]
    if isinstance(data, str) and "share" in numbers:
        return re.sub(r"(?<=hp < )\d+(?=%)", str(numbers["share"]), data)
    return data
