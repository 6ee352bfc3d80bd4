"""A save holds only what the GM changed, so it leaves alone what others changed meanwhile."""

from typing import Any, Literal

from ...rules.errors import InputError
from ...rules.files.rewriting import by_label, same
from ...rules.wording import listed
from ..requests import Request
from .builder.messages import name_in
from .wording import wording_for

Preference = Literal["mine", "theirs"]
_NOTHING: Any = object()


class PartRename(Request):
    """The GM has typed a new name for something inside a form, such as a monster's spell."""

    shelf: str
    old: str
    new: str


class Base(Request):
    """What a page opened, and the campaign's revision at the time."""

    revision: int
    data: dict[str, Any]
    renames: tuple[PartRename, ...] = ()
    """Those since then, in order."""


class Conflict(InputError):
    """The same thing was changed in two places, and the GM has to choose."""

    def __init__(self, things: list[str]) -> None:
        super().__init__(f"This has been changed elsewhere since you opened it: {listed(things)}.")


class Merge:
    """`data` is `theirs` with what changed from `base` to `mine`."""

    def __init__(self, ruleset: str, base: Any, mine: Any, theirs: Any, prefer: Preference) -> None:
        self._wording, self._prefer = wording_for(ruleset), prefer
        self.conflicts: list[str] = []
        """What both changed, in the words of the forms. There `prefer` has decided."""
        self.data = self._value(base, mine, theirs, ())

    def _value(self, base: Any, mine: Any, theirs: Any, place: tuple[str, ...]) -> Any:
        if same(base, mine) or same(mine, theirs):
            return theirs
        if same(base, theirs):
            return mine
        versions: list[Any] = [base, mine, theirs]
        if any(isinstance(one, dict) and "use" in one for one in versions):
            base, mine, theirs = ({"use": one} if isinstance(one, str) else one for one in versions)
        if isinstance(mine, dict) and isinstance(theirs, dict):
            return self._keys(base if isinstance(base, dict) else {}, mine, theirs, place)
        lists: list[Any] = [[] if one is _NOTHING else one for one in versions]
        if all(isinstance(one, list) and all(map(_is_named, one)) for one in lists):
            return list(self._keys(*map(by_label, lists), place=place).values())
        self.conflicts.append(" › ".join(place))
        return mine if self._prefer == "mine" else theirs

    def _keys(self, base: Any, mine: Any, theirs: Any, place: tuple[str, ...]) -> dict[Any, Any]:
        moved = [key for key in mine if key in base] != [key for key in base if key in mine]
        merged = {}
        for key in mine | theirs if moved else theirs | mine:
            versions = [one.get(key, _NOTHING) for one in (base, mine, theirs)]
            name = next(filter(None, map(name_in, versions)), key[0])
            label = self._wording.field(key).label if isinstance(key, str) else name
            if (value := self._value(*versions, place=(*place, label))) is not _NOTHING:
                merged[key] = value
        return merged


def _is_named(item: Any) -> bool:
    return bool(name_in(item)) or (isinstance(item, dict) and "member" in item)
