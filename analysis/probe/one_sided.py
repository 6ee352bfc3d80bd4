"""Fights that one side cannot lose, and whether extra actions are why."""

from ...rules.encounter import SIDES, Side
from ...rules.wording import capital
from .abilities import ability_of
from .essential import ONE_SIDED
from .fixes import Alarm, Reading, Test
from .game import Game
from .lab import Lab
from .numbers import Number, house_numbers, weakening, weakening_body
from .results import Finding
from .solving import Solved
from .strategies import ATTACK, Strategy, other
from .wording import percent, points, the, whose
from .worth import CONFIRMING, ESSENTIAL, compare

_CONTEST = 0.75  # a fix has to bring the stronger side down to this
_STRONG = 0.85


def anything_wins(lab: Lab, solved: Solved) -> Side | None:
    """The side that wins by only attacking, whichever strategy the other plays."""
    for side in SIDES:
        if solved.rough_score(side) > _STRONG:
            foes = solved.pools[other(side)]
            bouts = [[(solved.game.lineup(side, Strategy(ATTACK), foe), 1.0)] for foe in foes]
            results = lab.play(bouts, lab.dice(CONFIRMING / 4))
            if min(played.scores(side).mean() for played in results) >= ONE_SIDED:
                return side
    return None


def find_extra_actions(lab: Lab, solved: Solved, side: Side) -> Alarm | None:
    """For the stronger side."""
    game = solved.game
    if game.encounter.ruleset != "tension" or solved.rough_score(side) < _STRONG - 0.05:
        return None

    def test(lab: Lab, solved: Solved) -> Reading:
        level = Game(solved.game.encounter.with_house_rules({"max_actions": 1}))
        usual, single = compare(lab, solved, solved.adapted_to(lab, level, side))
        score, loss = lab.mean(usual.scores(side)), lab.gap(usual.scores(side), single.scores(side))
        words = f"{whose(side)} score is {percent(score)}, and extra actions give {points(loss)}"
        return Reading(loss, min(score.value - _STRONG, loss.value - ESSENTIAL), words)

    effect, over, words = test(lab, solved)
    if over <= 0 or effect.low < ESSENTIAL / 2:
        return None
    summary = f"The fight hangs on the extra actions that double SPD gives. {capital(words)}."
    measure = f"{whose(side)} loss of score with one action a turn"
    finding = Finding("cliff", "SPD (extra actions)", (side,), effect, measure, summary)
    numbers = [one for entry in game.encounter.side(side) for one in weakening_body(entry, side)]
    speeds = [one for one in numbers if one.key.endswith("spd")]
    rules = list(house_numbers(game.encounter, {"extra_action_ratio": 10, "max_actions": 1}))
    return Alarm(finding, test, [speeds, rules])


def find_lopsided(lab: Lab, solved: Solved, side: Side, careless: bool) -> Alarm | None:
    """`careless` if the side wins by only attacking."""
    test = _winning(side)
    effect, _, words = test(lab, solved)
    if effect.value < ONE_SIDED:
        return None
    how = "Anything wins, even only attacking" if careless else "No one ability explains it"
    summary = f"The fight is lopsided: {words}. {how}."
    finding = Finding("lopsided", the(side), (side,), effect, f"{whose(side)} score", summary)
    return Alarm(finding, test, [weakenings(solved.game, side, True)])


def _winning(side: Side) -> Test:
    def test(lab: Lab, solved: Solved) -> Reading:
        score = lab.mean(compare(lab, solved)[0].scores(side))
        words = f"{whose(side)} score is {percent(score)} when both sides play well"
        return Reading(score, score.value - _CONTEST, words)

    return test


def weakenings(game: Game, side: Side, with_stats: bool) -> list[Number]:
    """The power of a side's attacks and perhaps its combatants' own numbers, likeliest first."""
    setup, found = game.setup, []
    for who in game.fighters(side):
        for move in setup.moves[who]:
            if ability := ability_of(setup, who, move):
                keys = ("power", "level") if with_stats else ("power", "level", "accuracy")
                found += [one for one in weakening(ability) if one.key in keys]
    if with_stats:
        found[:0] = [
            one for entry in game.encounter.side(side) for one in weakening_body(entry, side)
        ]
    minor = ("stats.mind", "stats.dex", "stats.wis", "magic_resist")
    return sorted(found, key=lambda one: one.key in minor)
