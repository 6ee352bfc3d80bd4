"""What all requests from the pages have in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Key = Annotated[str, Field(pattern=r"^[\w-]{8,64}$")]
"""A page's own id for a request, by which a retry is known."""


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")
