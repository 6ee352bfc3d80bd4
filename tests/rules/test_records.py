import numpy as np
import pytest

from foecraft.rules.engine.cloning import clone
from foecraft.rules.engine.kernel import kernel
from foecraft.rules.engine.records import blank
from foecraft.rules.limits import MAX_COMBATANTS
from foecraft.rules.loading import load_encounter
from foecraft.rules.psy.records import PsyState
from foecraft.rules.setup import Setup


def test_a_record_has_one_dtype_object_wherever_it_lies():
    """An equal but separate one would slow every call of a kernel."""
    setup = Setup(load_encounter("duel"))
    assert setup.table_array["opening"].dtype is setup.new_states().dtype


@kernel
def _clone_first(states):
    clone(states[1], states[0])


@pytest.mark.parametrize("count", [1, 7, MAX_COMBATANTS])
def test_a_clone_has_all_that_is_in_use_and_writes_nothing_past_its_end(count):
    states = blank(PsyState, 3)
    states["count"][0], states["decisions"][0] = count, 5
    states["units"]["spent"][0] = np.arange(1, MAX_COMBATANTS + 1)[:, None]
    _clone_first(states)
    assert states["decisions"].tolist() == [5, 5, 0]
    assert states["units"]["spent"][1, :count, -1].tolist() == list(range(1, count + 1))
    assert not any(states[2].tobytes())
