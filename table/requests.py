"""What all requests from the pages have in common."""

from collections.abc import Callable, Collection
from inspect import signature
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model

Key = Annotated[str, Field(pattern=r"^[\w-]{8,64}$")]
"""A page's own id for a request, by which a retry is known."""


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


def request_for(function: Callable[..., Any], but: Collection[str], **more: Any) -> type[Request]:
    """The request whose keys are the function's parameters, and `more` fields."""
    fields: dict[str, Any] = {
        name: (one.annotation, ... if one.default is one.empty else one.default)
        for name, one in signature(function).parameters.items()
        if name not in but
    }
    return create_model(function.__name__, __base__=Request, **fields, **more)
