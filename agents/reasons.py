"""Why an action is worth taking, as a sentence made from its odds and the events of its trials."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from ..rules.engine.records import copied
from ..rules.engine.words import HOLD
from ..rules.fight import Fight
from ..rules.narration import tell
from ..rules.view import Action, Event, Preview
from ..rules.wording import as_chance, counted, listed, title
from .moves import INTERRUPTS, LIMITED, labels_of
from .outcomes import SAMPLES, Outcomes, outcomes_of

_BLOWS = {"hits", "crits", "misses", "evades", "blocks", "scratches", "injures"}
"""The events that the preview's odds already tell."""
_UNTOLD = {"acts", "interrupts", "fails", "fizzles", "wears_off", "says", "triggers", "ends"}
_PREVIEWED = {"strike", "shoot", "blast", "afflict", "block", "evade", "guard", "tension", LIMITED}
"""Without home-made mechanics, a move with only these labels has no odds but its preview's."""
_OBSTACLES = {"immune": "is immune"}
_STANCES = {
    "block": "softens every blow until its next turn",
    "evade": "may dodge each blow until its next turn",
    "guard": "takes the blows meant for {} until its next turn",
}
_MOST_EVENTS = 5


def _amount(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if abs(value) < 10 else f"{value:.0f}"


class Reasons:
    """The reasons for the actions of one decision."""

    def __init__(self, fight: Fight) -> None:
        self.fight, self.names, self.tables = fight, fight.names, copied(fight.setup.table_array)
        self.state, self.part = fight.states[0], fight.setup.ruleset.part("foecraft.agents")
        self.who = int(self.state["actor"])
        self.labels = labels_of(fight.setup, fight.form_of(self.who))

    def explain(self, action: Action, gain: float = 0.0) -> str:
        """Such as "Bolt on Aria: 80% to hit, 14 damage expected, 45% to drop Aria".

        `gain` is what it adds to its side's win chance, beside doing nothing.
        """
        if action.move == HOLD:
            return f"{action.label}: {self._holding()}"
        once = not self.tables["has_mechanics"][0] and self.labels[action.move] <= _PREVIEWED
        trials = 1 if once else SAMPLES
        outcomes = outcomes_of(self.fight, self.tables, action.move, action.place, trials)
        odds = self.fight.preview(action)
        clauses = [*self._odds(action, odds, outcomes), *self._statuses(odds)]
        clauses += list(self._events(odds, outcomes))[:_MOST_EVENTS]
        clauses += (
            [_STANCES[action.kind].format(self.names.get(action.target or ""))]
            if action.kind in _STANCES
            else []
        )
        if self.state["reacting"] and not odds.damage:
            side = self.state["units"]["side"][self.who]
            passing = outcomes_of(self.fight, self.tables, HOLD, self.who, SAMPLES)
            spared = passing.losses[side] - outcomes.losses[side]
            dealt = outcomes.losses[1 - side] - passing.losses[1 - side]
            clauses += [f"about {spared:.0f} less damage taken"] if spared >= 1 else []
            clauses += [f"about {dealt:.0f} more damage dealt"] if dealt >= 1 else []
        if not odds.damage and (points := round(100 * gain)) > 0:
            clauses.append(f"adds about {points} in 100 to its side's chances")
        clauses = clauses or ["no gain in sight"]
        if costs := getattr(self.part, "costs", None):
            clauses += costs(self.fight, action.move)
        return f"{action.label}: {', '.join(clauses)}"

    def _holding(self) -> str:
        if self.state["reacting"]:
            return "uses no interrupt now"
        moves, left = self.fight.moves_of(self.who), counted(self.state["actions_left"], "action")
        kept = [moves[move].name for move, labels in self.labels.items() if labels & INTERRUPTS]
        return f"keeps {left} for {listed(kept)}" if kept else f"ends the turn with {left} unused"

    def _odds(self, action: Action, odds: Preview, outcomes: Outcomes) -> Iterator[str]:
        me, labels = self.fight.setup.ids[self.who], self.labels[action.move]
        struck = {one.whom for one, _ in outcomes.events if one.kind in _BLOWS and one.who == me}
        if odds.damage or (struck and "strike" in labels):
            each = f" each of {len(struck)} foes" if len(struck) > 1 else ""
            yield f"{as_chance(odds.chance)} to hit{each}"
            yield f"{_amount(odds.damage)} {getattr(self.part, 'DAMAGE', 'damage')} expected"
            if odds.drops and (each or action.target is None):
                yield f"{_amount(odds.drops)} {'of them' if each else 'foes'} expected to drop"
            elif odds.drops:
                name = self.names.get(next(iter(struck), action.target) or "", "its target")
                drop = getattr(self.part, "DROP", "drop {}").format(name)
                yield f"{as_chance(min(odds.drops, 1.0))} to {drop}"
        elif labels & INTERRUPTS:
            yield f"{as_chance(odds.chance)} to work"

    def _statuses(self, odds: Preview) -> Iterator[str]:
        for status in dict.fromkeys(one.status for one in odds.statuses):
            cases = [one for one in odds.statuses if one.status == status]
            able = [one.chance for one in cases if one.chance]
            whom = f" on each of {len(able)}" if len(able) > 1 else ""
            obstacles = [
                f"{self.names[one.target]} {_OBSTACLES.get(one.obstacle, one.obstacle)}"
                for one in cases
                if one.obstacle
            ]
            why = f" ({listed(obstacles)})" if obstacles else ""
            yield f"{as_chance(fmean(able or [0]))} to inflict {title(status)}{whom}{why}"

    def _events(self, odds: Preview, outcomes: Outcomes) -> Iterator[str]:
        """What the odds have not told. Events that are alike for several are told as one."""
        struck = {event.whom for event, _ in outcomes.events if event.kind in _BLOWS}
        inflicted = {(one.target, one.status.lower()) for one in odds.statuses}
        alike: dict[Event, list[tuple[str, float]]] = defaultdict(list)
        for event, chance in outcomes.events:
            told = (event.whom, event.what.lower()) in inflicted
            told |= event.kind == "falls" and event.who in struck
            told |= event.kind == "heals" and not event.amount
            if not (told or event.kind in _BLOWS | _UNTOLD):
                whom = self.names.get(event.whom or "", "")
                alike[replace(event, whom=event.whom and "?")].append((whom, chance))
        for event, cases in alike.items():
            whom = "each of " * (len(cases) > 1) + listed([name for name, _ in cases])
            sentence = tell(event, self.names | {"?": whom}).rstrip(".!")
            sentence = re.sub(r"^(The|That|It)\b", lambda word: word[0].lower(), sentence)
            chance = fmean(chance for _, chance in cases)
            if chance > 0.9999:
                yield sentence
            else:
                yield f"about {as_chance(min(max(round(chance * 20), 1), 19) / 20)} that {sentence}"
