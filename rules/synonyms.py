"""Words that people try in place of ours. They are never accepted: they only make a better hint."""

from functools import cache

from ruamel.yaml import YAML

from .. import configs


@cache
def _ours() -> dict[str, str]:
    return YAML(typ="base").load(configs.FOLDER / "wording" / "synonyms.yaml")


def meant_by(word: str) -> list[str]:
    """Our words that this one may stand for."""
    key = "_".join(word.casefold().split())
    return [ours for ours, theirs in _ours().items() if key in theirs.split()]
