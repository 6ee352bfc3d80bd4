"""Turns the deeds that answer events into triggers."""

from .binding import FOES, FRIENDS, chain, helps
from .context import Context
from .deeds import Data, Effects, add_effect, condition_text, group_of
from .facts import Fact

_WITH_ANOTHER = ("hit", "struck", "hurt", "down", "kill")


def triggers_of(deeds: list[Fact], context: Context, holder: bool = False) -> list[Data]:
    """`holder` is for a status that an ability gives, whose target is then the trigger's owner."""
    events = dict.fromkeys(deed.when for deed in deeds if deed.when)
    made = (_trigger(one, [d for d in deeds if d.when is one], context, holder) for one in events)
    return [trigger for trigger in made if trigger]


def _trigger(event: Fact, deeds: list[Fact], context: Context, holder: bool) -> Data | None:
    # What comes before every deed and holds for all of them is the trigger's own.
    leading = [*chain(deeds[0].condition), *chain(deeds[0].chance)]
    shared = [
        one
        for one in leading
        if all(one in (*chain(deed.condition), *chain(deed.chance)) for deed in deeds)
        and (one.start <= deeds[0].start or not one.bracketed)
    ]
    effects = Effects(context, event)
    gifts = effects.gifts(deeds, lambda deed: _recipient(deed, event.value, context, holder))
    made: list[tuple[Data, Fact]] = []
    for gift in gifts:
        if effect := effects.effect(gift, shared):
            add_effect(made, effect, gift.lead, "self")
    if not made:
        return None
    trigger = dict(event.use())
    if conditions := [one for one in shared if one.kind == "if"]:
        trigger["if"] = condition_text(conditions, "target" if "of" in trigger else "self", context)
    if chances := [one for one in shared if one.kind == "chance"]:
        trigger["chance"] = chances[0].use()
    return trigger | {"effects": [effect for effect, _ in made]}


def _recipient(deed: Fact, event: Data, context: Context, holder: bool) -> str | None:
    """Where the words do not say, help goes to the owner and harm to whoever else took part."""
    if group := group_of(deed, context):
        return group
    who, other = deed.who, event["when"] in _WITH_ANOTHER or "of" in event
    if who == "self" or (holder and who in FRIENDS):
        return "self"
    if who is None or who == "it" or (deed.inferred and helps(deed) and who not in FRIENDS):
        if event.get("of") == "ally" and who == "it":
            return "target"
        own = who is None and deed.receives and deed.opening[:4] in ("take", "lose", "suff")
        return "target" if other and helps(deed) is False and not own else "self"
    if who == "target" or (other and who in (FRIENDS if event.get("of") == "ally" else FOES)):
        return "target"
    deed.why_not = "it does not say which one; write 'a random foe', 'all allies' or the like"
    return None
