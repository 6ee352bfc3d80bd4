"""Tension's characters outside a fight. No function changes the character that it is given."""

from .heroes import generate_character
from .monsters import generate_monster
from .recovery import rest
from .rosters import generate_encounter
from .sheets.reading import parse_sheet
from .sheets.storage import read_sheet
from .sheets.writing import write_sheet

__all__ = [
    "generate_character",
    "generate_encounter",
    "generate_monster",
    "parse_sheet",
    "read_sheet",
    "rest",
    "write_sheet",
]
