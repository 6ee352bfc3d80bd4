"""What is particular to this fight, for the GM to look up."""

from typing import Any

from ...rules.wording import capital
from ..campaign.builder.house_rules import changed_rules
from ..campaign.entries import without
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
        "house_rules": [without(rule, ["own"]) for rule in changed_rules(house, house)],
        "not_simulated": presenter.ruleset.not_simulated(encounter),
    }
