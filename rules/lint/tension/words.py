"""Words and numbers that are accepted, but do not mean what they seem to."""

from collections.abc import Iterator
from difflib import get_close_matches

from ...errors import suggest
from ...files.library import Entry, Library
from ...files.names import as_key
from ...language.conditions import SHARED_QUANTITIES, conditions_in
from ...tension.abilities import Skill
from ...tension.combatant import TensionCombatant
from ...tension.encounter import TensionEncounter
from ...tension.mechanics.adjustments import Delay
from ...tension.mechanics.traits import Trigger
from ...tension.passives import Passive
from ...tension.words import ACTION_WORDS, FACTS, QUANTITIES, STATUSES, STRIKE_KINDS
from ..findings import LintWarning, Site, simple_tests
from .context import LintContext, bundled_words, quantities_in


def word_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    yield from _physical_statuses(site)
    yield from _kinds(site, context)
    if isinstance(site.part, Passive) and site.part.aura:
        yield from _aura(site)
    if context.encounter:
        yield from _unknown_quantities(site, context)
        yield from _forgotten_percent(site, context.encounter)


def _physical_statuses(site: Site) -> Iterator[LintWarning]:
    for key, share in (("immune", "0%"), ("resists", "50%")):
        if "physical" in vars(site.part).get(key, ()) and not _is_bundled(site.part):
            cause = f"`{key}: physical` is about statuses such as Stun and Poison, not damage"
            meant = f"passives: [{{name: Tough, takes: {{physical: {share}}}}}]"
            yield site.finding(f"{cause}; against damage, write `{meant}`", key)


def _is_bundled(entry: Entry) -> bool:
    found = Library("tension").find(entry.shelves, entry.name)
    return bool(found) and entry == type(entry).named(entry.name)


def _kinds(site: Site, context: LintContext) -> Iterator[LintWarning]:
    part, kinds = site.part, [*sorted(context.kinds), *ACTION_WORDS]
    tags, names = sorted(context.tags | bundled_words("tags")), [*STATUSES, *sorted(context.names)]
    used = [(key, word, FACTS) for key, word in quantities_in(part, of_action=True)]
    used += [("by", part.by, ())] if isinstance(part, Trigger | Skill) and part.by else []
    used += [("of", part.of, ("last",))] if isinstance(part, Delay) else []
    for key, word, more in used:
        is_strike = key == "by" and getattr(part, "when", "hit") in ("hit", "struck", "would_hurt")
        known = [
            *kinds,
            *more,
            *(one for one in names if not (is_strike and _is_status(one, context))),
        ]
        if word not in known and (why := _why_no_kind(word, known, context)):
            yield site.finding(
                f"'{word}' matches no {'strike' if is_strike else 'action'}: {why}", key
            )
    for key in ("takes", "deals"):
        known = [one for one in (*kinds, *tags * (key == "deals")) if one != "crit"]
        for word, percent in vars(part).get(key, {}).items():
            if word not in known and (why := _why_no_kind(word, known, context)):
                yield site.finding(f"'{word}' matches no strike: {why}", key)
            elif 0 < percent < 10:
                cause = f"{percent} means {percent}% of the damage"
                yield site.finding(f"{cause}; for {percent} times as much, write {percent}00%", key)


def _is_status(word: str, context: LintContext) -> bool:
    return word in STATUSES or context.status_named(word) is not None


def _why_no_kind(word: str, known: list[str], context: LintContext) -> str | None:
    """Nothing is said of a word that may be an element of the user's own."""
    if _is_status(word, context):
        return f"it is a status, and multipliers are for strikes; see `immune: {word}` and `if`"
    if word in context.tags:
        return "it is a tag, and only `deals` takes a tag, which is the target's"
    if word in ("crit", "crits"):
        return "only `by: crit` on a trigger knows a crit"
    if word in ("magic", "spells"):
        return suggest(word, STRIKE_KINDS)
    if get_close_matches(word, known, n=1, cutoff=0.75):
        return suggest(word, known)
    return None


def _aura(site: Site) -> Iterator[LintWarning]:
    passive: Passive = site.part
    luck = passive.rolls or passive.rolled_against
    if not (passive.bonuses.given() or passive.takes or passive.deals or luck or passive.attackers):
        cause = "an aura passes on only bonuses, multipliers and double rolls, and this has none"
        yield site.finding(f"{cause}; give an effect `to: {passive.aura}` instead", "aura")


def _unknown_quantities(site: Site, context: LintContext) -> Iterator[LintWarning]:
    """The reader lets an unknown word pass, as it may be a tag that nobody has today."""
    labels = context.tags | context.elements | bundled_words("tags") | bundled_words("element")
    statuses = [as_key(status.name) for status in context.statuses]
    known = [*SHARED_QUANTITIES, *QUANTITIES, *statuses, *sorted(context.counted), *sorted(labels)]
    for key, word in quantities_in(site.part):
        if word not in known and not context.status_named(word):
            cause = f"nobody has a tag, element or status called '{word}', so it is always 0"
            yield site.finding(f"{cause}. {suggest(word, known)}", key)


def _forgotten_percent(site: Site, encounter: TensionEncounter) -> Iterator[LintWarning]:
    if (owner := site.nearest(TensionCombatant)) is None or isinstance(owner.max_hp, str):
        return
    full = owner.full_hp(encounter.house_rules)
    for key, text in conditions_in(site.part):
        for asked in simple_tests(text):
            if asked[:2] == ("self", "hp") and not asked.percent and full < asked.value <= 100:
                cause = f"{owner.name} never has more than {full} HP"
                yield site.finding(f"{cause}; for a share of that, write {asked.value}%", key)
