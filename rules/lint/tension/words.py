"""Words and numbers that are accepted, but do not mean what they seem to."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any

from ...errors import suggest
from ...files.library import Entry, Library
from ...files.names import as_key
from ...language.conditions import SHARED_QUANTITIES
from ...tension.combatant import TensionCombatant
from ...tension.encounter import TensionEncounter
from ...tension.passives import Passive
from ...tension.words import DAMAGE_TYPES, QUANTITIES, STATUSES
from ..findings import Finding, Site, conditions_in, simple_tests
from .context import Context, quantities_in

KINDS = (*DAMAGE_TYPES, "melee", "ranged", "spell", "all")


def word_findings(site: Site, context: Context) -> Iterator[Finding]:
    yield from _physical_statuses(site)
    yield from _kinds(site, context)
    if isinstance(site.part, Passive) and site.part.aura:
        yield from _aura(site)
    if context.encounter:
        yield from _unknown_quantities(site, context)
        yield from _forgotten_percent(site, context.encounter)


def _physical_statuses(site: Site) -> Iterator[Finding]:
    for key, share in (("immune", "0%"), ("resists", "50%")):
        if "physical" in vars(site.part).get(key, ()) and not _is_bundled(site.part):
            cause = f"`{key}: physical` is about statuses such as Stun and Poison, not damage"
            meant = f"passives: [{{name: Tough, takes: {{physical: {share}}}}}]"
            yield site.finding(f"{cause}; against damage, write `{meant}`", key)


def _is_bundled(entry: Entry) -> bool:
    found = Library("tension").find(entry.shelves, entry.name)
    return bool(found) and entry == type(entry).named(entry.name)


def _kinds(site: Site, context: Context) -> Iterator[Finding]:
    keys = vars(site.part)
    for key in ("takes", "deals", "by"):
        words = [keys["by"]] if key == "by" and keys.get(key) else keys.get(key) or ()
        known = [*KINDS, *sorted(context.elements | _bundled_words("element"))]
        known += {"deals": sorted(context.tags | _bundled_words("tags")), "by": ["crit"]}.get(
            key, []
        )
        for word in words:
            if word not in known and (why := _why_no_kind(word, known, context)):
                yield site.finding(f"'{word}' matches no strike: {why}", key)
            elif key != "by" and 0 < (percent := keys[key][word]) < 10:
                cause = f"{percent} means {percent}% of the damage"
                yield site.finding(f"{cause}; for {percent} times as much, write {percent}00%", key)


def _why_no_kind(word: str, known: list[str], context: Context) -> str | None:
    """Nothing is said of a word that may be an element of the user's own."""
    if word in STATUSES or context.status_named(word):
        return f"it is a status, and multipliers are for strikes; see `immune: {word}` and `if`"
    if word in context.tags:
        return "it is a tag, and only `deals` takes a tag, which is the target's"
    if word in ("crit", "crits"):
        return "only `by: crit` on a trigger knows a crit"
    if word in ("magic", "spells") or get_close_matches(word, known, n=1, cutoff=0.75):
        return suggest(word, known)
    return None


def _aura(site: Site) -> Iterator[Finding]:
    passive: Passive = site.part
    luck = passive.rolls or passive.rolled_against
    if not (passive.bonuses.given() or passive.takes or passive.deals or luck):
        cause = "an aura passes on only bonuses, multipliers and double rolls, and this has none"
        yield site.finding(f"{cause}; give an effect `to: {passive.aura}` instead", "aura")


def _unknown_quantities(site: Site, context: Context) -> Iterator[Finding]:
    """The reader lets an unknown word pass, as it may be a tag that nobody has today."""
    labels = context.tags | context.elements | _bundled_words("tags") | _bundled_words("element")
    statuses = [as_key(status.name) for status in context.statuses]
    known = [*SHARED_QUANTITIES, *QUANTITIES, *statuses, *sorted(labels)]
    for key, word in quantities_in(site.part):
        if word not in known and not context.status_named(word):
            cause = f"nobody has a tag, element or status called '{word}', so it is always 0"
            yield site.finding(f"{cause}. {suggest(word, known)}", key)


def _forgotten_percent(site: Site, encounter: TensionEncounter) -> Iterator[Finding]:
    if (owner := site.nearest(TensionCombatant)) is None or isinstance(owner.max_hp, str):
        return
    full = owner.full_hp(encounter.house_rules)
    for key, text in conditions_in(site.part):
        for asked in simple_tests(text):
            if asked[:2] == ("self", "hp") and not asked.percent and full < asked.value <= 100:
                cause = f"{owner.name} never has more than {full} HP"
                yield site.finding(f"{cause}; for a share of that, write {asked.value}%", key)


@cache
def _bundled_words(key: str) -> frozenset[str]:
    """The bundled elements, or tags. A bane of the undead is no slip in a fight without any."""
    library = Library("tension")
    entries = [
        one for shelf in ("monsters", "spells", "gear") for one in library.shelf(shelf).values()
    ]
    written: list[Any] = [entry[key] for entry in entries if key in entry]
    return frozenset(word for one in written for word in ([one] if isinstance(one, str) else one))
