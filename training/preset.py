"""What a training run is to do. Reading and checking a preset needs no torch."""

import os
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from .. import configs
from ..rules.errors import InputError, suggest
from ..rules.files.document import Document, read_document
from ..rules.files.model import FORMAT, Fault, Format, Model, Several, one_of
from ..rules.files.names import slug
from ..rules.registry import RULESETS

PRESETS = configs.FOLDER / "training"
SELF = "self"
"""As an opponent: the policy itself, and its past selves."""
DEFAULT_MINUTES = 5.0
_MAX_ROLLOUT = 131_072

Share = Annotated[float, Field(ge=0, le=1)]


class SearchOpponent(Model):
    """A search with players of its own for its rollouts, which no name can say."""

    rollouts: int
    milliseconds: float | None = None
    opponent: "str | SearchOpponent | None" = None
    policy: "str | SearchOpponent | None" = None
    dial: str | None = None


class Preset(Model):
    """A file may leave out any key. These are the values of `default`."""

    format: Format = FORMAT
    description: str = ""
    side: Annotated[str, one_of(("party", "enemies", "both"), "side")] = "enemies"
    opponents: Annotated[Several[str | SearchOpponent], Field(min_length=1)] = ("greedy",)
    """Each fight draws one. A name given twice is drawn twice as often."""
    selves: Annotated[int, Field(ge=1, le=32)] = 4
    """How many selves the pool keeps. The newest is the policy itself, on both sides."""
    exploiters: Annotated[int, Field(ge=0, le=8)] = 0
    """How often a copy is trained to beat the policy, and then joins the pool."""
    rosters: Annotated[int, Field(ge=0, le=10_000)] = 0
    """Generated encounters to add to the mix."""
    ruleset: Annotated[str, one_of(tuple(RULESETS), "ruleset")] | None = None
    """Whose those are, where no encounter is named."""
    homemade: Share = 0.5
    """The share of them that uses home-made mechanics, where the ruleset has plain ones too."""
    regret: Share = 0.0
    """The share of fights that is drawn by how often the policy loses what it hoped to win."""
    finalists: Annotated[int, Field(ge=1, le=10)] = 1
    """Of so many last checkpoints, the one that does best in its worst encounters is kept."""
    minutes: Annotated[float, Field(gt=0, le=100_000)] | None = None
    steps: Annotated[int, Field(ge=1, le=10**12)] | None = None
    target: Share | None = None
    """Stop early once the whole interval of the wins in an evaluation is above this."""

    width: Annotated[int, Field(ge=2, le=512)] = 32
    fights_at_once: Annotated[int, Field(ge=2, le=4096)] = 256
    """Also the size of a minibatch."""
    rollout: Annotated[int, Field(ge=1, le=256)] = 8
    epochs: Annotated[int, Field(ge=1, le=32)] = 2
    learning_rate: Annotated[float, Field(gt=0, le=0.1)] = 0.004
    gae_lambda: Share = 0.7
    clip_range: Annotated[float, Field(gt=0, le=1)] = 0.2
    entropy: Share = 0.1
    value_weight: Annotated[float, Field(ge=0, le=100)] = 2.0
    lookahead: Annotated[int, Field(ge=0, le=16)] = 4
    lookahead_dice: Annotated[int, Field(ge=1, le=16)] = 1
    """At each decision, so many actions are each tried so many times and valued by the critic."""
    temperature: Annotated[float, Field(ge=0.001, le=1)] = 0.012
    """An action that is worth this much less than another is taken e times less often."""
    shaping: Annotated[float, Field(ge=0, le=10)] = 0.5
    """How far a new critic trusts the lead in HP and pace."""
    impatience: Share = 0.01
    """The lookahead adds this for the hardest blow in round 10, and more in later ones."""
    round_cost: Annotated[float, Field(ge=0, le=0.5)] = 0.01
    step_cost: Annotated[float, Field(ge=0, le=0.1)] = 0.0
    """The share of a payoff that is lost with each round, and with each of the policy's steps."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.minutes and self.steps:
            raise Fault("give minutes or steps, not both", "steps")
        if self.lookahead == 1:
            raise Fault("must be 0 for none, or 2 or more, as it compares actions", "lookahead")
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


def preset_for(named: str | os.PathLike[str] | Preset | None, start: object) -> Preset:
    """The named preset or else the default, which is `fine-tune` for a run with a `start`."""
    return load_preset(named or ("default" if start is None else "fine-tune"))


def load_preset(preset: str | os.PathLike[str] | Preset) -> Preset:
    """From a file or a bundled name. Raises InputError."""
    if isinstance(preset, Preset):
        return preset
    if os.path.isfile(preset):
        return Preset.read(read_document(Path(preset)))
    if slug(str(preset)) in presets():
        return Preset.read(read_document(PRESETS / f"{slug(str(preset))}.yaml"))
    raise InputError(f"{preset}: no such file or preset. {suggest(str(preset), presets())}")
