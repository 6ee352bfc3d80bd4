"""The words of the sheet's form, and the other ways that players write them."""

import re
from itertools import pairwise

from ....phrases.quoting import quotes_in
from ...words import STATS

FORMAT = 2
MAX_ENTRIES = 200

TITLES = {
    **{"player": "User", "name": "Name", "race": "Race", "class": "Class", "gender": "Gender"},
    **{"hp": "HP", "max_hp": "Max HP", "level": "Level", "experience": "EXP", "armor": "Armor"},
    **{"magic_resist": "Magic Resist", "body": "Body", "mind": "Mind", "dex": "DEX", "wis": "WIS"},
    **{"spd": "SPD", "cha": "CHA", "charges": "Spell Cap", "power_cap": "Spell Power Cap"},
    **{"to_advance": "Points to advance", "skill_experience": "Skill EXP", "funds": "Funds"},
    **{"points": "Unspent points", "statuses": "Status", "extra": "Foecraft"},
    **{"format": "Sheet format", "kept": "Not simulated"},
}
TEXT_LABELS = {
    "player": "user(?: ?name)?|player(?: name)?",
    "name": "(?:character(?:['’]s)? |char |full )?name",
    "race": "race|species",
    "class": "class",
    "gender": "gender|sex",
    "statuses": "status(?:es| effects)?|conditions?",
    "extra": "foecraft",
    "kept": "not simulated",
}
NUMBER_LABELS = {
    "max_hp": r"max(?:imum|\.)? (?:hp|health)",
    "hp": r"(?:current )?(?:hp|h\.p\.?|health(?: points)?|hit ?points)",
    "level": r"level|lvl?\.?",
    "skill_experience": "skill (?:e?xp|experience)",
    "experience": r"e?xp\.?|experience",
    "armor": "armou?r|def(?:en[cs]e)?",
    "magic_resist": r"(?:magic|mag\.?|m\.?)[ _-]?(?:res(?:ist(?:ance)?|\.)?|def(?:en[cs]e)?)|mr",
    "body": "body|bod",
    "mind": "mind|mnd",
    "dex": r"dexterity|dex\.?",
    "wis": r"wisdom|wis\.?",
    "spd": r"speed|spd\.?",
    "cha": r"charisma|cha\.?|chr",
    "power_cap": "(?:spell )?power cap",
    "charges": "spell (?:cap|reserve|charges)",
    "to_advance": "(?:points|pts) to (?:advance|next(?: level)?)",
    "points": "(?:unspent|unused|free) points",
    "funds": "funds|gold|money",
    "format": "sheet format",
}
LABELS = NUMBER_LABELS | TEXT_LABELS
OTHER_STATS = (
    "str|strength|con|constitution|int|intelligence|agi|agility|luk|lck|luck|vit|vitality|end"
    "|endurance|per|perception|wil|will|spr|spirit"
)
"""Other games' stats, which a sheet made for one of those has in place of Tension's."""
HEADINGS = {
    None: "(?:base )?stats|statistics|attributes|stat\tvalue",
    "equipment": "equipment|equips?|inventory|gear|items?|weapons?|consumables|accessories",
    "passives": "passives?(?: abilities| skills)?|(?:racial )?traits|racials?|perks",
    "spells": "spells?(?: ?(?:/|&|and) ?skills| list| known)?|spellbook|magic"
    "|skills ?(?:/|&|and) ?spells",
    "skills": "(?:active )?(?:skills?|abilities)|techniques|moves|actives",
    "proficiencies": "profi(?:ci)?enc(?:ies|y)|profs",
    "notes": "notes?",
}
PROSE_LABELS = "age|height|weight|alignment|pronouns|occupation"
PROSE_HEADINGS = "back ?(?:story|ground)|bio(?:graphy)?|history|appearance|personality"

_HINT = (
    r"\((?:the creator|can be anything|limited to fighter|starts as 0|same as (?:armor|race)"
    r"|determined by 1d20|to be purchased|innate abilities from|proficiency \d name)[^()]*\)"
    r"|\((?:\d+ min(?:imum|\.)?|min(?:imum|\.)? \d+)\)"
)
_BLANK = re.compile(r"[\W_]*(?:(?:none|nothing)(?: yet| so far)?,?(?: lol)?|n/?a|empty|tb[ad])?")
FORM_MINIMUMS = dict(zip(STATS, (10, 10, 8, 8, 8, 8), strict=True))


def label_key(written: str, labels: dict[str, str]) -> str | None:
    return next((key for key, label in labels.items() if re.fullmatch(label, written, re.I)), None)


def without_hints(text: str) -> str:
    """The form's own advice in brackets is not part of any value."""
    edges = [0, *(edge for quote in quotes_in(text) for edge in quote), len(text)]
    pieces = (text[start:end] for start, end in pairwise(edges))
    bare = (one if at % 2 else re.sub(_HINT, "", one, flags=re.I) for at, one in enumerate(pieces))
    return "".join(bare).strip()


def is_blank(text: str) -> bool:
    bare = text.casefold().rstrip(" .!)]*_-")
    return not text.startswith('"') and _BLANK.fullmatch(bare) is not None
