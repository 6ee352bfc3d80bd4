"""Whether an entry is fair, measured against the bundled ones of its kind."""

from ....analysis.survey import assess
from ....rules.errors import InputError
from ....rules.files.model import Model
from ....rules.files.names import is_yaml
from ....rules.files.nesting import parts
from ..campaign import Data
from .messages import in_plain_words, sentence


def fairness(entry: Model, shelf: str, ruleset: str) -> Data:
    """`changes` are those of its keys that would make it fair, where a fix was found."""
    if any(is_yaml(getattr(part, "persona", None)) for part, _ in parts(entry)):
        raise InputError("One whose persona is a file cannot be measured here.")
    try:
        found = assess(entry, shelf, ruleset=ruleset)
    except InputError as error:
        raise InputError(sentence(in_plain_words(str(error), ruleset))) from None
    own = entry.as_data()
    fair = dict(found.fair or own)
    return {
        "verdict": found.verdict,
        "summary": found.summary,
        "changes": {key: fair.get(key) for key in own | fair if own.get(key) != fair.get(key)},
    }
