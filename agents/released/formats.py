"""The features that each format of policy reads."""

from .batch import FeatureExtractor
from .format1.extractor import ReleasedExtractor
from .format2.extractor import TrialExtractor

EXTRACTORS: dict[int, type[FeatureExtractor]] = {1: ReleasedExtractor, 2: TrialExtractor}
