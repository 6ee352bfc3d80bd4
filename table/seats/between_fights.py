"""A seat's characters in the campaign: their sheets, their points and the shop."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..app_state import AppState
from ..campaign import changes, party
from ..campaign.campaign import Campaign
from ..campaign.folder import CAMPAIGNS, id_of
from .records import Seat
from .shared_fight import NotAllowed

Data = dict[str, Any]
_FACTS = ("name", "summary", "health", "earned", "waiting")


@contextmanager
def campaign_of(state: AppState, seat: Seat) -> Iterator[Campaign]:
    with state.folder.campaign(id_of(state.folder.path / CAMPAIGNS / seat.campaign)) as campaign:
        yield campaign


def characters(campaign: Campaign, seat: Seat) -> list[Data]:
    names = campaign.member_names()
    return [{"id": key, "name": names[key]} for key in seat.terms.members if key in names]


def permissions(campaign: Campaign) -> set[str]:
    """Those that mean something in its ruleset."""
    return {one.permission for one in campaign.part.activities if one.permission}


class CharacterPage:
    def __init__(
        self, state: AppState, campaign: Campaign, seat: Seat, member: str, is_fighting: bool
    ) -> None:
        if member not in (one["id"] for one in characters(campaign, seat)):
            raise NotAllowed("That is not one of your characters.")
        self.state, self.campaign, self.member = state, campaign, member
        self._allowed = {key for key in permissions(campaign) if getattr(seat.terms, key)}
        self._is_fighting = is_fighting
        known, write = campaign.part.as_known(campaign.member(member)), campaign.ruleset.write_sheet
        self._sheet = write(known, "plain", campaign.library, campaign.house(), None)
        self._page = party.member_page(campaign, member)
        self._offers: dict[str, Data] = {}
        self._panels = [] if is_fighting else list(self._own_panels())

    def shown(self) -> Data:
        facts = {key: self._page[key] for key in _FACTS}
        spending = {"is_fighting": self._is_fighting, "can_spend": bool(self._allowed)}
        return facts | spending | {"sheet": self._sheet, "panels": self._panels}

    def take(self, request: str, offer_id: str) -> str:
        """Gives what happened. A request that is sent again gets its first answer."""
        if done := changes.history.find(self.campaign.store, request):
            return done.said
        offer = self._offers.get(offer_id)
        if offer is None or not offer["possible"]:
            raise NotAllowed("That is not on offer any more, so nothing was spent.")
        chosen = {"activity": offer["activity"], "values": offer["values"]}
        act = {"type": "act", "member": self.member, **chosen}
        return changes.carry_out(self.campaign, self.state.folder, request, **act)["said"]

    def _own_panels(self) -> Iterator[Data]:
        for panel in self._page["panels"]:
            rows = [
                row | {"offers": offers}
                for row in panel["rows"]
                if (offers := self._own(row["offers"]))
            ]
            if (offers := self._own(panel["offers"])) or rows:
                yield panel | {"offers": offers, "rows": rows}

    def _own(self, offers: list[Data]) -> list[Data]:
        """An id holds the sheet and the price, so a second tap or a stale page buys nothing."""
        own = {
            self.state.seats.digest(self._sheet, offer): offer
            for offer in offers
            if offer["permission"] in self._allowed and not offer["fields"]
        }
        self._offers |= own
        return [
            {"id": key, "label": offer["label"], "possible": offer["possible"]}
            for key, offer in own.items()
        ]
