"""Several encounters in a row, fought by one party, with what the GM allows between them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..agents.lineup import Lineup
from ..agents.player import Player
from ..agents.value.studies import start_from
from ..rules.encounter import Encounter
from ..rules.engine.bits import bit
from ..rules.engine.records import Array
from ..rules.engine.words import HOLD
from ..rules.errors import InputError, suggest
from ..rules.files.names import slug
from ..rules.limits import MAX_COMBATANTS
from ..rules.setup import Setup
from ..rules.wording import listed
from .editing.settings import reread
from .editing.tree import Data, with_value
from .knowledge import knowledge_of
from .playing import Break
from .solver.strategies import ATTACK, ScriptRule, Strategy, StrategyPlayer, command, role_of
from .story import is_asked_about
from .wording import words_in

MAX_ENCOUNTERS = 20
ALLOWANCES = {
    "heal": "heals with its spells and skills",
    "items": "uses its potions and cures",
    "revive": "revives the fallen",
    "rest": "rests",
}
_WORTH_SPENDING = 60  # percent of max HP, below which a heal that runs out is used
_TURNS = 20  # of free healing, then of healing that runs out, then of items


@dataclass(frozen=True)
class Between:
    """What the party may do between the fights of a day."""

    allowed: frozenset[str] = frozenset()
    rest_after: frozenset[int] = frozenset()
    """The fights, counted from 1, after which it rests."""

    @classmethod
    def read(
        cls, between: str | Sequence[str], rest_after: Collection[int], fights: int
    ) -> "Between":
        words = words_in(between)
        known = {word.removesuffix("s"): word for word in ALLOWANCES}
        for word in words:
            if word.removesuffix("s") not in known:
                raise InputError(f"cannot '{word}' between fights. {suggest(word, ALLOWANCES)}")
        if (words or rest_after) and fights == 1:
            raise InputError("one encounter has no time between fights; name several for a day")
        if wrong := [number for number in rest_after if not 1 <= number < fights]:
            raise InputError(f"a rest comes after fight 1 to {fights - 1}, not after {wrong[0]}")
        allowed = frozenset(known[word.removesuffix("s")] for word in words)
        rests = range(1, fights) if "rest" in allowed else rest_after
        return cls(allowed - {"rest"}, frozenset(rests))

    @property
    def in_words(self) -> str:
        does = [words for word, words in ALLOWANCES.items() if word in self.allowed]
        if self.rest_after:
            does.append(f"rests after fight {listed(map(str, sorted(self.rest_after)))}")
        return f"Between fights the party {listed(does or ['neither heals nor rests'])}."

    @property
    def flags(self) -> list[str]:
        """The words of a command that allow the same."""
        flags = ["--between", ",".join(sorted(self.allowed))] if self.allowed else []
        return flags + [
            word for at in sorted(self.rest_after) for word in ("--rest-after", str(at))
        ]

    def lineups(
        self, day: Sequence[Encounter[Any]], party: Player, foes: Player, near: Sequence[Setup] = ()
    ) -> list[Lineup]:
        """The day's fights and breaks. Given a `near` day, agents play on what they know of it."""
        stages: list[Lineup] = []
        for number, encounter in enumerate(day, start=1):
            setup = Setup(encounter)
            if near:
                start_from(setup, near[number - 1])
            stages.append(Lineup.of_sides(setup, party, foes))
            if number < len(day) and (self.allowed or number in self.rest_after):
                stages.append(_Recovery(day[0], self.allowed, number in self.rest_after))
        return stages


def fights_of(stages: Sequence[Lineup], tallies: Array) -> list[tuple[Lineup, Array]]:
    """The stages that are fights, each with its tally."""
    return [pair for pair in zip(stages, tallies, strict=True) if not isinstance(pair[0], Break)]


def as_day(encounters: Sequence[Encounter[Any]]) -> list[Encounter[Any]]:
    """The encounters, each with the party of the first in place of its own."""
    if not 1 <= len(encounters) <= MAX_ENCOUNTERS:
        raise InputError(f"a day has from 1 to {MAX_ENCOUNTERS} encounters")
    first, *later = encounters
    for encounter in later:
        if encounter.ruleset != first.ruleset:
            cause = (
                f"{first.name} is for {first.ruleset} and {encounter.name} for {encounter.ruleset}"
            )
            raise InputError(f"a day is played under one ruleset, but {cause}")
    return [first, *(_with_party_of(first, encounter) for encounter in later)]


def _with_party_of(first: Encounter[Any], encounter: Encounter[Any]) -> Encounter[Any]:
    """One of its own party stays if a condition names it, as a merchant who must be escorted."""
    left_behind = dict(knowledge_of(first.ruleset).left_behind)
    party = [entry.model_copy(update=left_behind) for entry in first.party]
    data = encounter.as_data() | {"party": []}
    present = {slug(entry.name) for entry in party}
    guests = [one for one in encounter.party if slug(one.name) not in present]
    guests = [one for one in guests if is_asked_about(one, data)]
    changes: dict[str, Any] = {"party": (*party, *guests)}
    if statuses := getattr(first, "statuses", ()):
        own = getattr(encounter, "statuses", ())
        changes["statuses"] = tuple({slug(one.name): one for one in (*statuses, *own)}.values())
    joined = encounter.model_copy(update=changes)
    if len(joined.roster()) > MAX_COMBATANTS:
        cause = f"more than the limit of {MAX_COMBATANTS} combatants, with summons"
        raise InputError(f"{encounter.name}: the day's party makes it {cause}")
    return joined


class _Recovery(Break):
    """The engine plays the healing, in a fight against a foe who does nothing."""

    def __init__(self, first: Encounter[Any], allowed: Collection[str], rests: bool) -> None:
        self.rests, encounter = rests, _idle_fight(first)
        setup, rules, banned = Setup(encounter), [], {}
        for who, moves in enumerate(setup.moves):
            own = dict(_remedies(setup, who, allowed)) if who in setup.places("party") else {}
            rules += [rule for some in own.values() for rule in some]
            banned[who] = sum(bit(move) for move in moves if move not in own and move != HOLD)
        player = StrategyPlayer(Strategy(ATTACK, tuple(dict.fromkeys(rules))))
        super().__init__(Setup(encounter, banned=banned), [player] * len(setup.members))

    def recover(self, ends: Array) -> None:
        if self.rests:
            knowledge_of(self.setup.encounter.ruleset).rest(ends, self.setup)


def _idle_fight(first: Encounter[Any]) -> Encounter[Any]:
    """The party alone, without its tactics or the triggers that answer the passing of turns."""
    knowledge, written = knowledge_of(first.ruleset), first.as_data()
    dropped = {*knowledge.left_behind, "tactics", "persona"}
    party = [{key: one[key] for key in one if key not in dropped} for one in written["party"]]
    data: Data = {key: written[key] for key in ("ruleset", "statuses") if key in written}
    data |= {"name": "Between fights", "party": _without_triggers(party), "enemies": party[:1]}
    data["house_rules"] = written.get("house_rules", {})
    harmless_fight = knowledge.harmless_fight(first)
    data |= harmless_fight or {}
    rounds = 3 * _TURNS if harmless_fight else 1
    return reread(first, with_value(data, ("house_rules", "max_rounds"), rounds))


def _without_triggers(data: Any) -> Any:
    if isinstance(data, list):
        return [_without_triggers(one) for one in data]
    if not isinstance(data, dict) or "turns" in data:  # a status that heals over time keeps its own
        return data
    return {key: _without_triggers(one) for key, one in data.items() if key != "triggers"}


def _remedies(
    setup: Setup, who: int, allowed: Collection[str]
) -> Iterator[tuple[int, list[ScriptRule]]]:
    """The moves that it may use, with their rules. What is free is used first, and items last."""
    knowledge, role = knowledge_of(setup.encounter.ruleset), role_of(setup, who)
    for move, (kind, name, aimed) in setup.moves[who].items():
        ability = knowledge.ability_of(setup, who, move)
        remedy = knowledge.remedy(ability) if ability else None
        needs = "revive" if remedy == "revive" else "items" if kind == "item" else "heal"
        if remedy is None or needs not in allowed:
            continue
        costs = kind != "equipment" and getattr(ability, "cost", 0)
        free = not costs and getattr(ability, "uses", None) is None
        wait = f"round > {0 if free else 2 * _TURNS if kind == 'item' else _TURNS}"
        do, below = command(kind, name), 100 if free else _WORTH_SPENDING
        if remedy != "heal":
            yield move, [ScriptRule(do, "round > 0" if remedy == "revive" else wait, None, role)]
            continue
        whose = ["target"] if aimed else ["self", *["ally"] * (ability.aim == "allies")]
        target = "weakest ally" if aimed else None
        yield (
            move,
            [ScriptRule(do, f"{wait} and {one}.hp < {below}%", target, role) for one in whose],
        )
