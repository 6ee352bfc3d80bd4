"""The campaign's party: who is in it, and what they do between fights."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...rules.encounter import Combatant
from ...rules.errors import InputError
from ...rules.files.names import slug
from . import renames
from .builder.forms import form
from .builder.messages import in_plain_words, name_in
from .builder.references import Renaming
from .campaign import Campaign, Data
from .entries import summary, unused_name, without, written_out
from .files.storage import Missing, stem
from .parts import Offer, PartyContext

POSTED = "party/as-posted"
"""Holds each player's own text of the sheet, so that it is given back in their layout."""


def write_member(campaign: Campaign, key: str, written: Data) -> None:
    """All that spoke of the member follows a new name."""
    old, new = campaign.member_names().get(key), name_in(written)
    if old and slug(old) != slug(new):
        check_name(campaign, key, new)
    _write(campaign, key, written)
    if old:
        rename = Renaming(campaign.ruleset.name, "characters", old, new, in_library=False)
        renames.rename(campaign, rename)


def _write(campaign: Campaign, key: str, written: Data) -> None:
    name = campaign.ordered("party").get(key, f"party/{key}.yaml")
    campaign.store.write_data(name, campaign.heading | {"characters": [written]})


def update_member(campaign: Campaign, key: str, changed: Combatant) -> list[str]:
    """Write only the keys that differ. Gives notes on what the house rules did not allow."""
    excess = campaign.part.excess(changed, campaign.house())
    before, written = campaign.member(key).as_data(), campaign.written_member(key)
    after, short = without(changed.as_data(), excess), written_out(campaign, changed)
    keys = [name for name in before | after if before.get(name) != after.get(name)]
    written |= {name: short[name] if name in after else None for name in keys}
    if keys:
        blank = () if "use" in written else [name for name in written if written[name] is None]
        (write_member if "name" in keys else _write)(campaign, key, without(written, blank))
    return list(excess.values())


def join(campaign: Campaign, written: Data, text: str | None = None) -> tuple[str, list[str]]:
    """Gives the new member's id, and notes. A name that is taken gets a number.

    `text` is the sheet as its player posted it.
    """
    if campaign.one_off:
        raise InputError("Only a campaign has a party of its own.")
    one = campaign.read_strictly(campaign.combatant_kind, written)
    excess = campaign.part.excess(one, campaign.house())
    name = unused_name(one.name, campaign.member_names().values())
    taken = {*campaign.settings.removed, *map(stem, campaign.store.names(POSTED, ""))}
    key = stem(campaign.store.free_name("party", name, taken))
    order = [*campaign.ordered("party"), key]
    dropped = ["name", "aliases", *campaign.part.situation, *excess]
    _write(campaign, key, {"name": name} | without(written, dropped))
    campaign.change_settings(party=order)
    keep_posted(campaign, key, text)
    return key, list(excess.values())


def welcome_back(campaign: Campaign, key: str, taken: Iterable[str]) -> str:
    """For a removed member whose file is there again. A name that is `taken` gets a number."""
    campaign.change_settings(removed=without(campaign.settings.removed, [key]))
    own = campaign.member_names().get(key, key)
    if (name := unused_name(own, taken)) != own:
        _write(campaign, key, campaign.written_member(key) | {"name": name})
    return name


def check_name(campaign: Campaign, key: str, name: str) -> None:
    if slug(name) in map(slug, without(campaign.member_names(), [key]).values()):
        raise InputError(f"Somebody in the party is called {name} already.")


def keep_posted(campaign: Campaign, key: str, text: str | None) -> None:
    if text:
        campaign.store.write(f"{POSTED}/{key}.txt", text)


def posted(campaign: Campaign, key: str) -> str | None:
    return campaign.store.text(f"{POSTED}/{key}.txt")


def members(campaign: Campaign) -> list[Data]:
    return [_card(campaign, key) for key in campaign.ordered("party")]


def _card(campaign: Campaign, key: str) -> Data:
    card = {"id": key, "name": key, "absent": campaign.settings.is_absent(key)}
    try:
        one, house = campaign.member(key), campaign.house()
    except InputError as error:
        return card | {"fault": str(error)}
    earned, waiting = campaign.part.progress(one, house)
    shown = {"health": campaign.part.health(one, house), "earned": earned, "waiting": waiting}
    return card | summary(campaign, one, house) | shown


def member_page(campaign: Campaign, id: str) -> Data:
    campaign.file_of("party", id)
    if "fault" in (card := _card(campaign, id)):
        return card | {"panels": []}
    panels = [
        {
            "title": panel.title,
            "note": panel.note,
            "offers": offers(campaign, panel.offers),
            "rows": [vars(row) | {"offers": offers(campaign, row.offers)} for row in panel.rows],
        }
        for panel in campaign.part.panels(campaign.member(id), _party_context(campaign, id))
    ]
    return card | {"panels": panels, "posted": posted(campaign, id) is not None}


def offers(campaign: Campaign, given: Sequence[Offer]) -> list[Data]:
    def shown(offer: Offer) -> Data:
        kind = offer.activity
        fields = form(campaign.ruleset.name, kind)["fields"] if offer.asks else ()
        asked = [field | {"shown": True} for field in fields if field["key"] in offer.asks]
        needs = {"needs_engine": kind.needs_engine, "permission": kind.permission}
        return vars(offer) | needs | {"activity": kind.__name__, "fields": asked}

    return [*map(shown, given)]


def sheet(campaign: Campaign, key: str, style: str) -> str:
    """The style `posted` is the player's own layout."""
    original = posted(campaign, key) if style == "posted" else None
    markup = "plain" if style == "posted" else style
    return campaign.ruleset.write_sheet(
        campaign.member(key), markup, campaign.library, campaign.house(), original
    )


def act(campaign: Campaign, keys: Sequence[str], name: str, values: Mapping[str, Any]) -> str:
    """Each of these members does the activity of that name. Gives what happened."""
    kind = next((one for one in campaign.part.activities if one.__name__ == name), None)
    if kind is None:
        raise Missing("That cannot be done in this campaign. Reload the page.")
    if not keys:
        raise InputError("Nobody in the party is here.")
    activity, said = campaign.read(kind, dict(values)), []
    for key in keys:
        try:
            changed, told = activity.carry_out(key, _party_context(campaign, key))
        except InputError as error:
            raise InputError(in_plain_words(str(error), campaign.ruleset.name)) from None
        said.append(told)
        for who, one in changed.items():
            said += update_member(campaign, who, one)
    return " ".join(said)


def _party_context(campaign: Campaign, key: str) -> PartyContext:
    """For the member `key`, who counts as being here."""
    here = {key: campaign.member(key)}
    for other in campaign.present():
        with suppress(InputError):
            here[other] = campaign.member(other)
    return PartyContext(campaign.house(), campaign.library, here)
