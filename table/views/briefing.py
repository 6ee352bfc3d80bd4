"""What is particular to this fight, for the GM to look up."""

from typing import Any

from ...rules.wording import capital
from ..rulesets.presenter import Presenter


def briefing(presenter: Presenter) -> dict[str, Any]:
    encounter = presenter.encounter
    house, describe = encounter.house_rules, presenter.ruleset.describe
    return {
        "place": presenter.place(),
        "description": encounter.description,
        "ground": capital(presenter.ground()),
        "goals": [capital(describe(goal)) for goal in encounter.goals],
        "arrivals": [
            f"{one.name}, once {describe(presenter.combatant(one.id).arrives)}"
            for one in presenter.view.fighters.values()
            if one.arriving
        ],
        "house_rules": [
            {"meaning": rule.description, "value": _word(now), "usual": _word(rule.default)}
            for key, rule in type(house).model_fields.items()
            if (now := getattr(house, key)) != rule.default
        ],
        "not_simulated": presenter.ruleset.not_simulated(encounter),
    }


def _word(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
