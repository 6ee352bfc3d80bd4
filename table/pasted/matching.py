"""From a post's words to the legal actions that they may mean. Nothing is ever applied here."""

from collections.abc import Mapping
from typing import NamedTuple

from ...rules.fight import Fight
from ...rules.view import Action
from ...rules.wording import listed
from .intents import Intent, intents
from .mentions import mentions
from .words import HEALS, words_of

_END_THE_TURN = ("hold", "block", "evade")


class PostMatch(NamedTuple):
    options: list[Action]
    """The likeliest first."""
    doubt: str | None
    """Why the one who decides must choose, unless the words can mean just one action."""


def read(text: str, fight: Fight, names: Mapping[str, str], done: int = 0) -> PostMatch | None:
    """For the one who must decide, and who has carried out `done` of the post's actions.

    `names` are those of the combatants whom the author can see. None if nothing is left of it.
    """
    assert fight.actor
    author = fight.actor.id
    moves = fight.moves_of(fight.setup.ids.index(author))
    found = intents(text, author, {number: move.name for number, move in moves.items()}, names)
    if done and done >= len(found):
        return None
    legal = [one for one in fight.actions() if one.target is None or one.target in names]
    if not (found := found[done:]):
        named = {who for one in mentions(words_of(text), names) for who in one.keys} - {author}
        at_them = [one for one in legal if one.target in named]
        return PostMatch(at_them, "It names none of their actions.")
    options, doubt = _options(found[0], fight, legal, names)
    ends_early = len(found) > 1 and any(one.kind in _END_THE_TURN for one in options)
    if not doubt and (ends_early or len(found) > max(fight.view().actions_left, 1)):
        doubt = "It names more than they can do in this turn."
    if not doubt and not found[0].plain:
        doubt = "Check that this is what they mean."
    for later in found[1:] if doubt else ():
        options += [one for one in _options(later, fight, legal, names)[0] if one not in options]
    return PostMatch(options, doubt)


def _options(
    intent: Intent, fight: Fight, legal: list[Action], names: Mapping[str, str]
) -> tuple[list[Action], str | None]:
    fitting = [action for action in legal if _fits(intent, action, fight)]
    if not fitting:
        refused = (f"{one.name}: {why}" for one, why in fight.refusals() if _is(intent, one))
        return [], next(refused, "They have no such action now.")
    targets = {action.target for action in fitting}
    if targets == {None}:
        return fitting, _which(fitting)
    sides = {one.id: one.side for one in fight.setup.members}
    aimed_at = {sides[who] for who in targets if who}
    # In "the goblin beside Rosa", an attack is not at Rosa.
    named = [one for one in intent.targets if any(sides[who] in aimed_at for who in one.keys)]
    if not named:
        drinks = intent.kind == "item" and not intent.targets and fight.actor
        own = [one for one in fitting if drinks and one.target == drinks.id]
        doubt = "It does not say whom." if len(targets) > 1 or intent.targets else None
        return (own, _which(own)) if own else (fitting, doubt or _which(fitting))
    chosen = [one for mention in named for one in fitting if one.target in mention.keys]
    chosen = list(dict.fromkeys(chosen))
    if beyond := [one for one in named if targets.isdisjoint(one.keys)]:
        whom = listed(names[who] for who in names if who in beyond[0].keys)
        return chosen or fitting, f"That cannot be aimed at {whom} now."
    if not all(mention.exact for mention in named):
        return chosen, "It is not plain whom they mean."
    return chosen, _which(chosen)


def _which(options: list[Action]) -> str | None:
    return "It could mean any of these." if len(options) > 1 else None


def _fits(intent: Intent, action: Action, fight: Fight) -> bool:
    if intent.kind == HEALS and not intent.moves:
        return fight.preview(action).healing > 0
    # Some rulesets have no plain attack, and a power is then the way to strike.
    if intent.kind == "attack" and not intent.moves and not _has_a_weapon(fight):
        return fight.preview(action).damage > 0
    return _is(intent, action)


def _is(intent: Intent, action: Action) -> bool:
    return action.move in intent.moves if intent.moves else action.kind == intent.kind


def _has_a_weapon(fight: Fight) -> bool:
    moves = fight.moves_of(int(fight.states["actor"][0]))
    return any(move.kind == "attack" for move in moves.values())
