"""Playing a saved game with no page, by moves in words. All that it gives is for the players."""

from ...rules.errors import InputError, suggest
from ...rules.fight import Fight
from ...rules.files.names import slug
from ...rules.view import Action
from ..agent_catalog import AgentCatalog
from ..games.game import Game, OpenGame
from ..pasted.inbox import MAX_POST
from ..pasted.matching import read
from ..views.players_view import on_the_cards, players_view
from ..views.waiting import waits_on_the_unseen
from .commands import Die
from .dispatch import apply_now
from .fight_commands import Act
from .unattended import MOST_AUTOMATIC_MOVES, automatic_move, play_the_unseen


def choices(table: OpenGame) -> list[tuple[str, Action]]:
    """The labelled actions of the one who must decide, if that is one of the party, in sight."""
    fight, header = table.fight(table.head), table.header
    names = on_the_cards(table, table.head)
    actor = fight.actor
    if header.pending or header.settings.held_at or not actor:
        return []
    if actor.side != "party" or waits_on_the_unseen(table, table.head):
        return []
    legal = (one for one in fight.actions() if one.target is None or one.target in names)
    return [(_label(action, fight, names), action) for action in legal]


def waited_for(table: OpenGame) -> str | None:
    """The id of the one of the party whose move or real die the game needs."""
    if pending := table.header.pending:
        is_ours = table.head.sides.get(pending.die.who) == "party"
        return pending.die.who if is_ours and not table.header.settings.held_at else None
    actor = table.fight(table.head).actor
    return actor.id if actor and choices(table) else None


def take_move(table: OpenGame, words: str, author: str | None, agents: AgentCatalog) -> None:
    """A choice's number or label, words that can mean one thing only, or what a real die shows."""
    if len(words) > MAX_POST:
        raise InputError(f"a move may have up to {MAX_POST:,} characters")
    names, prompt = on_the_cards(table, table.head), players_view(table)["prompt"]
    known = {slug(name): who for who, name in names.items()}
    if author is not None and slug(author) not in known:
        raise InputError(f"nobody is called '{author}'. {suggest(author, names.values())}")
    who = waited_for(table)
    if who is None or (author is not None and known[slug(author)] != who):
        raise InputError(f"that move is not waited for. {prompt}")
    number = int(words) if words.isdecimal() and len(words) < 9 else None
    if table.header.pending:
        if number is None and words.casefold() != "roll":
            raise InputError(f"{prompt} Give the number that it shows, or 'roll'.")
        apply_now(table, Die(type="die", result=number), agents)
        return
    for at, (label, action) in enumerate(choices(table), 1):
        if at == number or slug(label) == slug(words):
            apply_now(table, Act(who=who, move=action.move, target=action.target), agents)
            return
    _follow(table, words, who, agents)


def _follow(table: OpenGame, words: str, who: str, agents: AgentCatalog) -> None:
    """Each action that the words name, for as long as there is no doubt of it."""
    done, number = 0, table.head.round
    while offered := choices(table):
        head = table.head
        if done and (head.turn != who or head.reacting or head.round != number):
            return
        reading = read(words, table.fight(head), on_the_cards(table, head), done)
        if reading is None or (reading.doubt and done):
            return
        if reading.doubt:
            close = reading.options or [action for _, action in offered]
            lines = (f"{at}. {label}" for at, (label, one) in enumerate(offered, 1) if one in close)
            raise InputError("\n".join([f"nothing was done. {reading.doubt}", *lines]))
        action = reading.options[0]
        apply_now(table, Act(who=who, move=action.move, target=action.target), agents)
        done += 1


def play_on(game: Game, agents: AgentCatalog) -> None:
    """Let the autopilot play until a person must decide or roll. Each move is saved by itself."""
    for _ in range(MOST_AUTOMATIC_MOVES):
        with game.open(writing=True) as table:
            play_the_unseen(table, agents)
            if (move := automatic_move(table, agents)) is None:
                return
            apply_now(table, move, agents)


def _label(action: Action, fight: Fight, names: dict[str, str]) -> str:
    if action.target is None:
        return action.label
    return action.label.removesuffix(fight.names[action.target]) + names[action.target]
