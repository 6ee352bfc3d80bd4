"""Routes as plain functions."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Any, TypeVar

from fastapi import APIRouter
from fastapi import Request as Connection

from .requests import request_for

F = TypeVar("F", bound=Callable[..., Any])
_GIVEN = ("state", "connection", "seat", "campaign", "table")


def route(router: APIRouter, method: str, path: str = "") -> Callable[[F], F]:
    """A parameter is a part of the path, or else a key of the query or of the JSON body.

    But these are given to it: the app's `state`, the `connection`, the `seat` that the guard let
    in, and the `campaign` or the game's `table` that the path's `key` names. Those two are open
    while it runs, so its answer leaves only once a campaign's changes are on disk.
    """

    def register(function: F) -> F:
        own = signature(function).parameters

        def endpoint(connection: Connection, body: Any = (), **given: Any) -> Any:
            state = connection.app.state.table
            seat, key = getattr(connection.state, "seat", None), connection.path_params.get("key")
            known = {"state": state, "connection": connection, "seat": seat}
            given |= dict(body) | {name: known[name] for name in known if name in own}
            if "campaign" in own:
                with state.folder.campaign(key) as campaign:
                    return function(campaign=campaign, **given)
            if "table" in own:
                with state.folder.game(key).open() as table:
                    return function(table=table, **given)
            return function(**given)

        asked = {name: one for name, one in own.items() if name not in _GIVEN}
        in_path = [name for name in asked if f"{{{name}}}" in router.prefix + path]
        if method in ("POST", "PUT") and len(asked) > len(in_path):
            body = request_for(function, [*_GIVEN, *in_path])
            asked = {name: asked[name] for name in in_path} | {"body": _parameter("body", body)}
        named = [one.replace(kind=one.KEYWORD_ONLY) for one in asked.values()]
        shown = Signature([_parameter("connection", Connection), *named], return_annotation=Any)
        vars(endpoint)["__signature__"] = shown  # FastAPI goes by this
        router.add_api_route(path, endpoint, methods=[method], name=function.__name__)
        return function

    return register


def _parameter(name: str, kind: type) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind)
