"""Tension at the table."""

from .presenter import TensionPresenter

PRESENTER = TensionPresenter
