"""The parties in the folder `parties`: library files of characters, outside any campaign."""

from collections.abc import Iterator

from ....rules.encounter import Combatant
from ....rules.errors import InputError
from ....rules.files.model import keyed
from ....rules.files.names import as_key
from ....rules.loading import Heading, open_libraries
from ....rules.registry import RULESETS
from ..campaign import Campaign, Data
from ..entries import summary, written_out
from .storage import Missing, stem

FOLDER = "parties"


def saved_parties(campaign: Campaign) -> Iterator[Data]:
    """Those of every ruleset."""
    for name in campaign.store.names(FOLDER, ".yaml", ".yml"):
        shown = {"id": name.partition("/")[2], "name": stem(name).replace("-", " ").capitalize()}
        try:
            ruleset, members = read_party(campaign, shown["id"])
            yield shown | {"ruleset": ruleset, "members": [one.name for one in members]}
        except InputError as error:
            yield shown | {"error": str(error)}


def read_party(campaign: Campaign, key: str) -> tuple[str, list[Combatant]]:
    """Its ruleset and its members."""
    if (name := f"{FOLDER}/{key}") not in campaign.store.names(FOLDER, ".yaml", ".yml"):
        raise Missing("That party is no longer among the saved files.")
    document = campaign.store.document(name)
    ruleset = Heading.read(document).ruleset
    reading = open_libraries(ruleset, [document])
    kind = RULESETS[ruleset].encounter.kinds["characters"]
    shelf = next((key for key in document.data if as_key(key) == "characters"), "")
    places = range(len(keyed(document.data).get("characters") or ()))
    return ruleset, [kind.read(document, reading, (shelf, at)) for at in places]  # pyright: ignore[reportReturnType]


def party_choices(one_off: Campaign, campaign: Campaign) -> Iterator[Data]:
    """The saved parties that can fight in `campaign`, as they are and after a rest."""
    house = campaign.house()
    for found in saved_parties(one_off):
        if found.get("ruleset") == campaign.ruleset.name:
            members = read_party(one_off, found["id"])[1]
            yield {
                "name": found["name"],
                "members": [summary(campaign, one, house) for one in members],
                "as_they_are": [written_out(campaign, one) for one in members],
                "rested": [
                    written_out(campaign, campaign.part.rested(one, house)) for one in members
                ],
            }
