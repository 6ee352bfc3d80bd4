"""An ability's short keys, such as `inflicts` and `heals`. They are spelling, known only here.

Each is read as a basic effect at the front of `on_hit`, and is written out as its key again.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import ValidationError, WrapValidator
from pydantic.fields import FieldInfo

from ...files.model import Fault, explain
from .effects import Effect, OwnEffects

SHORT_KEYS = {
    **{"revive": "revives", "mend": "heals", "cure": "cures", "restore": "restores"},
    **{"inflict": "inflicts", "drain": "drains", "modify": "modifies", "reveal": "reveals"},
    **{"hide": "hides", "summon": "summons"},
}
"""By verb, in the order in which they happen."""


class BasicEffect(Effect):
    """What an ability is for. It implies the aim, and keeps help from those who do not need it."""

    @property
    def verb(self) -> str:
        return next(verb for verb in self.model_fields_set if verb in SHORT_KEYS)

    @property
    def short_key(self) -> str:  # pyright: ignore[reportIncompatibleVariableOverride]
        return SHORT_KEYS[self.verb]


_BLANK = BasicEffect.model_construct()


class _Spelt(NamedTuple):
    """What a file says of `on_hit`, before it is read."""

    by_verb: dict[str, Any]
    listed: Any


def gathered(data: dict[str, Any]) -> dict[str, Any]:
    """An ability's mapping, with its short keys moved under `on_hit`."""
    by_verb = {verb: data[key] for verb, key in SHORT_KEYS.items() if key in data}
    if not by_verb:
        return data
    rest = {key: value for key, value in data.items() if key not in SHORT_KEYS.values()}
    return rest | {"on_hit": _Spelt(by_verb, data.get("on_hit") or ())}


def _read(written: Any, read: Callable[[Any], tuple[Effect, ...]]) -> tuple[Effect, ...]:
    if not isinstance(written, _Spelt):
        return read(written)
    basics = []
    for verb, value in written.by_verb.items():
        try:
            basics.append(_BLANK.model_copy(update={verb: read({verb: value})[0].value}))
        except ValidationError as failure:
            place, cause, code = explain(failure.errors()[0])
            if code not in ("no verb", "no change") or len(place) > 2:  # as `hides: false` gives
                raise Fault(cause, SHORT_KEYS[verb], *place[2:], code=code, beside=True) from None
    return (*basics, *read(written.listed))


OnHit = Annotated[OwnEffects, WrapValidator(_read)]


def respelt(data: dict[str, Any], on_hit: Sequence[Effect]) -> Iterator[tuple[str, Any]]:
    """The keys of an ability that has been written out, with its basic effects as short keys."""
    # Pydantic calls a model's serializer twice if the model was built before the one that holds it.
    basics = [effect for effect in on_hit if effect.short_key and effect.short_key not in data]
    for key, value in data.items():
        if key == "on_hit" and basics:
            pairs = zip(basics, value, strict=False)
            yield from ((effect.short_key, keys[effect.verb]) for effect, keys in pairs)
            value = value[len(basics) :]
            if not value:
                continue
        yield key, value


def with_short_keys(fields: dict[str, FieldInfo]) -> Iterator[tuple[str, FieldInfo]]:
    """An ability's fields, as a file may write them."""
    for key, info in fields.items():
        if key == "on_hit":
            yield from ((short, Effect.model_fields[verb]) for verb, short in SHORT_KEYS.items())
        yield key, info
