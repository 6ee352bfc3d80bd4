"""Tension's characters outside a fight. No function changes the character that it is given."""

from ..traits import CharacterClass, Proficiency, Race
from .advancement import advance_proficiency, level_up, raise_stats
from .chance import Chance
from .creation import assign_rolls, buy, create_character, find_ware, roll_stats
from .experience import Award, award_for, receive, threat_rank
from .feats import feat_chances, feat_result, feat_score
from .heroes import generate_character
from .monsters import generate_monster
from .recovery import cure, rest
from .rosters import generate_encounter
from .sheets.reading import Sheet, parse_sheet
from .sheets.storage import read_sheet
from .sheets.writing import write_sheet

__all__ = [
    "Award",
    "Chance",
    "CharacterClass",
    "Proficiency",
    "Race",
    "Sheet",
    "advance_proficiency",
    "assign_rolls",
    "award_for",
    "buy",
    "create_character",
    "cure",
    "feat_chances",
    "feat_result",
    "feat_score",
    "find_ware",
    "generate_character",
    "generate_encounter",
    "generate_monster",
    "level_up",
    "parse_sheet",
    "raise_stats",
    "read_sheet",
    "receive",
    "rest",
    "roll_stats",
    "threat_rank",
    "write_sheet",
]
