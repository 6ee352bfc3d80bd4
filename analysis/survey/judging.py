"""From an entry's measurements to a finding in words, with a fix that has been tested."""

from functools import partial
from typing import NamedTuple

from ...rules.wording import listed
from ..editing.numbers import EntryNumber
from ..findings import Finding, Fix
from ..intervals import Estimate
from ..strength import as_figures, times
from ..thresholds import FAIR, TOO_STRONG_SOMEWHERE
from .combos import EntryPair, synergy
from .drafting import SCENARIOS, Drafter, ShelfEntry
from .evaluator import Evaluator
from .fixes import Mended, find_fix
from .levels import RealLevel
from .rating import Measured, gains, strength_of

_NO_FIX = " No one number makes it fair."


class Judged(NamedTuple):
    summary: str
    finding: Finding | None = None
    mended: Mended | None = None


def judge_entry(
    evaluator: Evaluator, candidate: ShelfEntry, levels: tuple[int, ...], found: Measured
) -> Judged:
    summary = _in_words(evaluator.drafter, candidate, levels, found)
    if found.verdict in ("ordinary", "unknown"):
        return Judged(summary)
    effect, mended = found.adds, None
    if found.verdict in ("strong", "weak"):
        effect, mended = found.strength, _mended(evaluator, candidate, levels, found)
        summary += f" With {mended.words} it would be fair." if mended else _NO_FIX
    fix = mended and mended.fix
    finding = Finding(found.verdict, candidate.name, (), effect, "its strength", summary, fix)
    return Judged(summary, finding, mended)


def _mended(
    evaluator: Evaluator, candidate: ShelfEntry, levels: tuple[int, ...], found: Measured
) -> Mended | None:
    is_strong = found.verdict == "strong"
    quick, fresh = evaluator.on_dice("screening", 0.5), evaluator.on_dice("confirming", 0.7)
    worst = (max if is_strong else min)(found.by_scenario, key=found.by_scenario.__getitem__)

    def screen(version: ShelfEntry) -> Estimate:
        return strength_of(gains(quick, version, levels, [worst], like=candidate))

    def retest(version: ShelfEntry) -> Estimate:
        return strength_of(gains(fresh, version, levels, like=candidate))

    return find_fix(candidate, evaluator.drafter, levels[0], is_strong, (screen, retest))


def _in_words(
    drafter: Drafter, candidate: ShelfEntry, levels: tuple[int, ...], found: Measured
) -> str:
    at = f" at level{'s' * (len(levels) > 1)} {listed(map(str, levels))}" * bool(drafter.levelled)
    chance = "held several times over" if candidate.ability is None else "used every turn for free"
    if found.verdict == "unknown":
        cause = f"it depends on {drafter.untried(candidate)}, which the trial fights never call on"
        return f"Cannot tell: {cause}. Put it in a fight of yours, and probe that."
    if found.verdict == "harmful":
        instead = "to do nothing than to use" if candidate.ability else "without"
        return f"Harmful: its holder{at} does better {instead} it."
    if found.verdict == "useless" and found.is_idle:
        return f"Useless: it never came into play{at}, even in long fights."
    if found.verdict == "useless":
        return f"Useless: even {chance}, it adds little or nothing{at}."
    rival = "usual" if candidate.shelf not in drafter.paired else "without it"
    rival = f"with {listed(found.peers)}" if found.peers else rival
    verdict = "Fair" if found.verdict == "ordinary" else f"Too {found.verdict}"
    said = f"{verdict}: its holder{at} is {times(found.strength.value)} as strong as {rival}."
    best = found.by_scenario[found.best_scenario]
    if min(found.by_scenario.values()) >= TOO_STRONG_SOMEWHERE:  # near the most that is measured
        return f"{said.replace('is about', 'is at least')} It shines in every kind of fight."
    if best >= FAIR * max(found.strength.value, 1):
        return f"{said} It shines {SCENARIOS[found.best_scenario].words}: {times(best)} as strong."
    if found.strength.value >= FAIR:
        return f"{said} It is as good in one kind of fight as in another."
    return f"{said} It stands out in no kind of fight."


def judge_monster(monster: ShelfEntry, found: RealLevel) -> Judged:
    stated, real = monster.entry.level, found.level
    fights = f"level {real.value:.0f}" if real.value >= 1 else "less than level 1"
    summary = f"Fights like a hero of {fights}, and is listed as level {stated}"
    if found.verdict == "ordinary":
        return Judged(f"{summary}: fair.")
    number, new = EntryNumber(monster.name, ("level",), stated, ()), max(round(real.value), 1)
    words = f"{number.in_words(new)} Its threat rank and experience then match how it fights."
    fix = Fix.of(number, new, real, words)
    finding = Finding(found.verdict, monster.name, (), real, "its real level", f"{summary}.", fix)
    fair = monster.entry.model_copy(update={"level": new})
    return Judged(f"{summary}; level {new} would be fair.", finding, Mended(fix, fair, ""))


def judge_pair(evaluator: Evaluator, pair: EntryPair, found: Estimate) -> Finding:
    mended, level = None, evaluator.drafter.usual_level()
    for one, partner in (pair, pair[::-1]):
        quick, fresh = (
            partial(synergy, evaluator.on_dice(*dice), partner)
            for dice in (("screening", 0.5), ("confirming", 1))
        )
        mended = mended or find_fix(one, evaluator.drafter, level, True, (quick, fresh))
    summary = (
        f"Together they are {times(found.value)} as strong as their strengths apart would "
        f"make them: {as_figures(found)}."
    )
    subject, measured = listed(one.name for one in pair), "their strength together over apart"
    return Finding("combo", subject, (), found, measured, summary, mended and mended.fix)
