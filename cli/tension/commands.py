"""Adds Tension's commands to `foecraft`."""

import typer

from . import feat, sheet


def add_commands(app: typer.Typer) -> None:
    app.command()(feat.feat)
    app.add_typer(sheet.app, name="sheet")
