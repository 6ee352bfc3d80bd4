"""The numbers that the policies of format 2 were trained with."""

from ....rules.engine.records import Record


class RaceSettings(Record):
    threat: float
    any_hp: float
    """The price of anyone's HP, beside that for its place in the best order of kills."""
    focus: float
    """How sharply that order is drawn."""
    hardest: float
    """How far a combatant's threat is its hardest blow, and not its mean over the foes."""
    least_share: float
    """The threat that everyone is taken to have, as a part of its side's mean."""
    healer: float
    """The threat in a point of healing."""
    waste: float
    """The part of a last blow that is lost as overkill."""
    head: float
    """The worth of dropping someone, in rounds of its threat."""
    ease: float
    """How fast its own side's HP gets cheaper as that side pulls ahead."""
    caution: float
    """The price of its own side's HP beside the foes'."""
    race_heal: float
    race_finish: float
    """In a race, how much its own side makes of healing, and of a drop."""
    race_rounds: float
    race_turns: float
    """The most that a race lasts, though it always has one round."""
    race_sharpness: float
    """How surely a lead wins, at the end of a race."""
