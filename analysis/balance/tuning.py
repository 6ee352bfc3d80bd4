"""Changes an encounter's enemies until the party wins as often as the GM wants."""

import os
import re
import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ...agents.lineup import Lineup
from ...agents.personas import Auto
from ...agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ...rules.encounter import Encounter
from ...rules.engine.words import PARTY
from ...rules.errors import InputError
from ...rules.files.disk import check_writable, read_text, write_whole
from ...rules.files.document import as_yaml, parse_document
from ...rules.files.names import as_key, is_yaml
from ...rules.loading import (
    ContentWarning,
    EncounterLike,
    find_encounter,
    load_encounter,
    read_encounter,
)
from ...rules.setup import Setup
from ..intervals import Estimate
from ..matches import Progress, check_fights, play_matches
from ..workers import open_workers
from .changes import LEVERS, Changes, Plan, read_levers
from .measuring import FIGHTS, MAX_FIGHTS, Trial, party_play, party_plays
from .results import Balance
from .rewriting import Draft, noted
from .search import TOLERANCE, Search
from .shortfall import why_not

_FIRST_FIGHT = 2**40  # of the search, so that no reported figure shares its dice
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
    encounter: Encounter[Any]
    before: Balance
    after: Balance
    """Measured on dice that the search never used."""
    tried: int
    _draft: Draft = field(repr=False, compare=False)

    @property
    def win(self) -> Estimate:
        return self.after.plays[self.play].win

    def as_json(self) -> dict[str, Any]:
        plain = ("target", "play", "reached", "reason", "changes", "tried")
        figures = {"win": self.win.value, "interval": self.win.interval}
        data = {name: getattr(self, name) for name in plain} | figures
        return data | {"party": self.after.plays[self.play].agent, "after": self.after.as_json()}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a new encounter file. One that exists is never replaced."""
        path, draft = Path(path), self._draft
        if not self.reached:
            raise InputError(f"the target was not reached, so nothing is saved. {self.reason}")
        check_new_file(path)
        agents = f"--party {self.after.plays[self.play].agent} --enemies {self.after.enemies}"
        notes = [f"the party wins {self.win.value:.0%} with {self.play} play ({agents})."]
        notes += self.changes
        texts = (text for text in draft.texts(path.parent, notes) if self._reads_back(text, path))
        # Sheets and libraries can have been edited since; the file must be what was measured.
        write_whole(path, next(texts, None) or noted(as_yaml(self.encounter.as_data()), notes))

    def _reads_back(self, text: str, path: Path) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)  # `..` leads out only of one that exists
            with warnings.catch_warnings(action="ignore", category=ContentWarning):
                read = read_encounter(parse_document(text, str(path)), path.parent)
        except (InputError, OSError):
            return False
        return read.as_data() == self.encounter.as_data()


def tune(
    encounter: EncounterLike,
    target: float | str,
    *,
    change: str | Sequence[str] = LEVERS,
    keep: Collection[str] = (),
    party: AgentLike = "average",
    enemies: AgentLike = DEFAULT_AGENT,
    house_rules: Mapping[str, Any] | None = None,
    fights: int = FIGHTS,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Find the smallest change that brings the party's chance of a win to `target`.

    `change` names the levers that may move, `keep` the enemies to leave alone, and `party` one of
    PLAYS or any agent.
    """
    target, levers = read_target(target), read_levers(change)
    check_fights(fights, MAX_FIGHTS)
    fights = max(fights, _LEAST_FIGHTS)
    loaded = load_encounter(encounter, house_rules)
    text, folder = _as_written(encounter)
    (play, player), foes = party_play(party), make_player(enemies)
    heeded = [lever for lever in LEVERS if lever != "dial" or isinstance(foes, Auto)]
    if not (levers := [lever for lever in levers if lever in heeded]):
        raise InputError(f"the agent {foes.name} ignores the enemies' dials; only auto heeds them")
    changes = Changes(loaded, levers, [keep] if isinstance(keep, str) else keep)
    plays = party_plays() | {play: player}

    @lru_cache(maxsize=256)
    def lineup(plan: Plan) -> Lineup | None:
        try:
            return Lineup.of_sides(Setup(changes.applied(plan)), player, foes)
        except InputError:
            return None

    with open_workers(workers, cluster) as pool:

        def wins(plans: Sequence[Plan], numbers: range) -> list[int | None]:
            lineups = list(map(lineup, plans))
            unseen = range(_FIRST_FIGHT + numbers.start, _FIRST_FIGHT + numbers.stop)
            results = iter(play_matches(list(filter(None, lineups)), seed, unseen, pool, progress))
            return [one and int(np.sum(next(results).outcomes == PARTY)) for one in lineups]

        before = Trial(loaded, plays, foes, seed).play_to(fights, pool, progress)
        search = Search(changes, target, wins)
        found = search.run()
        plan = (found or search.closest()).plan
        tuned, after = changes.applied(plan), before
        if plan != changes.none:
            after = Trial(tuned, plays, foes, seed).play_to(fights, pool, progress)
    reached = found is not None and abs(after.plays[play].win.value - target) <= TOLERANCE
    held = [lever for lever in heeded if lever not in levers]
    reason = "" if reached else why_not(search, after.plays[play], held, bool(keep))
    rules = {key: getattr(loaded.house_rules, key) for key in map(as_key, house_rules or ())}
    draft = Draft(text, folder, loaded, changes.lines(plan), rules)
    said, tried = tuple(changes.in_words(plan)), len(search.tried)
    return Tuning(target, play, reached, reason, said, tuned, before, after, tried, draft)


def read_target(written: float | str) -> float:
    """0.75, or `75%`. A bare 75 can mean nothing else, so it is read too."""
    match = re.fullmatch(r"(\d+[.,]?\d*|[.,]\d+) *(%?)", str(written).strip())
    number = float(match[1].replace(",", ".")) if match else -1
    share = number / 100 if match and (match[2] or number >= 2) else number
    if not 0 <= share <= 1:
        raise InputError(f"the target is a chance of a win, such as 0.75 or 75%, not '{written}'")
    return share


def check_new_file(path: Path) -> None:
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
