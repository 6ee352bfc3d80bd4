"""What a phrase says, and what is needed to tell whether it has been used."""

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    "key",  # keys of the entry itself, such as power or cost
    "aim",  # whom an ability is used on
    "mention",  # somebody who is named, and may be the subject of what follows
    "object",  # somebody after `to` or `on`, whom what came before is for
    "effect",  # a verb and its value
    "damage",  # an amount, which is a power or a `hurt` by where it stands
    "trait",  # what holds for as long as a passive or a status does
    "status",  # a status by name
    "turns",  # how long something lasts; None for the whole fight
    "chance",
    "when",  # the keys of a trigger's event
    "if",
    "requires",  # a condition for using it at all
    "timing",  # the list of an ability that effects go to
    "nothing",  # understood, and true without any key
]


@dataclass(eq=False)
class Fact:
    kind: Kind
    value: Any = None
    who: str | None = None
    """A value of the rule `who`, where the phrase itself names somebody."""
    guess: str = ""
    """A warning, where the phrase could mean something else as well."""
    receives: bool = False
    """Whether it happens to the sentence's subject, as in `takes 3 damage`."""
    weak: bool = False
    """Whether the words are flavour if they stand among unknown ones, as in `a burning coal`."""

    start: int = 0
    end: int = 0
    """Places in the text."""
    clause: int = 0
    statement: int = 0
    words: tuple[str, ...] = ("",)
    """Its words in lower case, without the likes of `the`."""
    inferred: bool = False
    """Whether `who` was taken from the words around it."""
    bracketed: bool = False
    used: bool = False
    why_not: str = ""
    """Why it could not be used, with a wording that would work."""

    when: "Fact | None" = None
    condition: "Fact | None" = None
    chance: "Fact | None" = None
    turns: "Fact | None" = None
    timing: "Fact | None" = None

    @property
    def opening(self) -> str:
        return self.words[0]

    @property
    def acts(self) -> bool:
        return self.kind in ("effect", "damage", "trait", "status")

    def use(self, *qualifiers: "Fact | None") -> Any:
        """Gives its value, and marks it and those qualifiers as simulated."""
        for fact in filter(None, (self, *qualifiers)):
            fact.used = True
        return self.value


def key(guess: str = "", **values: Any) -> Fact:
    return Fact("key", values, guess=guess)


def effect(verb: str, value: Any = True, who: str | None = None, **more: Any) -> Fact:
    return Fact("effect", (verb, value), who, **more)


def trait(
    name: str, value: Any, who: str | None = None, guess: str = "", receives: bool = True
) -> Fact:
    return Fact("trait", (name, value), who, guess, receives)
