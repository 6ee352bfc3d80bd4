"""Playing on a copy of a fight, with dice that show what usually happens."""

from ....rules.engine.cloning import clone
from ....rules.engine.kernel import compiled
from ....rules.engine.state import State

_GOOD_DICE = -int(0.72 * 2.0**63)


@compiled
def imagine(copy: State, fight: State) -> None:
    clone(copy, fight)
    copy.watched, copy.rolled, copy.dice = False, 0, _GOOD_DICE
