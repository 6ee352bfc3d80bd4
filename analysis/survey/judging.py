"""From an entry's measurements to a finding in words, with a fix that has been tested."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...rules.errors import InputError
from ...rules.wording import capital, listed
from ..editing.numbers import Number
from ..findings import Finding, Fix
from ..intervals import Estimate
from ..strength import as_figures, times
from ..thresholds import OUT_OF_LINE
from .bench import Bench
from .combos import Pair, synergies
from .drafting import Candidate
from .fixes import Mended, find_fix
from .levels import RealLevel
from .rating import Measured, Shelves, measure


class Judged(NamedTuple):
    summary: str
    finding: Finding | None = None
    mended: Mended | None = None


def judge_entry(
    bench: Bench, shelves: Shelves, candidate: Candidate, levels: Sequence[int], found: Measured
) -> Judged:
    drafter, value = bench.drafter, found.strength.value
    where = f" at level{'s' * (len(levels) > 1)} {listed(map(str, levels))}" * bool(
        drafter.levelled
    )
    peers = f"other {drafter.peers_in_words(candidate)}" if found.peers else "having nothing"
    summary = capital(f"{times(value)} as strong as {peers}{where}")
    if found.verdict == "ordinary":
        unsure = not 1 / OUT_OF_LINE < value < OUT_OF_LINE
        return Judged(
            summary + (", but more effort is needed to be sure." if unsure else ": fair.")
        )
    if value > 1 / OUT_OF_LINE and found.verdict == "weak":
        summary = f"Adds next to nothing, unlike {peers}{where}"
    quick, fresh = bench.hurried(), bench.afresh()

    def screen(version: Candidate) -> Estimate:
        return measure(quick, shelves, version, levels, bench).strength

    def retest(version: Candidate) -> Estimate:
        again = measure(fresh, shelves, version, levels, bench)
        if again.verdict == "weak":
            raise InputError("it would be too weak")
        return again.strength

    mended = find_fix(candidate, drafter, levels[0], found.verdict == "strong", (screen, retest))
    summary += f"; {mended.words} would be fair." if mended else "; no one number makes it fair."
    effect, fix = found.strength, mended and mended.fix
    finding = Finding(found.verdict, candidate.name, (), effect, "its strength", summary, fix)
    return Judged(summary, finding, mended)


def judge_monster(monster: Candidate, found: RealLevel) -> Judged:
    stated, real = monster.entry.level, found.level
    fights = f"level {real.value:.0f}" if real.value >= 1 else "less than level 1"
    summary = f"Fights like a hero of {fights}, and is listed as level {stated}"
    if found.verdict == "ordinary":
        return Judged(f"{summary}: fair.")
    number, new = Number(monster.name, ("level",), stated, ()), max(round(real.value), 1)
    words = f"{number.in_words(new)} Its threat rank and experience then match how it fights."
    fix = Fix(monster.name, "level", stated, new, real, words, number.setting(new))
    finding = Finding(found.verdict, monster.name, (), real, "its real level", f"{summary}.", fix)
    fair = monster.entry.model_copy(update={"level": new})
    return Judged(f"{summary}; level {new} would be fair.", finding, Mended(fix, fair, ""))


def judge_pair(bench: Bench, pair: Pair, synergy: Estimate) -> Finding:
    quick, fresh, mended = bench.hurried(), bench.afresh(), None
    for one, partner in (pair, pair[::-1]):

        def on(own: Bench, version: Candidate, partner: Candidate = partner) -> Estimate:
            [found] = synergies(own, [(version, partner)])
            if found is None:
                raise InputError("the pair cannot fight")
            return found

        measures = partial(on, quick), partial(on, fresh)
        mended = mended or find_fix(one, bench.drafter, bench.drafter.usual_level(), True, measures)
    summary = (
        f"Together they are {times(synergy.value)} as strong as their strengths apart would "
        f"make them: {as_figures(synergy)}."
    )
    subject, measured = listed(one.name for one in pair), "their strength together over apart"
    return Finding("combo", subject, (), synergy, measured, summary, mended and mended.fix)
