"""After a fight: what it earned, and the party as it is now."""

from typing import Any

from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.files.markup import Style
from ...rules.files.model import FORMAT, Name, Number
from ...rules.tension.characters.advancement import levels_due
from ...rules.tension.characters.experience import Award, award_for, receive
from ...rules.tension.characters.sheets.writing import write_sheet
from ...rules.tension.encounter import TensionEncounter
from ..requests import Request
from ..views.cards import health_in_words
from .catalog import entry


class Reckoning(Request):
    defeated: list[str] | None = None
    """Those who count. Unless the GM says otherwise, the fallen and the surrendered."""
    experience: Number = 0
    """On top of what the enemies give, as is `skill_experience`."""
    skill_experience: Number = 0
    style: Style = "bbcode"


class Keeping(Reckoning):
    name: Name


def aftermath(fight: Fight, reckoning: Reckoning) -> dict[str, Any]:
    encounter = fight.setup.encounter
    enemies, award = _earnings(fight, reckoning)
    party = _party(fight, award)
    members = [entry(one, encounter.house_rules) for one in party.values()]
    if isinstance(encounter, TensionEncounter):
        fighters: Any = fight.view().fighters
        for member, (who, one) in zip(members, party.items(), strict=True):
            member["experience"] = one.experience
            member["levels_due"] = levels_due(one, encounter.house_rules)
            member["practice"] = fighters[who].practice
            member["sheet"] = write_sheet(one, reckoning.style, house=encounter.house_rules)
    return {"enemies": enemies, "award": award and award._asdict(), "party": members}


def party_file(fight: Fight, reckoning: Reckoning) -> dict[str, Any]:
    party = _party(fight, _earnings(fight, reckoning)[1])
    if not party:
        raise InputError("Nobody is left in the party.")
    characters = [one.as_data() for one in party.values()]
    return {"format": FORMAT, "ruleset": fight.setup.encounter.ruleset, "characters": characters}


def _party(fight: Fight, award: Award | None) -> dict[str, Any]:
    party = {who: one.changed(name=fight.names[who]) for who, one in fight.afterwards().items()}
    return {who: receive(one, award) if award else one for who, one in party.items()}


def _earnings(fight: Fight, reckoning: Reckoning) -> tuple[list[dict[str, Any]], Award | None]:
    """A row for each enemy, and each party member's award. Psy has neither."""
    encounter, fighters = fight.setup.encounter, fight.view().fighters
    party = list(fight.afterwards().values())
    if not isinstance(encounter, TensionEncounter) or not party:
        return [], None
    rows = []
    for who, foe in fight.afterwards("enemies").items():
        beaten = fighters[who].presence in ("down", "surrendered")
        award = award_for(party, [foe], encounter.house_rules)
        rows.append(
            {"id": who, "name": fight.names[who], "level": foe.level, "rank": award.ranks[0]}
            | {"fate": health_in_words(fighters[who])}
            | {"counts": beaten if reckoning.defeated is None else who in reckoning.defeated}
            | {"experience": award.experience, "skill_experience": award.skill_experience}
        )
    totals = (
        getattr(reckoning, kind) + sum(row[kind] for row in rows if row["counts"])
        for kind in ("experience", "skill_experience")
    )
    return rows, Award(next(totals), next(totals))
