"""The second stage of training Tension's `general`, which adds long fights that turn on one trick.

    python benchmarks/finish_general.py runs/tension runs/finished

Generated rosters are over in about five rounds, so few of them reward a slow or costly trick. This
goes on from a run of the preset `general`, with variations of the tuning puzzles among its rosters.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from foecraft.rules import load_encounter
from foecraft.training import train
from foecraft.training.preset import preset_for

PUZZLES = Path(__file__).parent / "puzzles"
VARIATIONS = 12


def variations() -> Iterator[Any]:
    """Other HP make the trick pay in some of them, and not in others."""
    chance = random.Random(0)
    for path in sorted(PUZZLES.glob("*tuning/*.yaml")):
        for _ in range(VARIATIONS):
            encounter, length = load_encounter(path), 2 ** chance.uniform(-0.8, 0.6)
            data, combatants = encounter.as_data(), (*encounter.party, *encounter.enemies)
            for one, entry in zip(combatants, (*data["party"], *data["enemies"]), strict=True):
                factor = length * 2 ** chance.uniform(-0.3, 0.3)
                entry["max_hp"] = max(round(one.full_hp(encounter.house_rules) * factor), 1)
                if entry.get("hp"):
                    entry["hp"] = min(max(round(entry["hp"] * factor), 1), entry["max_hp"])
            yield data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("start")
    parser.add_argument("out")
    options = parser.parse_args()
    changes = {"rosters": 700, "exploiters": 0, "finalists": 1, "learning_rate": 0.001}
    preset = preset_for("general", None).overridden(**changes, steps=1_200_000)
    train(list(variations()), preset=preset, start=options.start, seed=2, out=options.out)


if __name__ == "__main__":
    main()
