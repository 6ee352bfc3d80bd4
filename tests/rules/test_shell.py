import ast
import shlex
import sys
from pathlib import Path, PureWindowsPath

import pytest

from foecraft.rules.shell import command_line

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("word", "written"),
    [
        (PureWindowsPath("runs/first"), r"runs\first"),
        ("greedy@careless", "greedy@careless"),
        (r"C:\My Games\Aria's.txt", '"C:\\My Games\\Aria\'s.txt"'),
        ("D&D(2).yaml", '"D&D(2).yaml"'),
        ("a,b", '"a,b"'),
        ("@home", '"@home"'),
        ("my runs\\", '"my runs\\\\"'),
        ('the "Boss"', r'"the \"Boss\""'),
        ("", '""'),
    ],
)
def test_windows_gets_double_quotes(monkeypatch, word, written):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line("foecraft", word) == f"foecraft {written}"


def test_a_posix_shell_reads_the_words_back(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    words = ["foecraft", "Aria's sheet.txt", "$HOME", "a;b", ""]
    assert shlex.split(command_line(*words)) == words


def test_nothing_else_quotes_a_command():
    for layer in ("rules", "agents", "env", "analysis", "training", "table", "cli"):
        for path in set((ROOT / layer).rglob("*.py")) - {ROOT / "rules/shell.py"}:
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
            assert not used & {"shlex.join", "shlex.quote"}, path
