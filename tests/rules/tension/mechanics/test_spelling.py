"""An ability's short keys are read as effects, and written back as they were."""

import subprocess
import sys

import pytest

from foecraft.rules import InputError
from foecraft.rules.files.document import Document
from foecraft.rules.tension.combatant import Spell

HEX = {"name": "Hex", "inflicts": [{"status": "burn"}], "drains": 1, "on_hit": [{"hurt": "2"}]}


def spell(**keys):
    return Spell.read(Document(HEX | keys, "the spell"))


def test_they_come_first_among_the_effects():
    assert [effect.verb for effect in spell(hides=False).on_hit] == ["inflict", "drain", "hurt"]
    assert spell().as_data() == HEX


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"drains": "?"}, "the spell: drains: "),
        ({"inflicts": [{"status": "burn", "degree": "hot"}]}, "inflicts > #1 > degree: "),
        ({"on_hit": [{"hurt": "?"}]}, "on_hit > #1 > hurt: "),
        ({"drians": 1}, "Did you mean 'drains'"),
    ],
)
def test_a_fault_is_placed_as_the_file_has_it(keys, place):
    with pytest.raises(InputError, match=place):
        spell(**keys)


def test_they_are_written_once_whichever_model_is_built_first():
    program = f"""
from foecraft.rules.tension.combatant import Spell, TensionCombatant
Spell.model_validate({HEX})
assert TensionCombatant.named("Ogre").changed(spells=[{HEX}]).as_data()["spells"] == [{HEX}]
"""
    subprocess.run([sys.executable, "-P", "-c", program], check=True)
