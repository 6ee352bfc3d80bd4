"""What one running table has, and how its routes get at that."""

import secrets
from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Request

from ..rules.encounter import Encounter
from .minds import Minds
from .shelf import Shelf


@dataclass
class Venue:
    shelf: Shelf
    minds: Minds = field(default_factory=Minds)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    addresses: tuple[str, ...] = ()
    """Where other devices reach the table. None unless it is shared."""
    given: Encounter[Any] | None = None
    """The encounter named on the command line."""


async def _venue(request: Request) -> Venue:
    return request.app.state.venue


Here = Annotated[Venue, Depends(_venue)]
