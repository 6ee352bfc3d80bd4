"""docs/api.md is the promise. The code keeps it, and the manual asks for nothing beyond it."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SECTIONS = dict(
    re.findall(r"(?ms)^## `(\S+)`$(.*?)(?=^## )", (ROOT / "docs/api.md").read_text("utf-8"))
)
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "examples/README.md"]


def promised(module):
    """From the tables' first column: the name, its member if any, and the arguments if any."""
    for cell in re.findall(r"(?m)^\| (`.*?) \|", SECTIONS[module]):
        for dot, word, arguments in re.findall(r"`(\.?)(\w+)(\(.*?\))?`", cell):
            if not dot:
                name = word
            yield name, word if dot else None, arguments


def check_call(function, arguments):
    """The code may take more, as long as a promised call means what it did."""
    wanted = inspect.signature(eval(f"lambda {arguments[1:-1]}: None")).parameters
    actual = {k: one for k, one in inspect.signature(function).parameters.items() if k != "self"}
    for at, (name, one) in enumerate(wanted.items()):
        assert actual[name].kind == one.kind, name
        assert one.default in (..., actual[name].default), name
        assert one.kind != one.POSITIONAL_OR_KEYWORD or list(actual)[at] == name
    assert all(one.default is not one.empty for name, one in actual.items() if name not in wanted)


def has_field(kind, name):
    if hasattr(kind, name) or any(name in inspect.get_annotations(one) for one in kind.__mro__):
        return True
    return name in kind.__init__.__code__.co_names  # which sets it


@pytest.mark.parametrize("path", SECTIONS)
def test_the_names_and_signatures_are_those_promised(path):
    module = import_module(path)
    assert sorted(module.__all__) == sorted({name for name, _, _ in promised(path)})
    for name, member, arguments in promised(path):
        public = getattr(module, name)
        assert not inspect.ismodule(public), name
        if arguments:
            check_call(getattr(public, member) if member else public, arguments)
        elif member:
            assert has_field(public, member), (name, member)


def test_the_manual_and_the_examples_import_only_public_names():
    texts = [page.read_text("utf-8") for page in PAGES]
    snippets = [code for text in texts for code in re.findall(r"(?ms)^```python$(.*?)^```", text)]
    for code in snippets + [path.read_text("utf-8") for path in ROOT.glob("examples/**/*.py")]:
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("foecraft"):
                for one in node.names:
                    if f"{node.module}.{one.name}" not in SECTIONS:
                        assert node.module in SECTIONS, node.module
                        assert one.name in import_module(node.module).__all__, one.name
