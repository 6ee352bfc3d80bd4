"""The manual's links lead somewhere, and its commands and flags exist."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from foecraft.cli.main import command_app

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "examples/README.md"]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@each_page
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), (name, anchor)


@each_page
def test_commands(page):
    root = get_command(command_app())
    for line in re.findall(r"(?m)(?:^ *|`)foecraft ([a-z][^`\n]*)", page.read_text("utf-8")):
        command, words = root, shlex.split(line, comments=True)
        while hasattr(command, "commands") and words and words[0] != "...":
            command = command.commands[words.pop(0)]
        flags = {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= flags, line
