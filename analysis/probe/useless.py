"""Finds abilities that there is never a reason to use.

That an ability is not needed in one fight is no fault: an antidote waits for a poisoner. So a
finding needs a cause that is on the sheet, and the fights only confirm it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...rules.engine.words import FIRST_ABILITY, GUARD
from ...rules.psy.encounter import Power
from ...rules.tension.abilities import Ability
from ...rules.tension.words import DEGREES
from .abilities import ability_of, is_blow, previews
from .fixes import Alarm, Reading, Test
from .game import Game, Subject
from .lab import Lab
from .numbers import strengthening
from .results import Finding, Worth
from .solving import Solved
from .wording import points, whose
from .worth import CONFIRMING, NEGLIGIBLE, insisting

_FAR_WORSE = 2 / 3
_AMOUNTS = ("heals", "revives", "restores", "drains", "reveals", "hides")
_EXACT = 1e-9
_AS_WELL = 0.04


class Cause(NamedTuple):
    words: str
    rival: str | None = None


def find_useless(
    solved: Solved, subjects: Sequence[Subject], worths: Sequence[Worth]
) -> Iterator[Alarm]:
    game = solved.game
    for subject, worth in zip(subjects, worths, strict=True):
        cause = why_useless(game, subject) if subject.what == "ability" else None
        if cause and worth.loss.low <= 0 and worth.loss.value < NEGLIGIBLE:
            summary = f"{subject.name} is never worth using: {cause.words}. "
            summary += f"Forbidding it costs {points(worth.loss)}."
            if worth.forced and worth.forced.high < 0:
                summary += f" Using it at every chance changes the score by {points(worth.forced)}."
            measure = f"{whose(subject.side)} loss of score when it is forbidden"
            finding = Finding(
                "useless", subject.name, (subject.side,), worth.loss, measure, summary
            )
            ability: Any = ability_of(game.setup, *subject.held(game.setup)[0])
            rivals = (
                one for one in subjects if (one.side, one.name) == (subject.side, cause.rival)
            )
            yield Alarm(
                finding, _still_useless(subject, next(rivals, None)), [list(strengthening(ability))]
            )


def _still_useless(subject: Subject, rival: Subject | None) -> Test:
    """It is mended when it does about as well as what outclassed it."""

    def test(lab: Lab, solved: Solved) -> Reading:
        side = subject.side
        bouts = [insisting(solved, subject), insisting(solved, rival) if rival else solved.bout]
        eager, usual = lab.play(bouts, lab.dice(CONFIRMING))
        change = lab.gap(eager.scores(side), usual.scores(side))
        use = f"in place of {rival.name}" if rival else "at every chance"
        words = f"it has a use, and taking it {use} changes {whose(side)} score by {points(change)}"
        behind = -change.value - _AS_WELL if rival else -1
        return Reading(change, 1 if why_useless(solved.game, subject) else behind, words)

    return test


def why_useless(game: Game, subject: Subject) -> Cause | None:
    """It has to be useless to every holder."""
    causes = [_cause_for(game, who, move) for who, move in subject.held(game.setup)]
    return causes[0] if all(causes) else None


def _cause_for(game: Game, who: int, move: int) -> Cause | None:
    setup, ability = game.setup, ability_of(game.setup, who, move)
    if move == FIRST_ABILITY or ability is None:
        return None  # everyone has to hold something
    if isinstance(ability, Ability):
        combatant = setup.members[who].combatant
        reserve = combatant.full_charges(setup.encounter.house_rules)
        cost = int(setup.table_array["sheets"]["abilities"]["cost"][0, who, move])
        if cost > reserve:
            return Cause(f"it costs {cost} charges, and {combatant.name} can hold only {reserve}")
        if ability.aim == "foe" and not any(odds.chance for odds in previews(game, who, move)):
            return Cause("it cannot hit any of these foes")
    for rival, (_, name, _) in setup.moves[who].items():
        if rival != move and FIRST_ABILITY <= rival < GUARD and _is_at_hand(game, who, rival, move):
            if _outclasses(game, who, rival, move) and not _outclasses(game, who, move, rival):
                return Cause(f"{name} is at least as good in every way, and better in some", name)
            if _hits_far_harder(game, who, rival, move):
                return Cause(f"{name} costs no more, and does far more damage to these foes", name)
    return None


def _is_at_hand(game: Game, who: int, rival: int, move: int) -> bool:
    """Whether the rival can be used whenever the move can."""
    better, worse = (ability_of(game.setup, who, one) for one in (rival, move))
    if not (isinstance(better, Ability) and isinstance(worse, Ability)):
        return is_blow(game.setup, who, rival)
    records = game.setup.table_array["sheets"]["abilities"][0, who]
    wielded = rival if records["weapon"][rival] else records["needs_weapon"][rival]
    blocked = (
        records["melee"][rival] > records["melee"][move] and game.setup.table_array["narrow"][0]
    )
    return (
        better.uses is None
        and records["cost"][rival] <= records["cost"][move]
        and records["interrupt"][rival] == records["interrupt"][move]
        and wielded in (0, FIRST_ABILITY)
        and better.aim == worse.aim
        and not blocked
    )


def _outclasses(game: Game, who: int, rival: int, move: int) -> bool:
    """At least as good, and of the same sort, so that no other foe could turn the tables."""
    better, worse = (ability_of(game.setup, who, one) for one in (rival, move))
    if not _is_at_hand(game, who, rival, move):
        return False
    if isinstance(better, Ability) and isinstance(worse, Ability):
        ours, theirs = game.setup.table_array["sheets"]["abilities"][0, who][[rival, move]]
        if not _does_all_that(better, worse):
            return False
        if worse.power is not None:
            if ours["damage_type"] != theirs["damage_type"] or ours["crit"] < theirs["crit"]:
                return False
        elif not worse.harms and not worse.modifies:
            return ours["stat"] == theirs["stat"] or worse.heals is None
        if worse.aim not in ("foe", "foes"):
            return True
    elif _targets(better) != _targets(worse):
        return False
    # Crits were compared above. Here they would flatter the one that hits less often.
    odds = (previews(game, who, one, crits=not isinstance(worse, Ability)) for one in (rival, move))
    return all(
        good.chance >= bad.chance - _EXACT
        and good.damage * bad.chance >= bad.damage * good.chance - _EXACT
        for good, bad in zip(*odds, strict=True)
    )


def _targets(power: Ability | Power | None) -> str:
    return getattr(power, "targets", "body")


def _does_all_that(better: Ability, worse: Ability) -> bool:
    """Leaves damage to the engine's own odds."""
    for key in _AMOUNTS:
        has, needs = getattr(better, key), getattr(worse, key)
        if needs is not None and (has is None or has < needs):
            return False
    faces = {
        one.status: (one.turns or 0, *map(DEGREES.index, one.faces)) for one in better.inflicts
    }
    for one in worse.inflicts:
        needed = (one.turns or 0, *map(DEGREES.index, one.faces))
        if one.status not in faces or any(map(int.__lt__, faces[one.status], needed)):
            return False
    if worse.modifies:
        if not better.modifies or better.modifies.turns < worse.modifies.turns:
            return False
        given = better.modifies.given()
        if any(given.get(key, 0) / need < 1 for key, need in worse.modifies.given().items()):
            return False
    same = all(getattr(one, "makes_strike", None) is None for one in (better, worse))
    return same and not worse.summons and set(worse.cures) <= set(better.cures)


def _hits_far_harder(game: Game, who: int, rival: int, move: int) -> bool:
    """For an ability that only damages, and a rival of any sort."""
    worse = ability_of(game.setup, who, move)
    if not (isinstance(worse, Ability) and worse.effect_count == 0):
        return False
    pairs = zip(previews(game, who, rival), previews(game, who, move), strict=True)
    return all(bad.damage < _FAR_WORSE * good.damage for good, bad in pairs)
