"""A round robin between agents: who beats whom, how fast they decide and what they do."""

from .report import write_arena_csv, write_arena_report
from .results import Arena, Entrant
from .tournament import arena

__all__ = ["Arena", "Entrant", "arena", "write_arena_csv", "write_arena_report"]
