"""From a template to a file. A page extends `base.html` and uses the macros of `parts.html`."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...rules.errors import InputError
from ...rules.files.disk import check_writable, write_whole

_TEMPLATES = Path(__file__).parents[1] / "templates"


def check_report_path(path: str | os.PathLike[str]) -> None:
    """Call this before the long work. The ending keeps a slip from replacing a user's own file."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: a report's name must end in .html")
    check_writable(Path(path))


def render(template: str, **values: Any) -> str:
    """Every value is escaped, unless it is a plot or a heat map."""
    return _environment().get_template(template).render(values)


def write_report(path: str | os.PathLike[str], template: str, **values: Any) -> None:
    check_report_path(path)
    write_whole(Path(path), render(template, **values).encode(errors="replace"))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["percent"] = lambda share, places=0: f"{share:.{places}%}"
    environment.filters["thousands"] = lambda number: f"{number:,.0f}"
    environment.filters["breakable"] = _breakable
    environment.tests["figure"] = lambda cell: bool(re.match(r"[-+−<>]?\d|$", str(cell)))
    return environment


def _breakable(name: object) -> Markup:
    """A name such as `runs/boss@sharp` has no spaces to wrap at."""
    return Markup("<wbr>").join(re.split(r"(?<=\w)(?=[@:/_])", str(name)))
