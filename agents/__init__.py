"""Who decides."""

from .advice import Option, Suggestion, morale, rank, win_chance
from .player import Agent
from .registry import make_player
from .search import Search

__all__ = ["Agent", "Option", "Search", "Suggestion", "make_player", "morale", "rank", "win_chance"]
