"""The shape of the package: which way imports point, and what a wheel holds."""

import ast
import shutil
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = ["configs", "rules", "agents", "env", "analysis", "training", "table", "cli"]


def files():
    found = [path for layer in LAYERS for path in (ROOT / layer).rglob("*") if path.is_file()]
    found += ROOT.glob("*.py")
    return [path.relative_to(ROOT) for path in found if "__pycache__" not in path.parts]


def imports(path):
    package = ".".join(("foecraft", *path.parts[:-1]))
    for node in ast.walk(ast.parse((ROOT / path).read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_a_folder_imports_only_from_those_above_it_and_only_training_has_torch():
    for path in files():
        if path.suffix == ".py" and path.parts[0] in LAYERS:
            allowed = LAYERS[: LAYERS.index(path.parts[0]) + 1]
            for first, *rest in imports(path):
                assert first != "foecraft" or rest[0] in allowed, (path, rest)
                learning = first in ("torch", "stable_baselines3", "sb3_contrib")
                assert not learning or path.parts[0] == "training", path


def test_only_files_named_for_a_ruleset_import_it_or_compare_with_its_name():
    for path in files():
        if path.suffix == ".py":
            others = {"tension", "psy"} - {*path.with_suffix("").parts}
            assert not any(
                others & {*module} for module in imports(path) if module[0] == "foecraft"
            ), path
            for node in ast.walk(ast.parse((ROOT / path).read_text())):
                if isinstance(node, ast.Compare) and "ruleset" in ast.unparse(node):
                    assert not any(f"'{name}'" in ast.unparse(node) for name in others), path


def test_no_imports_go_in_a_circle():
    """Imports inside functions, and those only for types, count too."""
    names = {
        path: ("foecraft", *path.with_suffix("").parts) for path in files() if path.suffix == ".py"
    }
    modules = {name for name in names.values() if name[-1] != "__init__"}
    needs = {
        name: {tuple(one[:end]) for one in imports(path) for end in (-1, None)} & modules
        for path, name in names.items()
    }
    TopologicalSorter(needs).prepare()


def test_the_wheel_holds_every_source_and_data_file_and_nothing_else(tmp_path):
    copy = tmp_path / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "runs", "*.egg-info"))
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=copy, check=True, capture_output=True)
    with zipfile.ZipFile(next((copy / "dist").glob("*.whl"))) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert held == {f"foecraft/{path.as_posix()}" for path in files()}
