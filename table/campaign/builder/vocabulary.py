"""All that the pages know of a ruleset."""

from functools import cache
from typing import Any

from ....rules.language.conditions import SHARED_QUANTITIES
from ....rules.recipes import recipes
from ....rules.registry import RULESETS
from ....rules.wording import capital
from ..wording import wording_for
from .forms import forms


@cache
def vocabulary(ruleset: str) -> dict[str, Any]:
    encounter, wording = RULESETS[ruleset].encounter, wording_for(ruleset)

    def quantity(key: str) -> dict[str, Any]:
        label, is_flag = wording.word(key), key in ("down", "fled", *wording.flags)
        if is_flag and not label.startswith(("is ", "has ")):
            label = f"has {capital(label)}"
        has_share = key in ("hp", "lost_hp", "shield")
        return {"key": key, "label": label, "flag": is_flag, "share": has_share}

    return wording.model_dump(include={"word_examples", "measurable", "sheet_example"}) | {
        "forms": forms(ruleset),
        "shelves": {shelf: kind.__name__ for shelf, kind in encounter.kinds.items()},
        "quantities": [*map(quantity, dict.fromkeys((*SHARED_QUANTITIES, *encounter.quantities)))],
        "recipes": [
            one.model_dump(include={"name", "topic", "summary"})
            | {"shelf": one.shelf, "entry": one.entry}
            for one in recipes(ruleset)
        ],
    }
