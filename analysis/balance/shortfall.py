"""Says why no allowed change reaches the target, and what to try instead."""

from collections.abc import Sequence

from ...rules.wording import as_chance
from .results import Play
from .search import PlanSearch


def why_not(search: PlanSearch, nearest: Play, held: Sequence[str], keeping: bool) -> str:
    """`nearest` is how the closest plan did on fresh dice, and `held` the aspects not allowed."""
    below, above = search.nearest()
    chance, points = as_chance(nearest.win.value), f"{100 * search.tolerance:.0f} points"
    count = len(search.tried)
    tried = f"the {count} possible versions" if search.complete else f"the {count} versions tried"
    if count == 1:
        said = f"Nothing can be changed within what is allowed, and the party wins {chance}."
    elif abs(nearest.win.value - search.target) <= search.tolerance:
        said = f"The nearest of {tried} wins {nearest.win.value:.1%}, which is too close to "
        said += f"{points} away to be sure of."
    elif not (below and above) and not search.has_reached_bounds(1 if above else -1):
        said = f"None of {tried} meets the target: in the nearest, the party wins {chance}."
    elif below and above:
        low, high = (as_chance(one.win.value) for one in (below, above))
        said = f"The allowed steps are too coarse: among {tried}, the party's chance jumps from "
        said += f"about {low} to about {high}."
    elif above:
        said = f"The enemies cannot be made strong enough: in the hardest of {tried}, the party "
        said += f"still wins {chance}."
    else:
        said = f"The enemies cannot be made weak enough: in the easiest of {tried}, the party "
        said += f"wins only {chance}."
    if nearest.draw.value >= 0.2:
        said += f" In the nearest, {as_chance(nearest.draw.value)} of fights are draws: the party "
        said += "cannot get through the enemies' defences before the round limit."
    if held:
        return f"{said} Try allowing {' and '.join(held)} to change too."
    return f"{said} Try {'keeping fewer enemies as they are' if keeping else 'other monsters'}."
