import runpy
from pathlib import Path

import numpy as np
import pytest

RELEASE = Path(__file__).parent / "release"


@pytest.mark.parametrize("ruleset", ["tension", "psy"])
def test_v0_plays_and_shows_exactly_what_its_first_release_did(ruleset):
    recorded = np.load(RELEASE / "v0.npz")
    for key, played in runpy.run_path(RELEASE / "record.py")["play"](
        ruleset, reward={"draw": 0}
    ).items():
        if key.endswith("rewards"):
            np.testing.assert_allclose(played, recorded[key], atol=1e-6)
        else:
            np.testing.assert_array_equal(played, recorded[key], key, strict=True)
