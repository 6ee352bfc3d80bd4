"""Finds entries that there is never a reason to use.

That an entry is not needed in one fight is no fault: an antidote waits for a poisoner. So a finding
needs a cause on the sheet: a rival that outclasses it, or a limit that it never gets past.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..editing.numbers import LIMITS
from ..editing.tree import Data, key_of, leaves, value_at, with_value
from ..intervals import Estimate
from ..matches import Sample
from ..solver.game import StrategyGame
from ..solver.sampler import CONFIRMING, Sampler
from ..solver.solving import Solved
from ..solver.strategies import ATTACK, TACTICIAN, Strategy
from ..strength import as_figures, as_strength, times
from ..thresholds import FAIR, FAR_WORSE
from .fixes import Evidence, Problem, Test
from .subjects import Subject

_HOW_OFTEN = {"cost": 0} | dict.fromkeys(("uses", "per", "cooldown", "recharge"))
_GATES = _HOW_OFTEN | dict.fromkeys(("requires", "if", "chance", "applies_to", "windup"))
"""What can keep an entry from ever acting, each with the value that lets it."""
_NO_MATTER = {"name", "description", "aliases", "kind", "price", "weight", "ability", "element"}
_ADDED_TO_A_STAT = ("power", "heals")
_ONLY_GOOD = ("inflicts", "cures", "modifies", "drains", "restores", "reveals", "hides")
_HOPELESS = 5  # percent to hit: one face of the die
_NOTHING = Estimate(0.0, 0.0, 0.0)


def find_useless(
    sampler: Sampler, solved: Solved, subjects: Sequence[Subject]
) -> Iterator[Problem]:
    game = solved.game
    for subject in subjects:
        if subject.entry is None or not subject.shelf or _is_wielded(game, subject):
            continue
        for test, mended in _tests(game, subject, subjects):
            _, over, words = test(sampler, solved)
            if over > 0:
                summary = f"{subject.label} is never worth having: {words}."
                numbers = [subject.numbers(game, weaker=False)]
                yield Problem(
                    "useless",
                    subject.label,
                    (subject.side,),
                    _NOTHING,
                    summary,
                    mended,
                    numbers,
                    (subject,),
                )
                break


def _is_wielded(game: StrategyGame, subject: Subject) -> bool:
    """Everyone has to hold something."""
    return any(key_of(place) == "weapon" for place in subject.places(game))


def _tests(
    game: StrategyGame, subject: Subject, subjects: Sequence[Subject]
) -> Iterator[tuple[Test, Test]]:
    """For each possible cause, the test that finds it, and the one that a fix has to pass."""
    rivals = _rivals(game, subject, subjects)
    for rival in rivals:
        if {rival.shelf, subject.shelf} in ({subject.shelf}, {"weapons", "skills"}):
            yield _outclassed(subject, rival), _far_behind(subject, rival, 1 / FAIR)
    if not subject.is_ordinary:
        yield from ((test, test) for test in (_never_hits(subject), _never_acts(subject)))
        for rival in _doing_the_same(game, subject, rivals):
            yield _far_behind(subject, rival, FAR_WORSE), _far_behind(subject, rival, 1 / FAIR)


def _outclassed(subject: Subject, rival: Subject) -> Test:
    def test(sampler: Sampler, solved: Solved) -> Evidence:
        holder = solved.game.setup.members[subject.holders[0]].combatant
        held = {(shelf, one.name): one for shelf, one in solved.game.knowledge.entries(holder)}
        pair = [held.get((one.shelf, one.name)) for one in (rival, subject)]
        words = f"{rival.name} is at least as good in every way, and better in some"
        return Evidence(_NOTHING, 1 if all(pair) and outclasses(*pair) else -1, words)

    return test


def _rivals(game: StrategyGame, subject: Subject, subjects: Sequence[Subject]) -> list[Subject]:
    """The abilities that each of its holders can use whenever it could use this one."""
    limits = ("uses", "requires", "cooldown", "recharge", "windup")
    return [
        one
        for one in subjects
        if one is not subject and one.what == subject.what == "ability"
        if set(subject.holders) <= set(one.holders)
        if not any(getattr(one.entry, key, None) for key in limits)
        if _cost(one) <= _cost(subject) and (one.shelf != "weapons" or _is_wielded(game, one))
    ]


def _cost(subject: Subject) -> int:
    is_cast = any(kind != "equipment" for kind, _ in subject.moves.moves)
    return getattr(subject.entry, "cost", 0) * is_cast


def outclasses(better: Any, worse: Any) -> bool:
    """Whether one ability is the other with better numbers, and perhaps something besides."""
    ours, theirs = (one.model_dump(exclude=_NO_MATTER) for one in (better, worse))
    # A key that only a skill has, say, counts only where it is written.
    written = {key for one in (better, worse) for key in one.model_dump(exclude_defaults=True)}
    keys = (ours.keys() & theirs.keys()) | (written - _NO_MATTER)
    differing = [key for key in keys if (ours.get(key) or 0) != (theirs.get(key) or 0)]
    same_aim = getattr(better, "aim", None) == getattr(worse, "aim", None)
    same_aim &= (
        getattr(better, "element", None) == getattr(worse, "element", None) or not worse.element
    )
    held = all(_no_worse(key, ours.get(key), theirs.get(key)) for key in keys - {"target"})
    return same_aim and held and bool(set(differing) - {"target", "uses"})


def _no_worse(key: str, ours: Any, theirs: Any) -> bool:
    if ours == theirs or not (ours or theirs or key in _ADDED_TO_A_STAT):
        return True
    if key in (*LIMITS, "uses", "requires", "recharge"):
        return not ours or (key in LIMITS and ours <= (theirs or 0))
    if key in _ONLY_GOOD and not theirs:
        return True
    if isinstance(ours, dict) and isinstance(theirs, dict):
        if key == "deals":
            return all(ours.get(one, 100) >= theirs.get(one, 100) for one in ours | theirs)
        return all(_goes_as_far(ours.get(one), theirs.get(one)) for one in ours | theirs)
    return type(ours) is type(theirs) is int and ours >= theirs


def _goes_as_far(ours: Any, theirs: Any) -> bool:
    """Of two changes to one number, up or down."""
    if ours == theirs or not theirs:
        return True
    return type(ours) is type(theirs) is int and ours / theirs >= 1


def _doing_the_same(
    game: StrategyGame, subject: Subject, rivals: Sequence[Subject]
) -> list[Subject]:
    """An attack on every foe is a rival of one on a single foe only where there are several."""
    aim, foes = (
        game.knowledge.plain_damage(subject.entry),
        len(game.setup.members) - len(game.setup.places(subject.side)),
    )
    aims = {aim, "foe"} if aim == "foes" and foes >= 3 else {aim}
    return [one for one in rivals if aim and game.knowledge.plain_damage(one.entry) in aims]


def _lifted(game: StrategyGame, subject: Subject, lifts: Callable[[str], bool]) -> StrategyGame:
    """The game in which some of the entry's gates are open."""
    data: Data = game.data
    for place in reversed(subject.places(game)):
        for path, _ in reversed(list(leaves(value_at(data, place)))):
            gate = path[:1] if path[0] == "applies_to" else path
            if key_of(path) in _GATES and lifts(key_of(path)) and "bonuses" not in path:
                data = with_value(data, place + gate, _GATES[key_of(path)])
    return (game.edited(data) if data != game.data else None) or game


def _never_hits(subject: Subject) -> Test:
    def test(sampler: Sampler, solved: Solved) -> Evidence:
        entries = (value_at(solved.game.data, place) for place in subject.places(solved.game))
        # With a weapon it is only added to the weapon's, and a save replaces it.
        own = (
            100 if one.keys() & {"with", "save"} else one.get("accuracy", 100) for one in entries
        )
        accuracy = max(own, default=100)
        return Evidence(_NOTHING, _HOPELESS + 1 - accuracy, f"its accuracy is {accuracy}%")

    return test


def _never_acts(subject: Subject) -> Test:
    def test(sampler: Sampler, solved: Solved) -> Evidence:
        sampler, game = sampler.handicapped(), solved.game
        dice, plays = sampler.judging().dice(300), [Strategy("greedy"), Strategy("random")]
        if subject.moves.moves:
            # The tactician passes over a rule that would waste a use.
            plays = [subject.eagerly(game, Strategy(agent)) for agent in (TACTICIAN, ATTACK)]

        def fought(version: StrategyGame) -> list[Sample]:
            matchups = [version.matchup(subject.side, one, one) for one in plays]
            return sampler.play(matchups, dice)

        def acts(version: StrategyGame) -> bool:
            """An ability is used, or a passive makes some fight go differently."""
            if subject.moves.moves:
                return any(subject.moves.uses(played) for played in fought(version))
            pairs = zip(fought(version), fought(subject.removed(version) or version), strict=True)
            return any(a.tallies.tobytes() != b.tallies.tobytes() for a, b in pairs)

        written = {key_of(path) for path, _ in leaves(subject.entry.as_data())} & _GATES.keys()
        for gate in sorted(written) if written and not acts(game) else ():
            if acts(_lifted(game, subject, gate.__eq__)):
                return Evidence(
                    _NOTHING, 1, f"its `{gate}` keeps it from ever acting in this fight"
                )
        return Evidence(_NOTHING, -1, "it can act")

    return test


def _far_behind(subject: Subject, rival: Subject, least: float) -> Test:
    """Both are used at every chance, and nothing limits how often the subject can be."""

    def test(sampler: Sampler, solved: Solved) -> Evidence:
        if (
            rival.shelf == subject.shelf
            and (still := _outclassed(subject, rival)(sampler, solved)).over > 0
        ):
            return still
        plain = Strategy(ATTACK)
        game = _lifted(solved.game, subject, _HOW_OFTEN.__contains__)
        second = rival.eagerly(game, plain)
        used, unused = (
            game.matchup(subject.side, one, plain)
            for one in (subject.eagerly(game, second), second)
        )
        gain = sampler.gain(subject.side, used, unused, CONFIRMING / 2)
        measured = as_strength(gain, subject.share(game))
        words = f"it leaves its user {times(measured.value)} as strong as {rival.name} does, "
        words += f"which costs no more: {as_figures(measured)}"
        return Evidence(measured, min(least - measured.value, 1 - measured.high), words)

    return test
