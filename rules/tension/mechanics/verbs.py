"""What is known of a verb outside the engine. Each field of `Effect` that is one carries this."""

from dataclasses import dataclass

HELPS, HARMS, NEITHER = 1, -1, 0


@dataclass(frozen=True)
class Verb:
    polarity: int
    """For its recipient. With NEITHER, `Effect.polarity` may still tell it from the value."""
    label: str
    """In the builder's forms."""
    wording: str
    """In descriptions. `{named}` is the recipient, `{s}` its verb's ending and `{value}` what
    follows the verb; `{value:charge}` counts it in that unit. `{whom}`, `{to}` and `{from}` name
    the recipient only where that is needed. `prose/describing/effects.py` has the rest."""
    purpose: str = ""
    """What personas call it, if not a boost or a weakening."""
    has_recipient: bool = True
