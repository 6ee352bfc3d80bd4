"""Finds what is broken in an encounter, says it in a designer's words, and tests a fix."""

from ..findings import Finding, Fix
from .probing import probe
from .report import write_probe_report
from .results import Probe

__all__ = ["Finding", "Fix", "Probe", "probe", "write_probe_report"]
