"""What a training run is to do. Reading and checking a plan needs no torch."""

import os
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from .. import configs
from ..rules.errors import InputError, suggest
from ..rules.files.document import Document, read_document
from ..rules.files.model import FORMAT, Fault, Format, Model, Several, one_of
from ..rules.files.names import slug

PRESETS = configs.FOLDER / "training"
SELF = "self"
"""As an opponent: the policy's own past selves."""
DEFAULT_MINUTES = 5.0
_MAX_ROLLOUT = 131_072

Share = Annotated[float, Field(ge=0, le=1)]


class Preset(Model):
    """A file may leave out any key. These are the values of `default`."""

    format: Format = FORMAT
    description: str = ""
    side: Annotated[str, one_of(("party", "enemies", "both"), "side")] = "enemies"
    opponents: Annotated[Several[str], Field(min_length=1)] = ("greedy",)
    """Each fight draws one. A name given twice is drawn twice as often."""
    selves: Annotated[int, Field(ge=1, le=32)] = 4
    """How many past selves the pool keeps."""
    rosters: Annotated[int, Field(ge=0, le=10_000)] = 0
    """Generated Tension encounters to add to the mix."""
    minutes: Annotated[float, Field(gt=0, le=100_000)] | None = None
    steps: Annotated[int, Field(ge=1, le=10**12)] | None = None
    target: Share | None = None
    """Stop early once the whole interval of the evaluation score is above this."""

    width: Annotated[int, Field(ge=2, le=512)] = 32
    fights_at_once: Annotated[int, Field(ge=2, le=4096)] = 512
    """Also the size of a minibatch."""
    rollout: Annotated[int, Field(ge=1, le=256)] = 16
    epochs: Annotated[int, Field(ge=1, le=32)] = 1
    learning_rate: Annotated[float, Field(gt=0, le=0.1)] = 0.005
    gae_lambda: Share = 0.5
    clip_range: Annotated[float, Field(gt=0, le=1)] = 0.2
    entropy: Share = 0.1
    value_weight: Annotated[float, Field(ge=0, le=100)] = 2.0
    shaping: Annotated[float, Field(ge=0, le=10)] = 0.5
    step_cost: Annotated[float, Field(ge=0, le=0.1)] = 0.001
    """Taken from the reward for each decision, so that a fight that is as good as over ends."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.minutes and self.steps:
            raise Fault("give minutes or steps, not both", "steps")
        if self.fights_at_once * self.rollout > _MAX_ROLLOUT:
            raise Fault(f"times fights_at_once is past the limit of {_MAX_ROLLOUT:,}", "rollout")
        return self

    def overridden(self, **changes: object) -> Self:
        """With those values that are not None. A new budget replaces the old, of either kind."""
        given = {key: value for key, value in changes.items() if value is not None}
        cleared = {"minutes": None, "steps": None} if {"minutes", "steps"} & set(given) else {}
        data = self.as_data() | cleared | given
        return self.read(Document(data, "training"))


def presets() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.yaml"))


def load_preset(preset: str | os.PathLike[str] | Preset) -> Preset:
    """From a file or a bundled name. Raises InputError."""
    if isinstance(preset, Preset):
        return preset
    if os.path.isfile(preset):
        return Preset.read(read_document(Path(preset)))
    if slug(str(preset)) in presets():
        return Preset.read(read_document(PRESETS / f"{slug(str(preset))}.yaml"))
    raise InputError(f"{preset}: no such file or preset. {suggest(str(preset), presets())}")
