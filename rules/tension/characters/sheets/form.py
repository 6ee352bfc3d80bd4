"""The words of the sheet's form, and the other ways that players write them."""

import json
import re

from ...words import STATS

MAX_SHEET = 100_000
MAX_LINE = 10_000
MAX_LINES = 2_000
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
HEADINGS = {
    None: "(?:base )?stats|statistics|attributes|stat\tvalue",
    "equipment": "equipment|equips?|inventory|gear|items?|weapons?|consumables|accessories",
    "passives": "passives?(?: abilities| skills)?|traits",
    "spells": "spells?(?: ?(?:/|&|and) ?skills)?|skills ?(?:/|&|and) ?spells",
    "skills": "skills?|abilities",
    "proficiencies": "profi(?:ci)?enc(?:ies|y)|profs",
    "notes": "notes?",
}
PROSE_LABELS = "age|height|weight|alignment|pronouns|occupation"
PROSE_HEADINGS = "back ?(?:story|ground)|bio(?:graphy)?|history|appearance|personality"

QUOTED = r'"(?:[^"\\]|\\.)*"'
_HINT = (
    r"\((?:the creator|can be anything|limited to fighter|starts as 0|same as (?:armor|race)"
    r"|determined by 1d20|to be purchased|innate abilities from|proficiency \d name)[^()]*\)"
    r"|\((?:\d+ min(?:imum|\.)?|min(?:imum|\.)? \d+)\)"
)
FORM_MINIMUMS = dict(zip(STATS, (10, 10, 8, 8, 8, 8), strict=True))


def label_key(written: str, labels: dict[str, str]) -> str | None:
    return next((key for key, label in labels.items() if re.fullmatch(label, written, re.I)), None)


def without_hints(text: str) -> str:
    """The form's own advice in brackets is not part of any value."""
    return re.sub(f"({QUOTED})|{_HINT}", lambda found: found[1] or "", text, flags=re.I).strip()


def is_blank(text: str) -> bool:
    return bool(re.fullmatch(r"[\W_]*(?:none(?: yet)?|n/?a|nothing|empty|tb[ad])?", _bare(text)))


def _bare(text: str) -> str:
    return text.casefold().rstrip(" .!)]*_-") if not text.startswith('"') else "quoted"


def masked(text: str) -> str:
    """As long as the text, with what is inside quotes or brackets blotted out."""
    text = re.sub(QUOTED, lambda quote: '"' + "\0" * (len(quote[0]) - 2) + '"', text)
    letters, depth = [], 0
    for letter in text:
        depth -= letter in ")]}" and depth > 0
        letters.append("\0" if depth else letter)
        depth += letter in "([{"
    return "".join(letters)


def quoted(value: object) -> str:
    """JSON, which is how a sheet holds a name or a value that would be misread bare."""
    text = json.dumps(value, ensure_ascii=False)
    text = re.sub("(?<= ) ", r"\\u0020", text)  # forums, and the reader, close up spaces
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def unquoted(text: str) -> str:
    if re.fullmatch(QUOTED, text):
        try:
            return json.loads(text)
        except ValueError:
            return text[1:-1]
    return text[1:-1] if re.fullmatch("“[^“”]*”", text) else text
