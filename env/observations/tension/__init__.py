"""Tension's part of the observations."""

from .content import describe_v1
from .v0 import V0_ROWS, fill_v0
from .v1 import fill_v1
from .v1_rows import V1_ROWS

__all__ = ["V0_ROWS", "V1_ROWS", "describe_v1", "fill_v0", "fill_v1"]
