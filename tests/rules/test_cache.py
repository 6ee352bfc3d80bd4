"""The cache of compiled code, tried on a small kernel in a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from foecraft.analysis import simulate

pytestmark = pytest.mark.needs_jit

ROOT = Path(__file__).parents[2]
NOTICE = "Compiling the engine"
INNER = "from .engine.kernel import compiled\n@compiled\ndef inner(n):\n    return n + {}\n"
OUTER = """
from .engine.kernel import kernel
from .inner import inner
@kernel
def outer(n):
    return inner(n)
print(outer(1))
"""


@pytest.fixture
def start(tmp_path):
    package = tmp_path / "foecraft"
    shutil.copytree(ROOT / "rules", package / "rules")
    (package / "__init__.py").touch()
    (package / "rules/inner.py").write_text(INNER.format(1))
    (package / "rules/outer.py").write_text(OUTER)

    def start(cache=tmp_path / "cache"):
        settings = os.environ | {"FOECRAFT_CACHE": str(cache), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-c", "import foecraft.rules.outer"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, env=settings, cwd=tmp_path, **pipes)

    return start


def finish(process):
    """What the kernel gave, and whether it was compiled."""
    printed, said = process.communicate()
    assert process.returncode == 0, said
    return int(printed), NOTICE in said


def test_two_first_runs_at_once_fill_the_cache_and_an_edit_elsewhere_is_noticed(start, tmp_path):
    first, second = map(finish, [start(), start()])
    assert first[0] == second[0] == 2
    assert first[1] or second[1]
    assert finish(start()) == (2, False)
    (tmp_path / "foecraft/rules/inner.py").write_text(INNER.format(10))
    assert finish(start()) == (11, True)
    assert not list((tmp_path / "foecraft").rglob("*.nb?"))


def test_a_cache_that_was_cut_off_is_made_again(start, tmp_path):
    finish(start())
    for path in (tmp_path / "cache").rglob("*.nb?"):
        os.truncate(path, path.stat().st_size // 2)
    assert finish(start()) == (2, True)


def test_a_cache_that_cannot_be_written_is_named_and_done_without(start, tmp_path):
    (tmp_path / "a file").touch()
    printed, said = start(tmp_path / "a file/cache").communicate()
    assert printed == "2\n"
    assert "FOECRAFT_CACHE" in said


def test_a_second_process_compiles_nothing():
    simulate("duel", fights=10)
    command = [sys.executable, "-m", "foecraft", "simulate", "horde", "--set", "crit_die=8"]
    done = subprocess.run([*command, "--fights", "10"], capture_output=True, text=True)
    assert "Party wins" in done.stdout
    assert done.stderr == ""
