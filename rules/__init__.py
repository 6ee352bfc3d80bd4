"""What the games are. Knows nothing of agents or rewards."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .encounter import Encounter
    from .errors import InputError
    from .events import DiceNeeded, GivenDice
    from .fight import Fight
    from .loading import ContentWarning, load_encounter
    from .narration import narrate
    from .view import Action, Event, Fighter, Preview, View

__all__ = [
    "Action",
    "ContentWarning",
    "DiceNeeded",
    "Encounter",
    "Event",
    "Fight",
    "Fighter",
    "GivenDice",
    "InputError",
    "Preview",
    "View",
    "load_encounter",
    "narrate",
]

_HOMES = ("errors", "loading", "view", "events", "fight", "narration")  # the lightest first


def __getattr__(name: str) -> Any:
    # On demand, because `foecraft --help` imports this package and must not load Numba.
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f".{home}", __name__), name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
