"""The features that each format of policy reads."""

from .batch import FeatureExtractor
from .extractor import TrialExtractor
from .released.extractor import ReleasedExtractor

FORMAT = 2
"""The format of new policies."""
EXTRACTORS: dict[int, type[FeatureExtractor]] = {1: ReleasedExtractor, FORMAT: TrialExtractor}
