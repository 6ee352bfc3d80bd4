"""What every entry of a library is worth beside its peers, and whether a new one is fair."""

from .assessing import assess
from .report import write_survey_report
from .results import Assessment, Rating, Survey
from .surveying import survey

__all__ = ["Assessment", "Rating", "Survey", "assess", "survey", "write_survey_report"]
