"""Changes an encounter's enemies until the party wins as often as the GM wants."""

import os
import re
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from ...agents.lineup import Lineup
from ...agents.personas import Auto
from ...agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ...rules.encounter import Encounter
from ...rules.engine.words import PARTY
from ...rules.errors import InputError
from ...rules.files.disk import check_writable, read_text, write_all
from ...rules.files.document import as_yaml, parse_document
from ...rules.files.names import is_yaml
from ...rules.loading import (
    ContentWarning,
    EncounterLike,
    as_list,
    find_encounter,
    load_encounter,
    read_encounter,
)
from ...rules.setup import Setup
from ..day import Between, as_day
from ..editing.settings import house_rules_set, with_settings
from ..intervals import Estimate
from ..matches import SEARCH_DICE, Progress, check_fights, play_matches
from ..workers import open_workers
from .changes import CHANGEABLE, AllowedChanges, Plan, read_aspects
from .measuring import FIGHTS, MAX_FIGHTS, Measurement, party_play, party_plays
from .results import Balance
from .rewriting import Rewrite, noted
from .search import EXACT, ROUGH, PlanSearch
from .shortfall import why_not

USUAL_FIGHTS = 30_000
"""About how many a search takes."""
_QUICK_FIGHTS, _BRIEF_FIGHTS = 1_000, 2_000
_LEAST_FIGHTS = 5_000  # behind a claim that the target is met


@dataclass(frozen=True)
class Tuning:
    """Where the target was not reached, the encounter is the nearest that was found."""

    target: float
    play: str
    reached: bool
    reason: str
    """Why it was not."""
    changes: tuple[str, ...]
    encounters: tuple[Encounter[Any], ...]
    win_before: Estimate
    """As written, from the first fights of `before`."""
    after: Balance
    """Measured on dice that the search never used."""
    tried: int
    _rewrites: tuple[Rewrite, ...] = field(repr=False, compare=False)
    _as_written: Callable[[], Balance] = field(repr=False, compare=False)

    @cached_property
    def before(self) -> Balance:
        """It is fought when first asked for, since that takes as long as all the rest."""
        return self._as_written() if self.changes else self.after

    @property
    def encounter(self) -> Encounter[Any]:
        """Of a day, the first."""
        return self.encounters[0]

    @property
    def win(self) -> Estimate:
        return self.after.plays[self.play].win

    def as_json(self) -> dict[str, Any]:
        plain = ("target", "play", "reached", "reason", "changes", "tried")
        figures = {"win": self.win.value, "interval": self.win.interval}
        data = {name: getattr(self, name) for name in plain} | figures
        return data | {"party": self.after.plays[self.play].agent, "after": self.after.as_json()}

    def save(self, path: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]) -> None:
        """Write a new file, or for a day a list of them. One that exists is never replaced."""
        if not self.reached:
            raise InputError(f"the target was not reached, so nothing is saved. {self.reason}")
        paths = [Path(one) for one in as_list(path)]
        check_new_files(paths, len(self.encounters))
        agents = f"--party {self.after.plays[self.play].agent} --enemies {self.after.enemies}"
        won = f"{self.win.value:.0%}{' of days' * (len(paths) > 1)}"
        notes = [f"the party wins {won} with {self.play} play ({agents}).", *self.changes]
        files = zip(paths, self._rewrites, self.encounters, strict=True)
        write_all({path: _text(path, rewrite, tuned, notes) for path, rewrite, tuned in files})


def _text(path: Path, rewrite: Rewrite, tuned: Encounter[Any], notes: Sequence[str]) -> str:
    """Sheets and libraries can have been edited since; the file must be what was measured."""
    with suppress(InputError, OSError):
        text = rewrite.text_in(path.parent, notes)
        path.parent.mkdir(parents=True, exist_ok=True)  # `..` leads out only of one that exists
        with warnings.catch_warnings(action="ignore", category=ContentWarning):
            read = read_encounter(parse_document(text, str(path)), path.parent)
        if read.as_data() == tuned.as_data():
            return text
    return noted(as_yaml(tuned.as_data()), notes)


def tune(
    encounter: EncounterLike | Sequence[EncounterLike],
    target: float | str,
    *,
    change: str | Sequence[str] = CHANGEABLE,
    keep: Collection[str] = (),
    party: AgentLike = "average",
    enemies: AgentLike = DEFAULT_AGENT,
    house_rules: Mapping[str, Any] | None = None,
    fights: int = FIGHTS,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    between: str | Sequence[str] = (),
    rest_after: Collection[int] = (),
    progress: Progress | None = None,
    quick: bool = False,
) -> Tuning:
    """Find the smallest change that brings the party's chance of a win to `target`.

    `change` names the aspects that may move, `keep` the enemies to leave alone, and `party` one of
    PLAYS or any agent. For a list of encounters, the target is that of winning the whole day.

    `quick` comes within 7 points instead of 3, and measures only the play that it tunes for.
    """
    target, aspects = read_target(target), read_aspects(change)
    check_fights(fights, MAX_FIGHTS)
    fights = _QUICK_FIGHTS if quick else max(fights, _LEAST_FIGHTS)
    sources, settings = as_list(encounter), house_rules or {}
    loaded = with_settings([load_encounter(one) for one in sources], settings)
    written = [_as_written(one) for one in sources]
    breaks = Between.read(between, rest_after, len(loaded))
    (play, player), foes = party_play(party), make_player(enemies)
    heeded = [aspect for aspect in CHANGEABLE if aspect != "dial" or isinstance(foes, Auto)]
    if not (aspects := [aspect for aspect in aspects if aspect in heeded]):
        raise InputError(f"the agent {foes.name} ignores the enemies' dials; only auto heeds them")
    changes = AllowedChanges(loaded, aspects, [keep] if isinstance(keep, str) else keep)
    plays = ({} if quick else party_plays()) | {play: player}

    @cache
    def setups(plan: Plan) -> list[Setup]:
        return [Setup(one) for one in as_day(changes.applied(plan))]

    @lru_cache(maxsize=64)
    def lineups(plan: Plan, studied: Plan) -> list[Lineup] | None:
        try:
            day = as_day(changes.applied(plan))
            return breaks.lineups(day, player, foes, () if plan == studied else setups(studied))
        except InputError:
            return None

    with open_workers(workers, cluster) as pool:

        def wins(plans: Sequence[Plan], numbers: range, studied: Plan) -> list[int | None]:
            days = [lineups(plan, studied) for plan in plans]
            unseen = range(SEARCH_DICE + numbers.start, SEARCH_DICE + numbers.stop)
            results = iter(play_matches(list(filter(None, days)), seed, unseen, pool, progress))
            return [int(np.sum(next(results).outcomes == PARTY)) if one else None for one in days]

        search = PlanSearch(changes, target, wins, ROUGH if quick else EXACT)
        found = search.run()
        plan = (found or search.closest()).plan
        tuned = changes.applied(plan)
        measurement = Measurement(tuned, breaks, plays, foes, seed)
        for times in (1, 2, 4):  # the luck of one run must not overturn what the search settled
            before = after = measurement.play_to(times * fights, pool, progress)
            win = after.plays[play].win
            beyond = abs(win.value - target) - search.tolerance
            if found is None or not 0 < beyond < win.high - win.low:
                break
        if plan != changes.none:
            brief = Measurement(loaded, breaks, {play: player}, foes, seed)
            before = brief.play_to(min(fights, _BRIEF_FIGHTS), pool, progress)
    reached = found is not None and beyond <= 0
    held = [aspect for aspect in heeded if aspect not in aspects]
    reason = "" if reached else why_not(search, after.plays[play], held, bool(keep))
    rules = house_rules_set(settings, loaded[0])
    rewrites = tuple(
        Rewrite(text, folder, loaded[at], changes.groups(plan, at), rules)
        for at, (text, folder) in enumerate(written)
    )
    whole = partial(_measured, (loaded, breaks, plays, foes, seed), fights, workers, cluster)
    verdict = target, play, reached, reason, tuple(changes.in_words(plan)), tuple(tuned)
    return Tuning(*verdict, before.plays[play].win, after, len(search.tried), rewrites, whole)


def _measured(
    what: tuple[Any, ...], fights: int, workers: int | None, cluster: str | None
) -> Balance:
    with open_workers(workers, cluster) as pool:
        return Measurement(*what).play_to(fights, pool)


def read_target(written: float | str) -> float:
    """0.75, or `75%`. A bare 75 can mean nothing else, so it is read too."""
    match = re.fullmatch(r"(\d+[.,]?\d*|[.,]\d+) *(%?)", str(written).strip())
    number = float(match[1].replace(",", ".")) if match else -1
    share = number / 100 if match and (match[2] or number >= 2) else number
    if not 0 <= share <= 1:
        raise InputError(f"the target is a chance of a win, such as 0.75 or 75%, not '{written}'")
    return share


def check_new_files(paths: Sequence[Path], encounters: int) -> None:
    if len({path.resolve() for path in paths}) != encounters or len(paths) != encounters:
        raise InputError(f"name a new file for each encounter: {encounters}, all different")
    for path in paths:
        if not is_yaml(path.suffix):
            raise InputError(f"{path}: an encounter file's name must end in .yaml")
        if os.path.lexists(path):
            raise InputError(f"{path} exists already, and is left as it is; choose a new name")
        check_writable(path)


def _as_written(encounter: EncounterLike) -> tuple[str, Path]:
    if isinstance(encounter, str | os.PathLike):
        path = find_encounter(encounter)
        return read_text(path), path.parent
    return as_yaml(load_encounter(encounter).as_data()), Path()
