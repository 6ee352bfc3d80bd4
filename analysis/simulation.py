"""Who wins an encounter, how often, and what a change of a rule or of an entry does to that."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..agents.lineup import Lineup
from ..agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ..rules.encounter import Encounter, Side
from ..rules.engine.records import Array, blank
from ..rules.errors import InputError
from ..rules.loading import EncounterLike, as_list, load_encounter
from ..rules.registry import RULESETS
from ..rules.setup import Setup
from .day import Between, as_day, fights_of
from .debrief import WATCHED, Debrief
from .editing.settings import house_rules_set, names_entry, with_settings
from .intervals import Estimate, difference, rate
from .matches import SCORES, Progress, Sample, check_fights, play_matches
from .tallies import Tally, add_tallies
from .thresholds import NEGLIGIBLE
from .workers import open_workers

MAX_FIGHTS = 10**10
MAX_VARIANTS = 50
_BLOCK = 250_000  # fights whose outcomes are held at once
_NOT_IN_A_MIRROR = {"name", "description", "aliases", "persona", "tactics"}


@dataclass(frozen=True)
class Stage:
    """One encounter of a run. In a day, only the parties that won so far fight it."""

    name: str
    fights: int
    party_wins: int
    mean_rounds: float
    down: dict[str, float]
    """By name, the share of these fights that the combatant ended down."""
    hp_left: dict[str, float]
    debrief: Debrief


@dataclass(frozen=True)
class Simulation:
    """For a day, a fight is the whole day: the party wins by winning every encounter."""

    fights: int
    party_wins: int
    enemy_wins: int
    draws: int
    mean_rounds: float
    stages: tuple[Stage, ...]
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    """Those that `vary` set."""
    entries: Mapping[str, Any] = field(default_factory=dict)
    """The numbers of entries that `vary` set."""
    change: Estimate | None = None
    """From `vary`: the party's score less its score under the first value, on the same dice."""
    notes: tuple[str, ...] = ()
    """From `vary`: why the change may be larger than it looks."""
    play: Mapping[Side, str] = field(default_factory=dict)
    """Where the sides adapted, what each found best."""
    not_simulated: tuple[str, ...] = ()

    def score(self, side: Side = "party") -> Estimate:
        """Wins plus half the draws, over fights, with a 95% interval."""
        wins = self.party_wins if side == "party" else self.enemy_wins
        return rate(wins + self.draws / 2, self.fights)

    def as_json(self) -> dict[str, Any]:
        counts = ("fights", "party_wins", "enemy_wins", "draws", "mean_rounds")
        data = {name: getattr(self, name) for name in counts}
        data |= {"party_score": self.score().value, "interval": self.score().interval}
        given = {name: getattr(self, name) for name in ("house_rules", "entries", "play")}
        data |= {name: dict(value) for name, value in given.items() if value}
        if self.change:
            data |= {"change": self.change.value, "change_interval": self.change.interval}
            data["notes"] = list(self.notes)
        data["not_simulated"] = list(self.not_simulated)
        return data | {"encounters": [asdict(stage) for stage in self.stages]}


def simulate(
    encounter: EncounterLike | Sequence[EncounterLike],
    party: AgentLike = DEFAULT_AGENT,
    enemies: AgentLike = DEFAULT_AGENT,
    *,
    fights: int = 10_000,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    between: str | Sequence[str] = (),
    rest_after: Collection[int] = (),
    progress: Progress | None = None,
) -> Simulation:
    """Fight an encounter many times. A list of encounters is one adventuring day."""
    options = {"fights": fights, "seed": seed, "workers": workers, "cluster": cluster}
    options |= {"between": between, "rest_after": rest_after}
    return vary(encounter, [{}], party, enemies, progress=progress, **options)[0]


def vary(
    encounter: EncounterLike | Sequence[EncounterLike],
    variants: Sequence[Mapping[str, Any]],
    party: AgentLike = DEFAULT_AGENT,
    enemies: AgentLike = DEFAULT_AGENT,
    *,
    fights: int = 10_000,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    between: str | Sequence[str] = (),
    rest_after: Collection[int] = (),
    adapt: bool = False,
    progress: Progress | None = None,
) -> list[Simulation]:
    """Simulate under each set of changes, on the same dice, and compare with the first.

    With `adapt`, both sides look for their best play in each variant, and take no agents.
    """
    check_fights(fights, MAX_FIGHTS)
    if not 1 <= len(variants) <= MAX_VARIANTS:
        raise InputError(f"from 1 to {MAX_VARIANTS} sets of house rules can be compared")
    loaded = [load_encounter(one) for one in as_list(encounter)]
    days = [as_day(with_settings(loaded, settings)) for settings in variants]
    breaks = Between.read(between, rest_after, len(loaded))
    if adapt and (len(loaded) > 1 or (party, enemies) != (DEFAULT_AGENT, DEFAULT_AGENT)):
        raise InputError("the sides adapt in one encounter, and find their own play: name no agent")
    players = make_player(party), make_player(enemies)
    # A study of each variant would add its own luck to the change.
    first = [Setup(one) for one in days[0] if len(days) > 1]
    matches = [breaks.lineups(day, *players, first) for day in days]
    plays: Sequence[Mapping[Side, str]] = [{}] * len(days)
    with open_workers(workers, cluster) as pool:
        if adapt:
            from .solver.adapting import Adapted

            adapted = Adapted([day[0] for day in days], seed, pool, progress)
            tallies, pairs = _fight(adapted.play, matches, fights)
            plays = adapted.in_words()
        else:
            tallies, pairs = _fight(
                lambda numbers: play_matches(matches, seed, numbers, pool, progress, WATCHED),
                matches,
                fights,
            )
    gaps = np.subtract.outer(SCORES["party"], SCORES["party"])
    changes = [None, *(difference(gaps, counts) for counts in pairs[1:])]
    return [
        Simulation(
            fights,
            *(int(count) for count in pairs[at].sum(axis=1)),
            mean_rounds=int(tallies[at]["rounds"].sum()) / fights,
            stages=tuple(_stage(*stage) for stage in fights_of(matches[at], tallies[at])),
            house_rules=house_rules_set(settings, days[at][0]),
            entries={key: value for key, value in settings.items() if names_entry(key)},
            change=change,
            notes=_notes(days[0], days[at], change, adapt) if change else (),
            play=plays[at],
            not_simulated=not_simulated(days[at]),
        )
        for at, (settings, change) in enumerate(zip(variants, changes, strict=True))
    ]


def not_simulated(encounters: Sequence[Encounter[Any]]) -> tuple[str, ...]:
    """What the combatants' sheets say that plays no part in these fights."""
    notes = (note for one in encounters for note in RULESETS[one.ruleset].not_simulated(one))
    return tuple(dict.fromkeys(notes))


def _fight(
    play: Callable[[range], Sequence[Sample]], matches: Sequence[Sequence[Lineup]], fights: int
) -> tuple[list[Array], NDArray[np.int64]]:
    """Each variant's tallies, and its count of fights by its outcome and the first variant's."""
    tallies = [blank(Tally, len(stages)) for stages in matches]
    pairs = np.zeros((len(matches), 3, 3), np.int64)
    for start in range(0, fights, _BLOCK):
        results = play(range(start, min(start + _BLOCK, fights)))
        for at, result in enumerate(results):
            add_tallies(tallies[at], result.tallies)
            paired = 3 * result.outcomes + results[0].outcomes
            pairs[at] += np.bincount(paired, minlength=9).reshape(3, 3)
    return tallies, pairs


def _notes(
    first: Sequence[Encounter[Any]], day: Sequence[Encounter[Any]], change: Estimate, adapt: bool
) -> tuple[str, ...]:
    notes = []
    if all(map(_is_mirror, (*first, *day))):
        notes.append(
            "The sides are alike, so the change helps both, and the score may hide it. Read the "
            "rounds and draws, or change an entry on one side, as in party.NAME.power."
        )
    if not adapt and abs(change.value) < NEGLIGIBLE:
        notes.append(
            "Both sides played as before, which may hide the change: they may not use what has "
            "changed. Add --adapt to let them look for new play."
        )
    return tuple(notes)


def _is_mirror(encounter: Encounter[Any]) -> bool:
    party, enemies = (
        sorted(one.model_dump_json(exclude=_NOT_IN_A_MIRROR) for one in side)
        for side in (encounter.party, encounter.enemies)
    )
    return party == enemies


def _stage(lineup: Lineup, tally: Array) -> Stage:
    fights = int(tally["outcomes"].sum())
    named = [(at, one.name) for at, one in enumerate(lineup.setup.members) if not one.summoner]

    def each(count: str) -> dict[str, float]:
        return {name: int(tally["units"][count][at]) / max(fights, 1) for at, name in named}

    name, wins = lineup.setup.encounter.name, int(tally["outcomes"][0])
    rounds = int(tally["rounds"]) / max(fights, 1)
    return Stage(
        name, fights, wins, rounds, each("downs"), each("hp_left"), Debrief.of(lineup.setup, tally)
    )
