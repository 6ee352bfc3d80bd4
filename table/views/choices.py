"""The decision at hand: each move, its targets and its odds, or why it is not allowed."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...rules.view import Action, StatusChance
from ...rules.wording import as_chance, title
from ..rulesets.presenter import Presenter

_OBSTACLES = {
    "immune": "{who} is immune to {status}",
    "resists": "{who} resists {status}",
    "has it worse already": "{who} has a worse {status} already",
}


def moves(presenter: Presenter) -> list[dict[str, Any]]:
    """In the order of the sheet, with Hold or Pass last."""
    fight, listed = presenter.fight, dict[int, dict[str, Any]]()
    for action in fight.actions():
        if action.move not in listed:
            listed[action.move] = described(presenter, action) | {"targets": []}
        target = {"id": action.target, "odds": odds(presenter, action)}
        listed[action.move]["targets"].append(target)
    for action, reason in fight.refusals():
        # At an interrupt, the many moves that are not interrupts would only be in the way.
        if not presenter.view.reacting or presenter.is_interrupt(action):
            listed[action.move] = described(presenter, action) | {"refusal": reason}
    return [{"move": n} | listed[n] for n in sorted(listed, key=lambda n: (n == 0, n))]


def odds(presenter: Presenter, action: Action) -> list[str]:
    if not presenter.has_odds(action) or _is_a_change_of_weapon(action):
        return []
    preview, several = presenter.fight.preview(action), presenter.reaches_several(action)
    strikes, told = presenter.deals_damage(action), []
    if len(preview.statuses) == 1 and presenter.only_inflicts(action):
        told.append(f"{as_chance(preview.statuses[0].chance)} to work")
        return told + list(_obstacles(presenter, preview.statuses))
    if strikes or preview.chance < 1:
        told.append(f"{as_chance(preview.chance)} {presenter.lands_by(action)}")
    if strikes:
        told.append(f"{preview.damage:.1f} average {presenter.harm}")
    if preview.healing:
        told.append(f"heals {preview.healing:.3g}")
    if preview.drops:
        told.append(
            f"drops {preview.drops:.2g} on average"
            if several
            else f"{as_chance(preview.drops)} to drop"
        )
    return [*told, *_status_chances(preview.statuses), *_obstacles(presenter, preview.statuses)]


def _status_chances(statuses: Sequence[StatusChance]) -> Iterator[str]:
    for name in dict.fromkeys(one.status for one in statuses):
        chances = [one.chance for one in statuses if one.status == name]
        span = dict.fromkeys(as_chance(chance) for chance in (min(chances), max(chances)))
        yield f"{' to '.join(span)} for {title(name)}"


def _obstacles(presenter: Presenter, statuses: Sequence[StatusChance]) -> Iterator[str]:
    reasons = (
        _OBSTACLES.get(one.obstacle, "{who} {obstacle}").format(
            who=presenter.view.fighters[one.target].name,
            status=title(one.status),
            obstacle=one.obstacle,
        )
        for one in statuses
        if one.obstacle
    )
    return iter(dict.fromkeys(reasons))


def _is_a_change_of_weapon(action: Action) -> bool:
    return action.label != action.name and action.target is None


def described(presenter: Presenter, action: Action) -> dict[str, Any]:
    return {
        "kind": action.kind,
        "name": action.label if _is_a_change_of_weapon(action) else action.name,
        "note": " · ".join(presenter.notes(action)),
        "about": presenter.about(action),
    }
