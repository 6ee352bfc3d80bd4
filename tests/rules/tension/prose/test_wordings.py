import json
from pathlib import Path

import pytest
from meanings import judge

SHEETS = Path(__file__).parents[3] / "sheets"


def wordings(name):
    return json.loads((SHEETS / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("wording", wordings("wordings.json"), ids=lambda one: one["text"][:20])
def test_the_sample_wordings_are_read_as_meant(wording):
    verdict, found = judge(wording)
    assert verdict == "right"
    assert bool(found.warnings) == (wording["means"] is None)
