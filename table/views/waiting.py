"""While the table waits because of somebody unseen, the players are shown no sign of that."""

from ...rules.fight import Fight
from ..games.game import OpenGame
from ..games.records import Attempt, Step
from ..live.fight_commands import Act
from ..live.one_step import Played, play_one
from ..rulesets import presenter_of
from .secrecy import invisible_enemies, meets_the_party

_MOST_PASSES = 64


def shown_step(table: OpenGame) -> Step:
    """The latest that the players may see."""
    return without_the_wait(table, table.released)


def without_the_wait(table: OpenGame, step: Step) -> Step:
    """The fight as it will be if the unseen do nothing, which is a step that is never stored.

    Where that would tell of dice or deeds to come, the players stay a move behind instead.
    """
    while not (ahead := _past_the_unseen(table, step)):
        if step.parent is None or meets_the_party(step, step.unseen):
            return step
        step = table.step(step.parent)
    return ahead


def waits_on_the_unseen(table: OpenGame, step: Step) -> bool:
    """Whether the decision after that step is one of theirs, or would not be asked without them."""
    fight = table.fight(step)
    unseen = {*step.concealed, *invisible_enemies(fight)}
    if fight.actor is None or not unseen:
        return False
    return fight.actor.id in unseen or (step.reacting and _only_answers(unseen, fight, step))


def _only_answers(unseen: set[str], fight: Fight, step: Step) -> bool:
    targets = presenter_of(fight).declared_targets()
    if any(step.sides[who] == "party" for who in targets):
        return False
    is_for_the_unseen = targets and step.sides[step.turn or ""] == "enemies" and unseen >= targets
    if step.turn in unseen or is_for_the_unseen:
        return True
    return all(action.target in unseen for action in fight.actions()[1:])


def _past_the_unseen(table: OpenGame, step: Step) -> Step | None:
    for _ in range(_MOST_PASSES):
        actor = (fight := table.fight(step)).actor
        if actor is None or not waits_on_the_unseen(table, step):
            return step
        holds = Attempt(command=Act(who=actor.id, move=0).model_dump(), parent=step.id)
        played = play_one(holds, step, fight, real_dice=())
        if not isinstance(played, Played) or _tells_of_more_than_turns(step := played.step):
            return None
        table.suppose(step, played.fight)
    return None


def _tells_of_more_than_turns(step: Step) -> bool:
    others = (one for one in step.events if one.kind not in ("turn", "round"))
    return any(not {one.who, one.whom or one.who} <= set(step.unseen) for one in others)
