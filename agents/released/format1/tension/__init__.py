"""Tension's part in the features of policy format 1."""

from .blows import blow, describe_strike, describe_unit, readiness, touched
from .gains import describe_gains

__all__ = ["blow", "describe_gains", "describe_strike", "describe_unit", "readiness", "touched"]
