"""The decision at hand: each move, its targets and its odds, or why it is not allowed."""

from typing import Any

from ...rules.view import Action
from ...rules.wording import as_chance
from ..rulesets.presenter import Presenter


def moves(presenter: Presenter) -> list[dict[str, Any]]:
    """In the order of the sheet, with Hold or Pass last."""
    fight, listed = presenter.fight, dict[int, dict[str, Any]]()
    for action in fight.actions():
        if action.move not in listed:
            listed[action.move] = _move(presenter, action) | {"targets": []}
        target = {"id": action.target, "odds": odds(presenter, action)}
        listed[action.move]["targets"].append(target)
    for action, reason in fight.refusals():
        # At an interrupt, the many moves that are not interrupts would only be in the way.
        if not presenter.view.reacting or presenter.is_interrupt(action):
            listed[action.move] = _move(presenter, action) | {"refusal": reason}
    return [listed[number] for number in sorted(listed, key=lambda n: (n == 0, n))]


def odds(presenter: Presenter, action: Action) -> list[str]:
    if not presenter.has_odds(action) or _is_a_change_of_weapon(action):
        return []
    preview, strikes = presenter.fight.preview(action), presenter.deals_damage(action)
    told = []
    if strikes or preview.chance < 1:
        told.append(f"{as_chance(preview.chance)} to {'hit' if strikes else 'work'}")
    if strikes:
        told.append(f"{preview.damage:.1f} average {presenter.harm}")
    if preview.healing:
        told.append(f"heals {preview.healing:.3g}")
    if preview.drops:
        told.append(f"{as_chance(preview.drops)} to drop")
    return told


def _is_a_change_of_weapon(action: Action) -> bool:
    return action.label != action.name and action.target is None


def _move(presenter: Presenter, action: Action) -> dict[str, Any]:
    return {
        "move": action.move,
        "kind": action.kind,
        "name": action.label if _is_a_change_of_weapon(action) else action.name,
        "note": " · ".join(presenter.notes(action)),
        "about": presenter.about(action),
    }
