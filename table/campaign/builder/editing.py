"""Written entries on their way into a form, and back out of it.

Nothing here needs an entry to be right, so a faulty one can be opened and mended. The entries
inside it stay as they are written until they are opened in their turn.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ....rules.errors import InputError
from ....rules.files.library import ReadContext
from ....rules.files.model import Fault, keyed
from ....rules.files.names import as_key, slug
from ..campaign import Campaign, Data
from ..entries import changes_from, without
from .forms import SCENE, Control, fields_by_key, model_for
from .messages import FormData, name_in
from .references import Part, Renaming, parts_of
from .wording import COMBATANTS

_FLAG = TypeAdapter(bool)


def opened(campaign: Campaign, form: str, written: Any) -> Data:
    """Its keys in full, with those of the entry that it uses, in the shapes of their controls."""
    ruleset = campaign.ruleset.name
    try:
        data = keyed(written) if isinstance(written, dict) else written
        if form != SCENE:
            data = model_for(ruleset, form).expand(data, ReadContext(campaign.library))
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
        if isinstance(value, str | int) and as_key(value) in map(
            as_key, (word, *label.split(": ")[1:])
        ):
            return word
    return None


def renamed_parts(campaign: Campaign, form: str, before: Any, after: Any) -> Iterator[Renaming]:
    """A part has been renamed if it has gone, and one has come that is nearly the same."""
    model_for(ruleset := campaign.ruleset.name, form)
    old, new = (
        {
            (part.shelves[0], slug(name_in(part.data))): part
            for part in list(parts_of(ruleset, form, written))[1:]
            if name_in(part.data) and COMBATANTS[0] not in part.shelves
        }
        for written in (before, after)
    )
    gone = [part for key, part in old.items() if key not in new]
    for part in (part for key, part in new.items() if key not in old and "name" in part.data):
        for earlier in gone:
            if name := _name_if_alike(campaign, earlier, part):
                gone.remove(earlier)
                yield Renaming(ruleset, part.shelves[0], name, name_in(part.data), in_library=False)
                break


def _name_if_alike(campaign: Campaign, earlier: Part, later: Part) -> str | None:
    written = earlier.data["use"] if earlier.data.keys() == {"use"} else earlier.data
    with suppress(InputError):
        old, new = opened(campaign, earlier.form, written), opened(campaign, later.form, later.data)
        changes = without(changes_from(old, new), ["name", "aliases", "description"])
        if earlier.form == later.form and len(changes) <= 1:
            return name_in(old)
    return None


def closed(campaign: Campaign, form: str, data: Data, use: str | None) -> Any:
    """An edited entry that was taken from the library, as its name and what was changed."""
    if use is None:
        return data
    changes = changes_from(opened(campaign, form, {"use": use}), data)
    return {"use": use} | without(changes, ["aliases"] if "name" in changes else [])
