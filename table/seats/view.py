"""A fight as the seats may know it. Their pages and their orders go by this alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from ...rules.engine.words import NO_TARGET, REFUSALS
from ...rules.tactics import NAMING_VERBS
from ...rules.view import Action
from ..games.game import OpenGame
from ..rulesets import presenter_of
from ..rulesets.presenter import Presenter
from ..views.cards import Card
from ..views.choices import described
from ..views.players_view import is_overriding, on_the_cards, players_view
from ..views.secrecy import is_rolled_unseen
from ..views.waiting import shown_step, waits_on_the_unseen
from .odds import plain_odds

Data = dict[str, Any]
Digest = Callable[..., str]
UNSEEN = "something unseen"
_DECISIONS = ("act", "improvise")


@dataclass(frozen=True)
class LegalAction:
    """A legal action whose target the players can see."""

    id: str
    action: Action
    label: str


@dataclass(frozen=True)
class Decision:
    id: str
    """It changes with what the players see, and never with what they do not."""
    occasion: str
    """It outlasts the GM's rulings, for as long as the same character has the same say."""
    who: str
    kind: Literal["turn", "interrupt", "die"]
    shown: Data
    options: list[LegalAction] = field(default_factory=list)


class SeatView:
    def __init__(self, table: OpenGame, digest: Digest) -> None:
        step = shown_step(table)
        self.shared = players_view(table)
        """What all the players see."""
        self._fight, self._digest = table.fight(step), digest
        self._presenter = presenter_of(self._fight)
        self.is_over = self._fight.outcome is not None
        self.round, self.turn = self._fight.round, self._fight.view().turn
        shown = zip(on_the_cards(table, step), self.shared["fighters"], strict=True)
        self.cards: dict[str, Card] = dict(shown)
        """By id."""
        self.handles = {who: f"h{digest(table.game.path.name, who)}" for who in self.cards}
        """What pages call them. An id would tell a first-given name, or of a hidden namesake."""
        self.decision = None if table.header.settings.held_at else self._decision(table)
        self.repertoire = cache(self._repertoire)

    def _repertoire(self, who: str) -> list[Data]:
        """The moves that orders and standing answers can name."""
        fight, presenter, listed = self._fight, self._presenter, {}
        interrupts, unusable = presenter.interrupts(who), presenter.not_yet_had(who)
        odds = plain_odds(fight, who)
        moves = fight.moves_of(fight.setup.ids.index(who))
        for kind, name, aimed in (moves[at] for at in sorted(moves, key=lambda at: (at == 0, at))):
            if kind != "interact" and name not in unusable:
                known = odds.get((kind, name))
                listed[tactic_for(kind, name)] = {
                    "name": "Attack" if kind == "attack" else name,
                    "aims": aimed and ((known and known.aims) or "anybody"),
                    "interrupts": name in interrupts,
                }
        return [{"do": do} | about for do, about in listed.items()]

    def _decision(self, table: OpenGame) -> Decision | None:
        pending, presenter = table.header.pending, self._presenter
        who = pending.die.who if pending else presenter.view.actor
        if who is None or who not in self.cards or self.cards[who]["side"] != "party":
            return None
        if pending:
            if is_overriding(table) or is_rolled_unseen(pending.die, table.head):
                return None
            shown = {"sides": pending.die.sides, "prompt": self.shared["prompt"]}
            so_far = [roll.result for roll in pending.attempt.entered if roll.who == who]
            return Decision(*self._names(table, who, "die", shown, so_far), who, "die", shown)
        if waits_on_the_unseen(table, table.head):
            return None
        view, options = presenter.view, list(self._options(presenter))
        shown = {
            "moves": self._moves(presenter, options),
            "actions": presenter.actions_left(),
            "striking": presenter.answers_a_strike(),
            "about_odds": presenter.about_odds,
        }
        kind = "interrupt" if view.reacting else "turn"
        return Decision(*self._names(table, who, kind, shown), who, kind, shown, options)

    def _names(self, table: OpenGame, who: str, kind: str, *shown: Any) -> tuple[str, str]:
        """The counts tell apart two decisions that look alike, as after passing up an interrupt."""
        line = table.line(table.head)
        deciders = [one.command.get("who") for one in line if one.command["type"] in _DECISIONS]
        taken = deciders.count(who), sum(roll.who == who for one in line for roll in one.rolls)
        scene = [self.shared[key] for key in ("round", "order", "fighters")]
        occasion = self._digest(who, kind, taken[0], self.round, self.turn)
        return self._digest(self.handles[who], taken, scene, shown), occasion

    def _options(self, presenter: Presenter) -> Iterator[LegalAction]:
        noticed = self._noticed(presenter)
        for action in self._fight.actions():
            target = action.target
            if target is None or target in self.cards or target == noticed:
                key = self._digest(action.move, self.handles.get(target or ""))
                yield LegalAction(key, action, self._label(action))

    def _noticed(self, presenter: Presenter) -> str | None:
        """Somebody unseen can be aimed at while it strikes, or bars the way to all in sight."""
        if presenter.answers_a_strike():
            return presenter.view.turn
        reached = [
            one.target for one in self._fight.actions() if one.kind == "attack" and one.target
        ]
        foes = [one.id for one in presenter.view.foes if one.id in self.cards]
        is_barred = reached and foes and set(reached).isdisjoint(self.cards)
        return reached[0] if is_barred and presenter.limits_targets() else None

    def _label(self, action: Action) -> str:
        """The action's own label has the GM's name for its target."""
        if action.target is None:
            return action.label
        name = self.cards[action.target]["name"] if action.target in self.cards else UNSEEN
        return f"{action.name} {name}" if action.kind == "guard" else f"{action.name} on {name}"

    def _moves(self, presenter: Presenter, options: list[LegalAction]) -> list[Data]:
        """As on the GM's page, with Hold or Pass last."""
        fight, view, listed = self._fight, presenter.view, dict[int, Data]()
        odds = plain_odds(fight, view.me.id)
        places = {who: at for at, who in enumerate(self.cards)}
        for option in sorted(options, key=lambda one: places.get(one.action.target or "", 0)):
            action = option.action
            if action.move not in listed:
                known = odds.get((action.kind, action.name))
                told = {"odds": known.told if known else [], "options": []}
                listed[action.move] = described(presenter, action) | told
            target = action.target and self.handles.get(action.target, UNSEEN)
            listed[action.move]["options"].append(
                {"id": option.id, "target": target, "label": option.label}
            )
        only_at_the_unseen = [(one, REFUSALS[NO_TARGET]) for one in fight.actions()]
        secret = presenter.not_yet_had(view.me.id)
        refusals = [pair for pair in fight.refusals() if pair[0].name not in secret]
        for action, reason in (*refusals, *only_at_the_unseen):
            # A part of the field that cannot be used yet may be a surprise.
            wanted = presenter.is_interrupt(action) if view.reacting else action.kind != "interact"
            if wanted and action.move not in listed:
                listed[action.move] = described(presenter, action) | {"refusal": reason}
        return [listed[number] for number in sorted(listed, key=lambda n: (n == 0, n))]


def tactic_for(kind: str, name: str) -> str:
    """The `do` of a tactic for that move."""
    verb = "equip" if kind == "equipment" else kind
    return f"{verb} {name}" if verb in NAMING_VERBS else verb
