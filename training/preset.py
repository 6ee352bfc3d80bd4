"""What a training run is to do. Reading and checking a preset needs no torch."""

import os
import warnings
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from .. import configs
from ..rules.errors import InputError, suggest
from ..rules.files.document import Document, read_document
from ..rules.files.model import FORMAT, Fault, Format, Model, Several, one_of
from ..rules.files.names import slug
from ..rules.registry import RULESETS

PRESETS = configs.FOLDER / "training"
SELF = "self"
"""As an opponent: the learner itself."""
DEFAULT_MINUTES = 5.0
STUDY, PPO = "study", "maskable_ppo"
_MAX_ROLLOUT = 131_072
_RETIRED = (
    *("exploiters", "regret", "finalists", "width", "fights_at_once", "rollout", "epochs"),
    *("learning_rate", "gae_lambda", "clip_range", "entropy", "value_weight", "lookahead"),
    *("lookahead_dice", "temperature", "shaping", "impatience", "round_cost", "step_cost"),
)
"""Keys in the presets and run folders of 0.1, which tuned a trainer of our own."""

Share = Annotated[float, Field(ge=0, le=1)]


class SearchOpponent(Model):
    """A search with players of its own for its rollouts, which no name can say."""

    rollouts: int
    milliseconds: float | None = None
    opponent: "str | SearchOpponent | None" = None
    policy: "str | SearchOpponent | None" = None
    dial: str | None = None


class PPOSettings(Model):
    """Those that MaskablePPO takes too have its names."""

    n_envs: Annotated[int, Field(ge=2, le=4096)] = 64
    n_steps: Annotated[int, Field(ge=1, le=2048)] = 32
    batch_size: Annotated[int, Field(ge=2, le=_MAX_ROLLOUT)] = 512
    n_epochs: Annotated[int, Field(ge=1, le=32)] = 3
    learning_rate: Annotated[float, Field(gt=0, le=0.1)] = 0.003
    """It falls to 0 over the budget."""
    gamma: Share = 0.99
    gae_lambda: Share = 0.8
    clip_range: Annotated[float, Field(gt=0, le=1)] = 0.2
    ent_coef: Share = 0.005
    vf_coef: Annotated[float, Field(ge=0, le=100)] = 0.5
    width: Annotated[int, Field(ge=2, le=512)] = 32
    margin: Annotated[float, Field(ge=0, le=10)] = 1.0
    """The environment's reward of that name. With it, even a lopsided fight teaches something."""
    imitation: Share = 0.15
    """The share of the budget that goes to imitating the agent that a run starts from."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.n_envs * self.n_steps > _MAX_ROLLOUT:
            raise Fault(f"times n_envs is past the limit of {_MAX_ROLLOUT:,}", "n_steps")
        return self


class Preset(Model):
    """A file may leave out any key. These are the values of `default`."""

    format: Format = FORMAT
    description: str = ""
    algo: Annotated[str, one_of((STUDY, PPO), "algorithm")] | None = None
    """By default a study, unless the run starts from one of MaskablePPO."""
    side: Annotated[str, one_of(("party", "enemies", "both"), "side")] = "enemies"
    opponents: Annotated[Several[str | SearchOpponent], Field(min_length=1)] = ("greedy",)
    """Each fight draws one. A name given twice is drawn twice as often."""
    teacher: str | None = None
    """The agent that a run starts from, unless it is given another."""
    selves: Annotated[int, Field(ge=1, le=32)] = 4
    """How many of its latest copies MaskablePPO meets as `self`."""
    rosters: Annotated[int, Field(ge=0, le=10_000)] = 0
    """Generated encounters to add to the mix."""
    ruleset: Annotated[str, one_of(tuple(RULESETS), "ruleset")] | None = None
    """Whose those are, where no encounter is named."""
    homemade: Share = 0.5
    """The share of them that uses home-made mechanics, where the ruleset has plain ones too."""
    minutes: Annotated[float, Field(gt=0, le=100_000)] | None = None
    steps: Annotated[int, Field(ge=1, le=10**12)] | None = None
    target: Share | None = None
    """Stop early once the whole interval of the wins in an evaluation is above this."""
    ppo: PPOSettings = PPOSettings()

    @classmethod
    def expand(cls, written: Any, context: Any) -> Any:
        if not isinstance(written, dict) or not (
            old := [key for key in _RETIRED if key in written]
        ):
            return written
        warnings.warn(
            f"the preset's {', '.join(old)} tuned the trainer of Foecraft 0.1, and now do nothing."
            " MaskablePPO's settings go under the key ppo",
            stacklevel=1,
        )
        asks_for_ppo = {"algo": PPO} if str(written.get("lookahead")) == "0" else {}
        return asks_for_ppo | {key: value for key, value in written.items() if key not in old}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.minutes and self.steps:
            raise Fault("give minutes or steps, not both", "steps")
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
