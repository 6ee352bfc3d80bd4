"""Compiling the engine in the background, while the pages are already in use."""

import gc
import logging
import threading
from collections.abc import Callable, Iterator
from typing import Any

from ..rules.encounter import Encounter
from ..rules.fight import Fight
from ..rules.loading import load_encounter
from ..rules.registry import RULESETS
from .agent_catalog import AgentCatalog
from .campaign.builder.vocabulary import vocabulary
from .campaign.encounters.difficulty import difficulty
from .campaign.overview import bundled
from .live import advice

Step = Callable[[Encounter[Any], AgentCatalog], Any]


def _rules(encounter: Encounter[Any], _: AgentCatalog) -> None:
    fight = Fight.from_json(Fight(encounter, endless=True).to_json())
    fight.refusals()
    fight.apply(fight.actions()[0])


STEPS: tuple[tuple[str, Step], ...] = (
    ("the rules", _rules),
    ("the trial fights", lambda encounter, _: difficulty(encounter)),
    ("the monsters' play", advice.warm_up),
)


class WarmUp:
    """Until `start`, every ruleset counts as ready, and compiles when it is first used."""

    def __init__(self) -> None:
        self._done: dict[str, int] = {}
        """The steps that are finished, for each ruleset that has some left."""
        self._wanted = ""

    def start(self, agents: AgentCatalog) -> threading.Thread:
        # Models are built when first used, which two threads must not do at once.
        for ruleset in RULESETS:
            vocabulary(ruleset)
        samples, self._done = dict(_samples()), dict.fromkeys(RULESETS, 0)
        thread = threading.Thread(target=self._run, args=[samples, agents], daemon=True)
        thread.start()
        return thread

    def progress(self, ruleset: str) -> dict[str, Any]:
        """The ruleset that is asked about goes next."""
        self._wanted = ruleset
        if (done := self._done.get(ruleset)) is None:
            return {"ready": True}
        return {"ready": False, "step": done + 1, "steps": len(STEPS), "doing": STEPS[done][0]}

    def _run(self, samples: dict[str, Encounter[Any]], agents: AgentCatalog) -> None:
        while self._done:
            ruleset = self._wanted if self._wanted in self._done else next(iter(self._done))
            try:
                if ruleset in samples:
                    STEPS[self._done[ruleset]][1](samples[ruleset], agents)
            except Exception:  # the pages must not wait for ever; the fault shows again in use
                logging.getLogger(__name__).exception("Warming up the engine failed")
            if self._done[ruleset] + 1 < len(STEPS):
                self._done[ruleset] += 1
            else:
                del self._done[ruleset]
        gc.freeze()  # or a full collection would now and then hold up an answer


def _samples() -> Iterator[tuple[str, Encounter[Any]]]:
    """The smallest bundled encounter of each ruleset."""
    for ruleset in RULESETS:
        if own := [one for one in bundled() if one["ruleset"] == ruleset]:
            yield ruleset, load_encounter(min(own, key=lambda one: sum(one["sizes"]))["id"])
