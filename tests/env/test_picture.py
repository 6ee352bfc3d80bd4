import numpy as np
import pytest
from PIL import ImageColor

from foecraft.env import EncounterEnv, picture


def pixels_of(frame, colour):
    return (frame == ImageColor.getrgb(colour)).all(axis=2)


def test_a_bar_is_as_long_as_the_hp_that_is_left(duel):
    env = EncounterEnv(duel(), render_mode="rgb_array")
    env.reset(seed=0)
    frames = [env.render()]
    env.step(2)
    frames.append(env.render())
    for colour in picture._SIDE_COLOURS.values():
        before, after = (pixels_of(frame, colour).sum() for frame in frames)
        assert after / before == pytest.approx(5 / 20, abs=0.01)
    assert [pixels_of(frame, picture._HARM).any() for frame in frames] == [False, True]


def test_a_crowd_with_long_names_fits_the_same_frame(duel, fighter):
    crowd = duel() | {"name": "Ω" * 80, "enemies": [fighter("Гоблин " * 10, 5, count=31)]}
    env = EncounterEnv(crowd, render_mode="rgb_array")
    env.reset(seed=0)
    bars = pixels_of(env.render(), picture._SIDE_COLOURS["enemies"])
    assert (np.diff(bars[:, [650, 850]].astype(int), axis=0) == 1).sum() == 31
    assert env.step(0)[2] and env.render().shape == (640, 960, 3)
