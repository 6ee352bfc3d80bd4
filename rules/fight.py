"""One fight, played from Python a decision at a time."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Self

from . import snapshot
from .encounter import SIDES, Member, Move, Side
from .engine.bits import each
from .engine.kernel import kernel
from .engine.records import NOBODY, Array, copied
from .engine.words import FLEE, IMPROVISE, KINDS, ONGOING, OUTCOMES, PRESENCES, REFUSALS, SURRENDER
from .errors import InputError
from .events import GivenDice, open_journal, read_journal
from .interface import advance, apply, change_hp, kind_of, preview, refusal, set_up
from .loading import EncounterLike, load_encounter
from .setup import Setup, settle_state
from .view import Action, Event, Fighter, Preview, View

_ONLY_ADVANCE, _CHANGE_HP = -1, -2
_WITHDRAWALS = {FLEE: "Flee", SURRENDER: "Surrender"}


class Fight:
    """A step either happens whole or, if it raises, changes nothing."""

    def __init__(
        self,
        encounter: EncounterLike,
        seed: int = 0,
        *,
        number: int = 0,
        endless: bool = False,
        dice: GivenDice | None = None,
    ) -> None:
        """Start fight `number` of the run `seed`. An endless fight has no round limit."""
        self.setup = Setup(load_encounter(encounter))
        self.states = self.setup.new_states()
        _set_up(self.states, self.setup.table_array, seed % 2**63, number)
        self.states["watched"] = True
        if endless:
            self.states["round_limit"] = 0
        self.events = self._step(partial(self._play, _ONLY_ADVANCE, 0), dice)
        """What happened in the latest step."""

    @classmethod
    def over(cls, setup: Setup, states: Array) -> Self:
        """A face on a state that compiled code owns: a slice of one from its array."""
        fight = cls.__new__(cls)
        fight.setup, fight.states, fight.events = setup, states, []
        return fight

    @classmethod
    def from_json(cls, data: Mapping[str, Any], dice: GivenDice | None = None) -> Self:
        """Open what `to_json` or an edit gave, and play on to the next decision."""
        return cls.resumed(*snapshot.restore(data), dice)

    @classmethod
    def resumed(
        cls,
        setup: Setup,
        states: Array,
        dice: GivenDice | None = None,
        hp: Mapping[str, int] | None = None,
    ) -> Self:
        """Make a state that was just loaded whole, and play on to the next decision.

        Those in `hp`, by id, first gain or lose so much, as from an effect.
        """
        fight = cls.over(setup, states)

        def resume() -> None:
            settle_state(states, setup.table_array)
            for who, amount in (hp or {}).items():
                if (place := setup.ids.index(who)) in each(states["standing"][0]):
                    _play(states, setup.table_array, _CHANGE_HP, place, amount)
            if hp:
                settle_state(states, setup.table_array)
            fight._play(_ONLY_ADVANCE, 0)

        fight.events = fight._step(resume, dice)
        return fight

    def to_json(self) -> dict[str, Any]:
        """The whole fight, its content included, as plain data."""
        return snapshot.capture(self.setup, self.states)

    def copy(self) -> Self:
        """An independent fight with the same future dice. It keeps no events, so it is quick."""
        twin = self.over(self.setup, copied(self.states))
        twin.states["watched"] = False
        return twin

    @property
    def outcome(self) -> str | None:
        """party, enemies or draw, once it is over."""
        outcome = self.states["outcome"][0]
        return None if outcome == ONGOING else OUTCOMES[outcome]

    @property
    def round(self) -> int:
        return int(self.states["round_number"][0])

    @property
    def actor(self) -> Member[Any] | None:
        """The one who must decide."""
        return None if self.outcome else self.setup.members[self.states["actor"][0]]

    @property
    def names(self) -> dict[str, str]:
        return {member.id: member.name for member in self.setup.members}

    def form_of(self, place: int) -> int:
        """The place whose member and moves now stand for this one's: its own, or a form's."""
        return int(self.states["units"][0, place]["form"])

    def moves_of(self, place: int) -> dict[int, Move]:
        return self.setup.moves[self.form_of(place)]

    def actions(self) -> list[Action]:
        """The legal actions. The first is always Hold or Pass."""
        state = self.states[0]
        moves = () if self.outcome else each(state["moves"])
        return [self.action(move, place) for move in moves for place in each(state["menu"][move])]

    def action(self, move: int, place: int) -> Action:
        """The action that the engine numbers so."""
        if name := _WITHDRAWALS.get(move):
            return Action(name.lower(), name, None, name, move, place)
        own_kind, name, aimed = self.moves_of(self.states["actor"][0])[move]
        kind = KINDS[_examine(self.states, self.setup.table_array, move)[0]]
        if kind == "hold" and self.states["reacting"][0]:
            name = "Pass"
        target = self.setup.members[place] if aimed and kind == own_kind else None
        label = name if kind == own_kind else f"Change to {name}"
        if target:
            label += f" {target.name}" if kind == "guard" else f" on {target.name}"
        return Action(kind, name, target.id if target else None, label, move, place)

    def refusals(self) -> list[tuple[Action, str]]:
        """Each of the actor's moves that it cannot make now, with the reason."""
        who = int(self.states["actor"][0])
        moves = () if self.outcome else self.moves_of(who).items()
        return [
            (Action(move.kind, move.name, None, move.name, number, who), REFUSALS[reason])
            for number, move in moves
            if (reason := _examine(self.states, self.setup.table_array, number)[1])
        ]

    def preview(self, action: Action) -> Preview:
        self._check(action)
        states = copied(self.states)  # a preview tries out other HP, which no reader may meet
        odds = Preview(*_preview(states, self.setup.table_array, action.move, action.place))
        chances = self.setup.ruleset.status_chances
        odds.statuses = chances(self.setup, states, action.move, action.place)
        return odds

    def apply(self, action: Action, dice: GivenDice | None = None) -> list[Event]:
        """Take a legal action and play on to the next decision. May raise DiceNeeded."""
        _check_type(action)
        withdraws = action.move in _WITHDRAWALS and self.setup.encounter.house_rules.morale
        if self.outcome or not withdraws:
            self._check(action)
        self.events = self._step(partial(self._play, action.move, action.place), dice)
        return self.events

    def improvise(self, dice: GivenDice | None = None) -> list[Event]:
        """Spend one of the actor's actions on something that the rules do not cover."""
        if self.outcome:
            raise InputError("the fight is over")
        self.events = self._step(partial(self._play, IMPROVISE, 0), dice)
        return self.events

    def view(self) -> View:
        state, ids = self.states[0], self.setup.ids
        order = state["order"].tolist()
        blind = self.copy()
        blind.states["dice"] = 0
        return View(
            round=self.round,
            outcome=self.outcome,
            actor=self.actor.id if self.actor else None,
            turn=None if self.outcome else ids[state["turn"]],
            actions_left=int(state["actions_left"]),
            reacting=bool(state["reacting"]) and not self.outcome,
            order=tuple(ids[who] for who in order[: order.index(NOBODY)]),
            fighters={
                m.id: self._fighter(at) for at, m in enumerate(self.setup.members) if not m.form
            },
            preview=blind.preview,
            fight=blind,
        )

    def afterwards(self, side: Side = "party") -> dict[str, Any]:
        """By id, that side's combatants with the wounds and spending that last until a rest."""
        saved = self.to_json()["state"]
        return {
            member.id: self.setup.ruleset.after_fight(self.setup, saved, who)
            for who, member in enumerate(self.setup.members)
            if (unit := saved["units"][member.id])["side"] == side and not member.summoner
            if unit["presence"] != "absent" or unit["arriving"]
        }

    def _fighter(self, who: int) -> Fighter:
        unit, member = self.states["units"][0, who], self.setup.members[who]
        return self.setup.ruleset.fighter(
            *(self.setup, self.states[0], who),
            id=member.id,
            name=member.name,
            side=SIDES[unit["side"]],
            presence=PRESENCES[unit["presence"]],
            hp=int(unit["hp"]),
            max_hp=int(unit["max_hp"]),
            hidden=who in each(self.states["hidden"][0]),
            shield=int(unit["shield"]),
            arriving=bool(unit["arriving"]),
            form=None if unit["form"] == who else self.setup.members[unit["form"]].combatant.name,
        )

    def _check(self, action: Action) -> None:
        _check_type(action)
        state = self.states[0]
        offered = not self.outcome and action.move in each(state["moves"])
        if not offered or action.place not in each(state["menu"][action.move]):
            raise InputError(f"'{action.label}' is not a legal action now")

    def _play(self, move: int, place: int) -> None:
        _play(self.states, self.setup.table_array, move, place, 0)

    def _step(self, step: Callable[[], None], dice: GivenDice | None) -> list[Event]:
        if not self.states["watched"][0]:
            if dice:
                raise ValueError("a copy of a fight takes no given dice; use from_json")
            step()
            return []
        before = copied(self.states)
        open_journal(self.setup, dice)
        try:
            step()
            return read_journal(self.setup, dice)
        except BaseException:
            self.states[:] = before
            raise


def _check_type(action: object) -> None:
    if not isinstance(action, Action):
        raise InputError(f"{action!r} is no Action. Give one of the fight's actions()")


@kernel
def _set_up(fights: Array, table_array: Array, seed: int, number: int) -> None:
    set_up(fights[0], table_array[0], seed, number)


@kernel
def _play(fights: Array, table_array: Array, move: int, target: int, amount: int) -> None:
    if move == _ONLY_ADVANCE:
        advance(fights[0], table_array[0])
    elif move == _CHANGE_HP:
        change_hp(fights[0], table_array[0], target, amount)
    else:
        apply(fights[0], table_array[0], move, target)


@kernel
def _examine(fights: Array, table_array: Array, move: int) -> tuple[int, int]:
    return kind_of(fights[0], table_array[0], move), refusal(fights[0], table_array[0], move)


@kernel
def _preview(fights: Array, table_array: Array, move: int, target: int) -> tuple[float, ...]:
    odds = preview(fights[0], table_array[0], move, target)
    return odds.chance, odds.damage, odds.healing, odds.drops, odds.bounty
