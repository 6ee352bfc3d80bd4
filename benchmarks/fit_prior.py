"""Learns the weights that every study starts from, and writes them to configs/policies.

python benchmarks/fit_prior.py
"""

from typing import Any

from support_rosters import support_roster

from foecraft.agents.long_study import LongStudy
from foecraft.agents.value.studies import PRIORS
from foecraft.agents.value.weights import untrained
from foecraft.rules import Encounter
from foecraft.rules.generators import generate_homemade
from foecraft.rules.seeds import TRAINING_SEEDS
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters import generate_encounter

SIZES = {"tension": (600, 120_000), "psy": (150, 20_000)}
"""Rosters and fights."""
STAGES = 100
MOST_VISITS = 20_000
"""An input counts as met no more often than this, so that a study can still move its weights."""


def roster(ruleset: str, seed: int) -> Encounter[Any]:
    kind = ("mirror", "uneven", "boss", "mirror")[seed // 4 % 4]
    if ruleset == "psy" or seed % 4 == 1:
        return generate_homemade(seed, kind, ruleset)
    return generate_encounter(seed, kind) if seed % 4 else support_roster(seed)


def main() -> None:
    for ruleset, (count, fights) in SIZES.items():
        rosters = [Setup(roster(ruleset, seed)) for seed in TRAINING_SEEDS[:count]]
        study = LongStudy([], "both", [None], untrained(), rosters=rosters)
        for stage in range(STAGES):
            study.play(fights // STAGES, stage / STAGES)
        player = study.player()
        visits = player.weights.shared.numbers[:, -1]
        visits.clip(max=MOST_VISITS, out=visits)
        player.save(PRIORS / f"{ruleset}.safetensors")


if __name__ == "__main__":
    main()
