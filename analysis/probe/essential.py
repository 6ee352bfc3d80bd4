"""Finds what a fight hangs on: an ability out of scale, or an action that everyone has."""

from collections.abc import Iterator, Sequence

from ...rules.encounter import SIDES
from ...rules.engine.words import ESCAPE, FIRST_ABILITY
from ...rules.wording import capital, listed
from .abilities import ability_of, is_blow, mean_damage
from .fixes import Alarm, Reading, Test, numbers_behind
from .game import Game, Subject
from .lab import Lab
from .results import Finding, Worth
from .solving import Solved
from .wording import percent, points, the, whose
from .worth import ESSENTIAL, compare, forbidding
from .yardstick import Yardstick

ONE_SIDED = 0.90
_OUT_OF_SCALE = 0.10
_PLAIN_ACTION = 0.15  # in sound fights Tension, Block and the like are worth next to nothing


def find_essential(
    lab: Lab, solved: Solved, subjects: Sequence[Subject], worths: Sequence[Worth]
) -> list[Alarm]:
    heavy = [
        subject
        for subject, worth in zip(subjects, worths, strict=True)
        if worth.loss.value >= 0.75 * _bar(subject)
        or (worth.loss.value >= 0.75 * _OUT_OF_SCALE and _hits_too_hard(solved.game, subject))
    ]
    alarms = [*_confirmed(lab, solved, [one for one in heavy if one.what != "kind"])]
    named = [one for alarm in alarms for one in alarm.culprits]
    # Where two will do the same job, forbidding either one costs nothing.
    defences = [one for one in heavy if (one.name, one.what) == ("Defend", "kind")]
    pairs = [one._replace(name="Block and Evade") for one in defences]
    pairs += _twins(solved.game, subjects)
    fresh = [
        pair
        for pair in pairs
        if not any(one.side == pair.side and one.moves <= pair.moves for one in named)
    ]
    return [*alarms, *_confirmed(lab, solved, fresh)]


def _bar(subject: Subject) -> float:
    """Guarding whoever hits hardest is ordinary good play."""
    return ESSENTIAL if subject.what == "ability" or subject.name == "Guard" else _PLAIN_ACTION


def _hits_too_hard(game: Game, subject: Subject) -> bool:
    who, move = subject.held(game.setup)[0]
    if subject.what != "ability" or not is_blow(game.setup, who, move):
        return False
    # The first test only spares the second, which builds a game.
    beats_weapon = mean_damage(game, who, move) >= mean_damage(game, who, FIRST_ABILITY)
    is_written = not _is_basic(game, who, move)
    return beats_weapon and is_written and Yardstick(game, subject).hits_too_hard(game)


def _twins(game: Game, subjects: Sequence[Subject]) -> Iterator[Subject]:
    """A side's attacks that all hit far harder than is usual, if it has several."""
    for side in SIDES:
        hard = [one for one in subjects if one.side == side and _hits_too_hard(game, one)]
        if len(hard) > 1:
            moves = frozenset(move for one in hard for move in one.moves)
            yield Subject(side, listed(one.name for one in hard), "ability", moves)


def _confirmed(lab: Lab, solved: Solved, suspects: Sequence[Subject]) -> Iterator[Alarm]:
    setup = solved.game.setup
    for subject in suspects:
        who, move = subject.held(setup)[0]
        if _is_basic(solved.game, who, move):
            continue
        test = _reliance(solved.game, subject)
        effect, over, words = test(lab, solved)
        if over > 0:
            summary = f"The fight hangs on {subject.name}{_riders(solved.game, subject)}."
            measure = f"{whose(subject.side)} loss of score when it is forbidden"
            summary = f"{summary} {capital(words)}."
            finding = Finding("essential", subject.name, (subject.side,), effect, measure, summary)
            yield Alarm(finding, test, [numbers_behind(setup, subject)], (subject,))


def _is_basic(game: Game, who: int, move: int) -> bool:
    """Bare hands, Psy's Strength and leaving a hazard have no numbers to be wrong."""
    unarmed = getattr(game.setup.members[who].combatant, "weapon", None) is None
    return move == ESCAPE or (move == FIRST_ABILITY and unarmed)


def _riders(game: Game, subject: Subject) -> str:
    ability = ability_of(game.setup, *subject.held(game.setup)[0])
    statuses = [one.status.capitalize() for one in getattr(ability, "inflicts", ())]
    return f", which inflicts {listed(statuses)}" if statuses else ""


def _reliance(original: Game, subject: Subject) -> Test:
    """The stand-in is sized once, so that weakening the ability does not weaken it too."""
    side, yardstick = subject.side, Yardstick(original, subject)

    def test(lab: Lab, solved: Solved) -> Reading:
        usual, without = compare(lab, solved, forbidding(lab, solved, subject))
        score, loss = (
            lab.mean(usual.scores(side)),
            lab.gap(usual.scores(side), without.scores(side)),
        )
        words = (
            f"{whose(side)} score is {percent(score)}, and falls by {points(loss)} "
            f"when {the(side)} must do without it"
        )
        bar = _OUT_OF_SCALE if yardstick.hits_too_hard(solved.game) else _bar(subject)
        over = min(loss.value - bar, loss.low - bar / 2 if lab.adapts else 1)
        if subject.what != "ability" or over <= (0 if lab.adapts else -ESSENTIAL / 4):
            return Reading(loss, over, words)
        tame, stand_in = yardstick.stand_in(solved.game, score.value >= ONE_SIDED)
        game = Game(tame)
        holders = [who for who, _ in subject.held(game.setup)]
        usual, tamed = compare(lab, solved, solved.adapted_to(lab, game, side, holders))
        excess = lab.gap(usual.scores(side), tamed.scores(side))
        words += f". It is worth {points(excess)} more than {stand_in} in its place"
        return Reading(
            loss, min(over, excess.value - _OUT_OF_SCALE, excess.low if lab.adapts else 1), words
        )

    return test
