"""The reader's word lists and phrases, from `configs/wording/tension/`."""

from functools import cache
from typing import Any

from ruamel.yaml import YAML

from .... import configs
from ...phrases.grammar import words_of


@cache
def wording(name: str) -> dict[str, Any]:
    return YAML(typ="safe").load(configs.FOLDER / "wording" / "tension" / f"{name}.yaml")


def _by_word(lists: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in lists.items() for word in words.split()}


_WORDS = wording("words")
SOFT, JOINERS, REASONS, TERMS, NO_SLIPS, PEOPLES = (
    words_of(_WORDS[key]) for key in ("soft", "joiners", "reasons", "terms", "no_slips", "peoples")
)
ELEMENTS, TAGS, GOOD_STATUSES, OTHER_STATS = (
    tuple(_WORDS[key].split()) for key in ("elements", "tags", "good_statuses", "other_stats")
)
SPELLINGS, PLAIN_ELEMENTS = _by_word(_WORDS["spellings"]), _by_word(_WORDS["plain_elements"])
NAMES = {kind: words_of(words) for kind, words in _WORDS["names"].items()}
STATUSES: dict[str, str] = _WORDS["meanings"]["known_status"]
USUAL_STATUSES: dict[str, Any] = _WORDS["usual_statuses"]
