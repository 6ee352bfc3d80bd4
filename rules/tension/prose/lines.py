"""Tells a line that names a new entry from one that goes on with the entry above."""

import re
from dataclasses import KW_ONLY, dataclass

from ...phrases.naming import split_name
from .flavour import has_rule_word
from .parts import DEEDS
from .passage import read_passage
from .phrases import grammar

_DETAIL_LABEL = re.compile(
    r"(?:type|description|desc|effects?|targets?|range|element|duration|cost|cooldown|notes?"
    r"|flavou?r|details|damage|special|requires|requirements?|trigger|condition|power|pow|pwr|atk"
    r"|dmg|acc(?:uracy)?|hit(?: chance| rate)?|crit(?: chance| rate)?|uses|cd|wind-?up|charges|mp"
    r"|mana(?: cost)?|heals|inflicts|cures|armou?r|def(?:en[cs]e)?|magic resist|mr|price|weight"
    r"|qty|kind|(?:base|spell) (?:power|damage)|(?:charge|mp) cost|turn \d|save|limit|area|usage"
    r"|equip|bonus|status|drawback|downside|restriction|school|hit|miss|attack|chance|hits"
    r"|immun(?:e|ity|ities)|resist(?:s|ances?)?|weak(?:ness)?|slot|quantity|consumed(?: on use)?"
    r"|source|origin|category"
    r"|ability(?!: [^:(]{1,40}(?::| [-–—] | \())) ?(?::|[-–—] ?\d)",
    re.I,
)


@dataclass
class EntryLines:
    """An entry's lines so far."""

    number: int
    text: str
    _: KW_ONLY
    last: int = 0
    """The number of its last line."""
    indent: int = 0
    bulleted: bool = False
    ends_bulleted: bool = False

    def add(self, text: str, number: int, bulleted: bool) -> None:
        self.text, self.last, self.ends_bulleted = f"{self.text}\n{text}", number, bulleted

    def goes_on_with(self, text: str, number: int, bulleted: bool, is_ware: bool) -> bool:
        """For a line that is not indented. Wares are often listed in sentences with no stop."""
        if bulleted and self.bulleted:
            return re.match(r"\w+: ?\S", text) is not None and is_details(text)
        if is_details(text) and not re.match(r"\d+ ?x? (?:gold|gp?|coins)\b", text, re.I):
            return True
        is_next = number == self.last + 1
        if is_next and "\n" in self.text and self._is_of_its_block(text, bulleted):
            return True
        # Where names have capitals, a point that has none is about the name above it.
        if is_next and bulleted and self.text[0].isupper() and re.match(r"[a-z]|[-+]\d", text):
            return True
        if is_ware and not text.endswith((".", '."', "!", "?")):
            return False
        words = text.lower().split()
        if not is_next and len(words) < 5 and text[-1].isalpha() and not has_rule_word(words):
            return False  # a name without capitals
        is_under = is_next and self.bulleted != bulleted
        return split_name(text).is_a_sentence and (is_under or not bulleted)

    def has_as_note(self, text: str, number: int) -> bool:
        """A sheet has notes of its own, but one right under an entry may limit that entry."""
        note = re.match(r"(?i)notes? ?[:–—-] ?(\S.*)", text)
        if note is None or number != self.last + 1:
            return False
        if "\n" in self.text:
            return True
        passage = read_passage(note[1])
        return bool(passage.parts or passage.unread)

    def _is_of_its_block(self, text: str, bulleted: bool) -> bool:
        lacks_rules = not re.search(r"\d", self.text)
        if bulleted and not (self.ends_bulleted or lacks_rules):
            return False
        label = re.match(r"([^\W\d]+(?: [^\W\d]+)?) ?: ?\S", text)
        if label and re.search(r"\n[\w ]{2,20}: ?\S.*\Z", self.text):
            return bulleted or all(map(grammar().knows, label[1].lower().split()))
        # A name and a motto still lack their rules.
        is_named = re.match(r"[^\W\d][^\d:,.]{0,40}(?::| [-–—] | \()", text)
        is_motto = lacks_rules and "\n" in self.text[:60] and text.endswith(".")
        return bulleted or (is_motto and not is_named)


def is_details(text: str) -> bool:
    """Whether it starts with a phrase or a label such as `Effect:`, and so names no new entry."""
    if _DETAIL_LABEL.match(text):
        return True
    passage = read_passage(text[:200])
    opens = next((part for part in passage.parts[:1] if text.startswith(part.text)), None)
    is_a_number = opens and opens.kind == "key" and re.search(r": ?\d", opens.text)
    if opens and (is_a_number or (opens.kind in ("timing", "when", "if") and " " in opens.text)):
        return True
    if re.match(r"[^\W\d][^\d:(,]{0,80}(?::|(?: x\d+)? (?:[-–—~]|--|//) |- |!! | \()", text):
        return False
    # `Sleep` and `Double Attack` are names, though each is a phrase as well.
    first = re.split(r"[,;(|]|\.(?!\w)", text[:200])[0]
    is_wordy = re.search(r"\d|\b[a-z]{3}", first) is not None
    return is_wordy and passage.starts_with_rule


def has_rules(text: str) -> bool:
    parts = read_passage(text).parts
    return bool(parts.of(*DEEDS, "key"))
