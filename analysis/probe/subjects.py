"""What the probe can blame: every entry on a sheet, every plain action, and each kind of action."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...rules.encounter import SIDES, Side
from ...rules.engine.words import ESCAPE, FIRST_ABILITY, GUARD, HOLD
from ...rules.files.names import slug
from ..editing.numbers import EntryNumber, house_numbers, numbers_of
from ..editing.tree import Data, Path, entries_in, find, key_of, leaves, value_at, with_value
from ..playing import max_hp
from ..solver.game import Moves, StrategyGame
from ..solver.strategies import ScriptRule, Strategy, command

_KINDS = {
    "Weapon attacks": ("attack",),
    "Spells and powers": ("cast",),
    "Skills": ("skill",),
    "Equipment's abilities": ("equipment",),
    "Items": ("item",),
    "Block and Evade": ("block", "evade"),
    "Using the field": ("interact",),
}
_KEPT = ("name", "aliases", "ability", "kind")  # what the rest of a sheet may refer to
_COMBATANTS = ("summons", "summon", "become")


@dataclass(eq=False)
class Subject:
    """Something in one side's hands."""

    side: Side
    name: str
    what: str
    """`ability`, `passive`, `gear`, `action`, or `kind` for several abilities together."""
    moves: Moves
    holders: list[int] = field(default_factory=list)
    shelf: str = ""
    entry: Any = None
    label: str = ""
    """Its name, with those of what it is part of, and of the statuses and creatures it gives."""
    is_ordinary: bool = False
    """Whether it is bundled content or a standard rule, which is what others are measured by."""

    def places(self, game: StrategyGame) -> list[Path]:
        return find(game.data, self.entry.name, (self.side,), game.knowledge.keys[self.shelf])

    def removed(self, game: StrategyGame) -> StrategyGame | None:
        return game.without(self.moves) if self.moves.moves else self.replaced(game, {})

    def replaced(self, game: StrategyGame, stand_in: Data) -> StrategyGame | None:
        """With another entry under its name. Any further abilities that it stands for are gone."""
        data = game.data
        for place in reversed(self.places(game)):  # a copy may stand within another
            old = value_at(data, place)
            new = {key: stand_in[key] for key in stand_in if key not in _KEPT}
            data = with_value(data, place, new | {key: old[key] for key in _KEPT if key in old})
        swapped = game.edited(data)
        rest = frozenset(move for move in self.moves.moves if move[1] != self.entry.name)
        return swapped.without(Moves(self.side, rest)) if swapped and rest else swapped

    def eagerly(self, game: StrategyGame, strategy: Strategy) -> Strategy:
        """The strategy, but for using it whenever it is legal."""
        moves = [(move, game.setup.moves[who][move]) for who, move in self.moves.held(game.setup)]
        does = ("attack" if at == FIRST_ABILITY else command(*move[:2]) for at, move in moves)
        return Strategy(strategy.agent, (*map(ScriptRule, dict.fromkeys(does)), *strategy.rules))

    def share(self, game: StrategyGame) -> float:
        """How much of its side its holders are, by heads or by HP."""
        setup, fighters = game.setup, game.fighters(self.side)
        owners = {setup.members[who].summoner or setup.ids[who] for who in self.holders}
        holders = [who for who in fighters if setup.ids[who] in owners]
        hp = max_hp(setup)
        return max(len(holders) / len(fighters), float(hp[holders].sum() / hp[fighters].sum()))

    def numbers(self, game: StrategyGame, *, weaker: bool = True) -> list[EntryNumber]:
        """Those that would make it weaker, or else stronger."""
        if self.entry is None:
            rules = game.knowledge.rules_behind
            ends = {
                k: end for kind, _ in self.moves.moves for k, end in rules.get(kind, {}).items()
            }
            return house_numbers(game.encounter.house_rules, ends)
        found = numbers_of(self.entry, game.knowledge.keys.get(self.shelf, ()), weaker=weaker)
        for part in given_by(game, self.entry):
            found += numbers_of(part, ("statuses", "hazards"), weaker=weaker)
        return found


def all_subjects(game: StrategyGame) -> list[Subject]:
    return [one for side in SIDES for one in _subjects(game, side)]


def given_by(game: StrategyGame, entry: Any) -> list[Any]:
    """The encounter's statuses and hazards that an entry names."""
    field = getattr(game.encounter, "field", None)
    known = [*getattr(game.encounter, "statuses", ()), *getattr(field, "hazards", ())]
    found, unread = [], [entry]
    while unread:
        values = leaves(unread.pop().as_data(), nested=True)
        words = {slug(word) for path, word in values if key_of(path) in ("status", "hazard")}
        unread += [one for one in known if slug(one.name) in words and one not in found]
        found += [one for one in unread if one not in found]
    return found


def _subjects(game: StrategyGame, side: Side) -> list[Subject]:
    found = [*_entries(game, side), *_actions(game, side)]
    for name, kinds in _KINDS.items():
        parts = [one for one in found if any(kind in kinds for kind, _ in one.moves.moves)]
        parts = [one for one in parts if one.what != "kind"]
        if len(parts) > 1:
            found.append(together(parts, name))
    return found


def together(parts: Sequence[Subject], name: str) -> Subject:
    side, moves = parts[0].side, frozenset(move for one in parts for move in one.moves.moves)
    holders = sorted({who for one in parts for who in one.holders})
    ordinary = all(one.is_ordinary for one in parts)
    return Subject(side, name, "kind", Moves(side, moves), holders, "", None, name, ordinary)


def _entries(game: StrategyGame, side: Side) -> Iterator[Subject]:
    setup, knowledge = game.setup, game.knowledge
    held: dict[tuple[str, str], list[tuple[int, Any]]] = defaultdict(list)
    for who in setup.places(side):
        for shelf, entry in knowledge.entries(setup.members[who].combatant):
            held[shelf, entry.name].append((who, entry))
    for (shelf, name), copies in held.items():
        odd = [pair for pair in copies if not _is_ordinary(game, *pair)]
        holders, entry = list(dict.fromkeys(who for who, _ in copies)), (odd or copies)[0][1]
        moves = frozenset(
            move[:2]
            for who, own in copies
            for at, move in setup.moves[who].items()
            if move.name == name and knowledge.ability_of(setup, who, at) == own
        )
        what = "ability" if moves else shelf.removesuffix("s")
        subject = Subject(side, name, what, Moves(side, moves), holders, shelf, entry, "", not odd)
        subject.label = _label(name, _relatives(game, subject))
        yield subject


def _is_ordinary(game: StrategyGame, who: int, entry: Any) -> bool:
    holder = game.setup.members[who].combatant
    return all(game.knowledge.is_ordinary(one, holder) for one in (entry, *given_by(game, entry)))


def _actions(game: StrategyGame, side: Side) -> Iterator[Subject]:
    """The moves that have no entry on a sheet. Hold cannot be forbidden."""
    setup, alone = game.setup, len(game.setup.places(side)) == 1
    field, changed = getattr(game.encounter, "field", None), game.encounter.house_rules.as_data()
    held: dict[tuple[str, str], list[int]] = defaultdict(list)
    basic = set()
    for who in setup.places(side):
        for at, move in setup.moves[who].items():
            plain = at != HOLD and game.knowledge.ability_of(setup, who, at) is None
            if plain and not (at == GUARD and alone):
                held[move.kind, move.name].append(who)
                basic |= {move[:2]} if at < GUARD or at == ESCAPE else set()
    for (kind, name), holders in held.items():
        what = "ability" if kind == "attack" else "action"
        subject = Subject(side, name, what, Moves(side, frozenset({(kind, name)})), holders)
        related = [key for key in game.knowledge.rules_behind.get(kind, ()) if key in changed]
        subject.is_ordinary = (kind, name) in basic or not related
        if field and kind == "interact":
            subject.entry = next(one for one in field.interactions if one.name == name)
            subject.is_ordinary = game.knowledge.is_ordinary(field, None)
            related = [one.name for one in given_by(game, subject.entry)]
        subject.label = _label(name, related)
        yield subject


def _relatives(game: StrategyGame, subject: Subject) -> list[str]:
    """A designer may know a passive by its race, or a spell by its status or its summon."""
    inner = entries_in(subject.entry.as_data())
    names = [one["name"] for path, one in inner if key_of(path) in (*_COMBATANTS, "status")]
    names += [one.name for one in given_by(game, subject.entry)]
    for place in subject.places(game)[:1]:
        outer = (value_at(game.data, place[:length]) for length in range(3, len(place)))
        names += [one["name"] for one in outer if isinstance(one, dict) and "name" in one]
    return names


def _label(name: str, related: Sequence[str]) -> str:
    others = [one for one in dict.fromkeys(related) if slug(one) != slug(name)]
    return f"{name} ({', '.join(others[:3])})" if others else name
