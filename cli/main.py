"""The `foecraft` command."""

import ast
import atexit
import gc
import sys
import warnings
from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import typer

from ..rules.errors import InputError
from . import process
from .common import say

_FOLDER = Path(__file__).parent
_COMMANDS = {
    **{name: f"{name}:{name}" for name in ("demo", "fight", "table", "play", "simulate", "train")},
    **{name: f"benchmark:{name}" for name in ("benchmark", "record")},
    **{name: f"{name}:{name}" for name in ("arena", "probe", "survey", "balance", "check")},
    "list": "listing:listing",
}
"""Each one's module and function. A subpackage is a ruleset's, and has `COMMANDS` of its own."""


def command_app(arguments: Collection[str] | None = None) -> typer.Typer:
    """Only a command among the `arguments`, if they are given, is imported."""
    app = typer.Typer(
        help="AI opponents for tabletop and forum role-playing combat.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    commands = dict(_COMMANDS)
    for package in (one.name for one in iter_modules([str(_FOLDER)]) if one.ispkg):
        own = import_module(f".{package}", __package__).COMMANDS
        commands |= {name: f"{package}.{place}" for name, place in own.items()}
    wanted = commands if arguments is None else [one for one in arguments if one in commands][:1]
    for name, place in commands.items():
        module_name, function = place.split(":")
        if name not in wanted:
            is_listed = not wanted or "--help" in (arguments or ())
            app.command(name, help=_docstring(module_name, function) if is_listed else "")(_idle)
        elif hasattr(module := import_module(f".{module_name}", __package__), "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, function))
    return app


def _docstring(module: str, function: str) -> str | None:
    """Read from the source, since importing every command would make `--help` slow."""
    source = (_FOLDER / f"{module.replace('.', '/')}.py").read_bytes()
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    return next(ast.get_docstring(node) for node in functions if node.name == function)


def _idle() -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    # Imports make many objects and no garbage, and searching them is a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    warnings.showwarning = lambda message, *_: say(f"Warning: {message}", stderr=True)
    if own_process := arguments is None:
        process.prepare()
    try:
        command_app(sys.argv[1:] if own_process else arguments)(arguments, prog_name="foecraft")
    except (InputError, OSError) as error:  # such as a full disk behind standard output
        say(f"Error: {error}", stderr=True)
        sys.exit(2)
    except SystemExit as ending:
        if own_process and ending.code == process.INTERRUPTED:
            process.abandon_workers()
        raise
