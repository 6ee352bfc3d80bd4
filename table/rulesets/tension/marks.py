"""The notes on a Tension combatant's card."""

from collections.abc import Callable, Iterator

from ....rules.narration import REDUCED
from ....rules.tension.fighter import Affliction, TensionFighter
from ....rules.wording import counted, title
from ...games.records import Mark
from ..presenter import Audience


def statuses(
    fighter: TensionFighter, audience: Audience, look_up: Callable[[str], tuple[str, str]]
) -> Iterator[Mark]:
    """`look_up` gives a home-made status's group, and what it does."""
    for key, status in fighter.statuses.items():
        details = ", ".join(_details(key, status, audience))
        suffix = f" ({details})" if details else ""
        if status.degree:
            text = f"{status.degree.capitalize()} {title(key)}{suffix}"
            yield Mark("status", text, "", key, status.turns)
            continue
        group, about = look_up(key)
        if group == "counter" and not audience.numbers:
            continue
        stacks = f" ×{status.stacks}" if status.stacks != 1 else ""
        stacks = f" {status.stacks}".replace("-", "−") if group == "counter" else stacks
        kind = {"good": "boost", "counter": "charges"}.get(group, "status")
        yield Mark(kind, f"{key}{stacks}{suffix}", about * audience.is_gm, key, status.turns)


def boosts(fighter: TensionFighter, audience: Audience) -> Iterator[Mark]:
    for key, (amount, turns) in fighter.boosts.items():
        vague = f"{title(key)} {'up' if amount > 0 else 'down'}"
        exact = f"{amount:+} {title(key)} ({counted(turns, 'turn')})".replace("-", "−")
        kind = "boost" if amount > 0 else "status"
        yield Mark(kind, exact if audience.is_gm else vague, "", key, turns, "wears_off")


def timers(fighter: TensionFighter, audience: Audience) -> Iterator[Mark]:
    """A wind-up is for all to see. Cooldowns are not."""
    winding = fighter.winding
    if winding and (not winding.target or winding.target in audience.names):
        victim = audience.names.get(winding.target or "")
        target = f" on {victim}" if victim else ""
        yield Mark(
            "tension", f"Winding up {winding.ability}{target} ({counted(winding.turns, 'turn')})"
        )
    for name, turns in fighter.cooldowns.items() if audience.numbers else ():
        yield Mark("charges", f"{name} cools down ({counted(turns, 'turn')})")
    for name in fighter.recharging if audience.numbers else ():
        yield Mark("charges", f"{name} is recharging")


def postures(fighter: TensionFighter, audience: Audience) -> Iterator[Mark]:
    if fighter.stance:
        yield Mark("stance", fighter.stance.capitalize())
    if fighter.guarding and fighter.guarding in audience.names:
        yield Mark("stance", f"Guarding {audience.names[fighter.guarding]}")
    if fighter.held and audience.numbers:
        yield Mark("stance", f"Holding {counted(fighter.held, 'action')}")
    if fighter.cover:
        yield Mark("stance", f"Cover {fighter.cover}%" if audience.is_gm else "In cover")
    if fighter.hazard:
        yield Mark("status", f"Caught: {fighter.hazard}")
    if fighter.hidden:
        yield Mark("secret", "Invisible")


def _details(key: str, status: Affliction, audience: Audience) -> Iterator[str]:
    if audience.is_gm and key in REDUCED:
        yield f"−{status.amount}{REDUCED[key]}"
    if status.turns and audience.numbers:
        yield counted(status.turns, "turn")
    elif audience.is_gm and status.degree:
        yield "every other turn" if key == "shock" else "until cured"
