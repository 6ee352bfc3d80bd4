"""Linear programs over a matrix of scores, whose rows want them high and columns low."""

import numpy as np
from scipy.optimize import linprog

from ..intervals import Floats


def equilibrium(scores: Floats) -> tuple[Floats, Floats, float]:
    """The rows' best mix, the columns' best mix, and the score when they meet."""
    rows, columns = scores.shape
    solution = linprog(
        c=[*[0.0] * rows, -1.0],
        A_ub=np.column_stack([-scores.T, np.ones(columns)]),
        b_ub=np.zeros(columns),
        A_eq=[[*[1.0] * rows, 0.0]],
        b_eq=[1.0],
        bounds=[*[(0, None)] * rows, (None, None)],
    )
    return np.abs(solution.x[:-1]), np.abs(solution.ineqlin.marginals), float(solution.x[-1])


def dominating_mix(scores: Floats, row: int) -> tuple[Floats, float]:
    """The mix of the other rows whose least lead over this one is greatest, and that lead."""
    mix, _, lead = equilibrium(np.delete(scores, row, axis=0) - scores[row])
    return np.insert(mix, row, 0.0), lead
