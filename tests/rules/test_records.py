from foecraft.rules.loading import load_encounter
from foecraft.rules.setup import Setup


def test_a_record_has_one_dtype_object_wherever_it_lies():
    """An equal but separate one would slow every call of a kernel."""
    setup = Setup(load_encounter("duel"))
    assert setup.table_array["opening"].dtype is setup.new_states().dtype
