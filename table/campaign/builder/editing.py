"""Written entries on their way into a form.

Nothing here needs an entry to be right, so a faulty one can be opened and mended. The entries
inside it stay as they are written until they are opened in their turn.
"""

from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ....rules.files.library import ReadContext
from ....rules.files.model import Fault, keyed
from ....rules.files.names import as_key
from ..campaign import Campaign, Data
from .forms import SCENE, Control, fields_by_key
from .messages import FormData

_FLAG = TypeAdapter(bool)


def opened(campaign: Campaign, form: str, written: Any) -> Data:
    """Its keys in full, with those of the entry that it uses, in the shapes of their controls."""
    ruleset, kind = campaign.ruleset.name, campaign.model(form)
    try:
        data = keyed(written) if isinstance(written, dict) else written
        if form != SCENE:
            data = kind.expand(data, ReadContext(campaign.library))
    except Fault as fault:
        raise FormData(written, ruleset).error((), str(fault)) from None
    controls = fields_by_key(ruleset, form)
    given = data.items() if isinstance(data, dict) else ()
    return {
        key: _shaped(campaign, controls[key], value)
        for key, value in given
        if key in controls and value is not None
    }


def _shaped(campaign: Campaign, control: Control, value: Any) -> Any:
    match control["kind"]:
        case "choice" if "other" in control and _option(control, value) is None:
            return _shaped(campaign, control["other"], value)
        case "list":
            several = value if isinstance(value, list | tuple) else [value]
            return [_shaped(campaign, control["of"], one) for one in several]
        case "map" if isinstance(value, dict):
            return {
                _shaped(campaign, control["keys"], key): _shaped(campaign, control["of"], one)
                for key, one in value.items()
            }
        case "form":
            return opened(campaign, control["form"], value)
        case "choice" | "entry":
            return _option(control, value) or value
        case "number" | "amount":
            with suppress(ValueError):
                return int(str(value).replace("−", "-").strip().removesuffix("%"))
        case "flag":
            with suppress(ValidationError):
                return _FLAG.validate_python(value)
    return value


def _option(control: Control, value: Any) -> Any:
    """The option that the value spells, by its word or its label (`4: difficult`), or None."""
    for word, label in control.get("options") or control.get("words") or ():
        spellings = map(as_key, (word, *label.split(": ")[1:]))
        if isinstance(value, str | int) and as_key(value) in spellings:
            return word
    return None
