"""What one running table has, and how its routes get at that."""

import secrets
import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Request

from ..rules.encounter import Encounter
from .agent_catalog import AgentCatalog
from .campaign.folder import DataFolder
from .seats.store import SeatStore
from .warm_up import WarmUp
from .webhook.hooks import Webhooks


@dataclass
class AppState:
    folder: DataFolder
    agents: AgentCatalog = field(default_factory=AgentCatalog)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    addresses: tuple[str, ...] = ()
    """Where other devices reach the table. None unless it is shared."""
    public_url: str | None = None
    """Such as https://table.example.org, where a proxy or a tunnel leads to the table."""
    given: Encounter[Any] | None = None
    """The encounter named on the command line."""
    engine: WarmUp = field(default_factory=WarmUp)
    started: float = field(default_factory=time.time)

    @property
    def reach(self) -> dict[str, Any]:
        """What a page makes the players' links from."""
        return {"public_url": self.public_url, "addresses": self.addresses}

    @cached_property
    def seats(self) -> SeatStore:
        """Read once the table has the folder to itself."""
        return SeatStore(self.folder.path)

    @cached_property
    def webhooks(self) -> Webhooks:
        return Webhooks(self.folder)


async def _state(request: Request) -> AppState:
    return request.app.state.table


State = Annotated[AppState, Depends(_state)]
