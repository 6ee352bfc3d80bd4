"""What an entry of Tension is for, and when an ability may be worth using."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...rules.files.nesting import parts
from ...rules.language.quoting import quoted_name
from ...rules.tension.abilities import HOSTILE, Ability, Gear, Weapon
from ...rules.tension.mechanics.effects import Effect, flattened
from ...rules.tension.passives import Passive
from ..editing.tree import leaves
from ..knowledge import DAMAGE, HEALING, SUPPORT, WhenToUse

_ONLY_DAMAGE = {
    *("name", "description", "aliases", "kind", "price", "weight", "ability", "element"),
    *("power", "accuracy", "crit", "damage", "ranged", "stat", "hits", "target", "max_targets"),
    *("cost", "uses", "cooldown", "windup", "on_hit", "on_use", "with", "recharge", "per"),
    *("save", "deals"),
}


def verbs(entry: Any) -> set[str]:
    """Every key in it and in the statuses that are written out in it, and each effect's verb."""
    paths = (path for path, _ in leaves(entry.as_data(), nested=True))
    keys = {step for path in paths for step in path if isinstance(step, str)}
    return keys | {part.verb for part, _ in parts(entry) if isinstance(part, Effect)}


def purpose(entry: Any) -> str:
    if isinstance(entry, Weapon):
        reach = "ranged" if entry.ranged else "melee"
        return "staff" if entry.ability or entry.kind == "staff" else reach
    if isinstance(entry, Gear):
        return entry.slot if entry.slot in ("suit", "shield") else "trinket"
    if isinstance(entry, Passive):
        return DAMAGE if entry.bonuses.given() or not entry.has_only_bonuses else SUPPORT
    if not isinstance(entry, Ability):
        return SUPPORT
    if entry.aim in HOSTILE:
        return DAMAGE if entry.power is not None or _hurts_foes(entry) else SUPPORT
    if "summon" not in entry.basics and verbs(entry) & {"mend", "heal"}:
        return HEALING
    return DAMAGE if _hurts_foes(entry) else SUPPORT


def _hurts_foes(ability: Ability) -> bool:
    effects = [*flattened(ability.on_hit), *(one for one in flattened(ability.on_use) if one.to)]
    return any(
        one.hurt or one.strike or (ability.aim in HOSTILE and "hp" in {*one.set_, *one.add})
        for one in effects
        if one.to != "self"
    )


def plain_damage(ability: Any) -> str | None:
    """Its aim, if all that it does is damage, at a price to its user perhaps."""
    if not isinstance(ability, Ability) or ability.power is None or ability.deals.keys() - {"all"}:
        return None
    recoil = [one for one in ability.on_hit if one.hurt and one.to == "self"]
    recoil += [one for one in ability.on_use if one.hurt and one.to in (None, "self")]
    only_recoil = len(recoil) == len(ability.on_hit) + len(ability.on_use)
    return ability.aim if only_recoil and ability.as_data().keys() <= _ONLY_DAMAGE else None


def remedy(ability: Any) -> str | None:
    if not isinstance(ability, Ability) or ability.aim in HOSTILE or "summon" in ability.basics:
        return None
    if ability.aim == "fallen":
        return "revive"
    return "heal" if purpose(ability) == HEALING else "cure" if "cure" in ability.basics else None


def occasions(ability: Any, aimed: bool, picks: Sequence[str]) -> Iterator[WhenToUse]:
    if not isinstance(ability, Ability):
        return iter([WhenToUse()])
    if ability.aim in HOSTILE:
        return _against_foes(ability, aimed, picks)
    return _for_friends(ability, aimed)


def _statuses(ability: Ability) -> list[str]:
    """As a condition names them."""
    return [quoted_name(one.name) for effect in ability.effects() for one in effect.inflict]


def _against_foes(ability: Ability, aimed: bool, picks: Sequence[str]) -> Iterator[WhenToUse]:
    aims = picks if aimed and picks else [None]
    yield from (WhenToUse(None, aim) for aim in (None, *aims))
    whose = "target" if aimed else "foe"
    for status in _statuses(ability):
        yield from (WhenToUse(f"not {whose}.{status}", aim) for aim in aims)
    if "modify" in ability.basics:
        yield WhenToUse(f"not {whose}.boosted", aims[-1])
    if ability.power is None or ability.has_lists:
        yield WhenToUse("round == 1", aims[-1])


def _for_friends(ability: Ability, aimed: bool) -> Iterator[WhenToUse]:
    whose = "target" if aimed else "self"
    weakest, strongest = ("weakest ally", "strongest ally") if aimed else (None, None)
    yield WhenToUse(None, weakest)
    if purpose(ability) == HEALING:
        wounded = "ally" if ability.aim == "allies" else whose
        yield from (WhenToUse(f"{wounded}.hp < {share}%", weakest) for share in (30, 50, 70))
    if "restore" in ability.basics:
        yield WhenToUse(f"{whose}.charges < 2")
    signs = [*_statuses(ability), *["boosted"] * ("modify" in ability.basics)]
    for sign in [*signs, *verbs(ability) & {"shield"}]:
        for aim in (strongest, "self") if aimed else [None]:
            yield WhenToUse(f"not {whose}.{sign}", aim)
    if purpose(ability) != HEALING and ability.aim != "fallen":
        yield WhenToUse("round == 1", "self" if aimed else None)
