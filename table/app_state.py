"""What one running table has, and how its routes get at that."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Request

from ..rules.encounter import Encounter
from .agent_catalog import AgentCatalog
from .campaign.folder import DataFolder
from .warm_up import WarmUp
from .webhook.hooks import Webhooks


@dataclass
class AppState:
    folder: DataFolder
    agents: AgentCatalog = field(default_factory=AgentCatalog)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    addresses: tuple[str, ...] = ()
    """Where other devices reach the table. None unless it is shared."""
    given: Encounter[Any] | None = None
    """The encounter named on the command line."""
    engine: WarmUp = field(default_factory=WarmUp)

    @cached_property
    def webhooks(self) -> Webhooks:
        return Webhooks(self.folder)


async def _state(request: Request) -> AppState:
    return request.app.state.table


State = Annotated[AppState, Depends(_state)]
