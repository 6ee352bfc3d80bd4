"""Effects in the making, and the small steps that abilities, triggers and passives share."""

from dataclasses import dataclass, field
from typing import Any

from ...language.conditions import SUBJECTS, parse_conditions
from ..mechanics.traits import CustomStatus
from ..words import STATUSES
from .binding import helps, is_trait
from .context import Context
from .facts import Fact
from .phrases.conditions import UNSAID
from .vocabulary import STATUSES as STATUS_WORDS
from .vocabulary import STOCK_STATUSES

Data = dict[str, Any]
EACH_TURN = ("turn_start", "turn_end")
_GROUPS_OF = {"foes": "foes", "some foes": "foes", "allies": "allies", "party": "allies"}
_GROUPS_OF |= {"random foe": "random_foe", "random ally": "random_ally", "source": "source"}


def add_trait(data: Data, deed: Fact) -> None:
    """Two numbers for one thing cannot both be meant, so the second stays unused."""
    name, value = deed.value
    held = data.get(name)
    if isinstance(value, dict):
        if any((held or {}).get(key, number) != number for key, number in value.items()):
            deed.why_not = "it gives a second number for the same thing"
            return
        value = (held or {}) | value
    elif isinstance(value, list):
        value = list(dict.fromkeys([*(held or ()), *value]))
    data[name] = value
    deed.use()


def known_statuses(deed: Fact, names: list[str], context: Context) -> list[str]:
    """An encounter is refused for naming a status that it does not have."""
    library = context.library
    unknown = [n for n in names if n in STATUS_WORDS and n not in STATUSES]
    unknown = [n for n in unknown if not library.find(CustomStatus.shelves, n)]
    deed.why_not = f"there is no status called {' or '.join(unknown)}"
    if 0 < len(unknown) < len(names):
        context.guesses.append(f"{deed.why_not}, so that is left out")
    return [name for name in names if name not in unknown]


def condition_text(conditions: list[Fact], unsaid: str, context: Context) -> str:
    text = " and ".join(fact.use() for fact in conditions).replace(UNSAID, unsaid)
    for name in {one.subject for one in parse_conditions(text)} - {None, *SUBJECTS}:
        context.guesses.append(f"it needs somebody called '{name}' in the fight")
    return text


def group_of(deed: Fact, context: Context) -> str | None:
    """The `to` of a deed for several, or for somebody at random."""
    if deed.who in ("others", "some allies"):
        context.guesses.append("what goes to the allies goes to its user as well")
        return "allies"
    return _GROUPS_OF.get(deed.who or "")


def add_effect(effects: list[tuple[Data, Fact]], made: Data, lead: Fact, usual: str) -> None:
    """Statuses that are named together share one roll of their chance. `usual` needs no `to`."""
    made = {key: value for key, value in made.items() if (key, value) != ("to", usual)}
    last, before = effects[-1] if effects else ({}, lead)
    together = "inflict" in last and "inflict" in made and before.clause == lead.clause
    if together and last | {"inflict": None} == made | {"inflict": None}:
        last["inflict"] += made["inflict"]
    else:
        effects.append((made, lead))


@dataclass
class Draft:
    """One effect in the making. Several deeds make one, if they describe a boost or a status."""

    lead: Fact
    to: str
    deeds: list[Fact] = field(default_factory=list)

    @property
    def status(self) -> str | None:
        return self.lead.value["status"] if self.lead.kind == "status" else None

    def takes_in(self, deed: Fact, to: str, listens: bool) -> bool:
        """Whether a lasting deed is part of this draft."""
        if is_trait(deed, "ends_on", "stacks", "group"):
            return bool(self.status or self.deeds) and self.status not in STATUSES
        if deed.kind == "status" or (to != self.to and deed.who not in (None, "it", "target")):
            return False
        if self.status is None:
            alike = (deed.chance, deed.condition) == (self.lead.chance, self.lead.condition)
            timed = deed.turns is None or deed.turns is self.deeds[0].turns if self.deeds else False
            return timed and to == self.to and (alike or listens)
        if self.lead.value.keys() & {"definition", "cited"} or (
            to != self.to and not deed.bracketed
        ):
            return False
        if self.status in STATUSES:
            bleeds = self.status in ("burn", "poison") and listens and not helps(deed)
            return bleeds or (self.status == "stun" and is_trait(deed, "forbids"))
        complete = STOCK_STATUSES.get(self.status, {}).keys() - {"group"}
        return deed.bracketed or not (complete and is_trait(deed, "bonuses"))
