"""The cache of compiled code, tried on small kernels of somebody else's package."""

import ctypes
import errno
import importlib
import os
import subprocess
import sys
import time

import numba
import pytest

from foecraft.analysis import simulate
from foecraft.rules import interface
from foecraft.rules.engine import caching
from foecraft.rules.engine.fingerprint import fingerprint
from foecraft.rules.engine.kernel import callback
from foecraft.rules.engine.linking import ELSEWHERE
from foecraft.rules.engine.records import blank
from foecraft.rules.registry import RULESETS

pytestmark = pytest.mark.needs_jit

NOTICE = "Compiling the engine"
DAY = 24 * 3600
SOURCES = {
    "numbers": "import numpy as np\nSTEP = 1\nUNUSED = 1\nTABLE = np.array([0, 100])\nFAR = 0\n",
    "inner": """
from foecraft.rules.engine.kernel import compiled
from . import numbers
from .numbers import STEP, TABLE
@compiled
def inner(n):
    return n + STEP + TABLE[0] + numbers.FAR
@compiled
def unused(n):
    return n + 5
""",
    "outer": """
from foecraft.rules.engine.kernel import kernel
from .inner import inner
@kernel
def outer(n):
    return inner(n)
""",
}


class Package:
    def __init__(self, folder, capsys):
        self.folder, self.cache, self.capsys = folder / "homebrew", folder / "cache", capsys
        self.folder.mkdir()
        for name, source in SOURCES.items():
            (self.folder / f"{name}.py").write_text(source)

    def edit(self, name, old, new):
        path = self.folder / f"{name}.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def forget(self):
        for name in [name for name in sys.modules if name.startswith("homebrew")]:
            del sys.modules[name]
        caching._say_once.cache_clear()
        caching._prune.cache_clear()

    def run(self):
        """What the kernel gives when it is imported afresh, and whether it was compiled."""
        self.forget()
        result = importlib.import_module("homebrew.outer").outer(1)
        self.said = self.capsys.readouterr().err
        return result, NOTICE in self.said


@pytest.fixture
def package(tmp_path, monkeypatch, capsys):
    package = Package(tmp_path, capsys)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("FOECRAFT_CACHE", str(package.cache))
    yield package
    package.forget()


def test_two_first_runs_at_once_fill_the_cache(package, tmp_path):
    command = [sys.executable, "-c", "from homebrew.outer import outer; print(outer(1))"]
    runs = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) for _ in range(2)]
    assert [int(run.communicate()[0]) for run in runs] == [2, 2]
    assert package.run() == (2, False)
    assert not list(package.folder.rglob("*.nb?"))


def test_every_edit_that_a_kernel_depends_on_is_noticed(package):
    assert package.run() == (2, True)
    package.edit("inner", "n + STEP", "2 * n + STEP")
    assert package.run() == (3, True)
    package.edit("numbers", "STEP = 1", "STEP = 10")
    assert package.run() == (12, True)
    package.edit("numbers", "[0, 100]", "[100, 100]")
    assert package.run() == (112, True)
    package.edit("numbers", "FAR = 0", "FAR = 1000")
    assert package.run() == (1112, True)


def test_other_edits_keep_the_cache(package):
    package.run()
    package.edit("numbers", "UNUSED = 1", "UNUSED = 2")
    package.edit("inner", "n + 5", "n + 6")
    package.edit("inner", "@compiled", "# A comment moves the lines.\n@compiled")
    assert package.run() == (2, False)


def test_a_key_follows_the_engine_of_its_own_ruleset_and_no_other(monkeypatch):
    def key(ruleset):
        return fingerprint(interface._run, (numba.typeof(blank(RULESETS[ruleset].state)),))

    before = key("tension"), key("psy")
    monkeypatch.setattr(RULESETS["psy"].engine.settle, "__code__", (lambda a, b: None).__code__)
    assert key("tension") == before[0]
    assert key("psy") != before[1]


def test_a_key_follows_that_of_what_is_compiled_once(monkeypatch):
    def settled(fights):
        interface.settle(fights[0], fights[0])

    kinds = (numba.typeof(blank(RULESETS["psy"].state)),)
    tables = numba.typeof(blank(RULESETS["psy"].tables)).dtype
    args = (kinds[0].dtype, tables, *[numba.int64] * 3)
    engines_key = fingerprint(interface._run, args, numba.types.none)
    assert ELSEWHERE[interface._run][1](kinds[0].dtype).endswith(engines_key)
    before = fingerprint(settled, kinds)
    monkeypatch.setitem(ELSEWHERE, interface._run, (None, lambda _: "another"))
    assert fingerprint(settled, kinds) != before


def test_a_callback_is_cached_as_a_kernel_is(package):
    def made():
        package.forget()
        inner = importlib.import_module("homebrew.inner").inner
        address = callback(inner, numba.int64(numba.int64)).address
        result = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)(address)(1)
        return result, NOTICE in package.capsys.readouterr().err

    assert [made(), made()] == [(2, True), (2, False)]


def test_a_cache_that_was_cut_off_is_made_again(package):
    package.run()
    for path in package.cache.rglob("*.nb?"):
        os.truncate(path, path.stat().st_size // 2)
    assert package.run() == (2, True)
    assert package.run() == (2, False)


def test_a_cache_that_cannot_be_written_is_named_and_done_without(package):
    package.cache.touch()
    assert package.run() == (2, True)
    assert "FOECRAFT_CACHE" in package.said


def test_a_full_disk_costs_the_cache_and_not_the_run(package, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        assert package.run() == (2, True)
    assert os.strerror(errno.ENOSPC) in package.said
    assert package.run() == (2, True)
    assert package.run() == (2, False)


def age(folder, days):
    for path in (*folder.iterdir(), folder):
        os.utime(path, (time.time() - days * DAY,) * 2)


def test_only_kernels_that_were_long_unused_are_pruned(package):
    package.run()
    (used,) = package.cache.iterdir()
    age(used, 100)
    assert package.run() == (2, False)
    others = {"a" * 16: ("k.nbi", 15), "b" * 16: ("k.nbi", 13), "c" * 16: ("diary.txt", 100)}
    for name, (file, days) in (others | {"photos": ("k.nbi", 100)}).items():
        (package.cache / name).mkdir()
        (package.cache / name / file).touch()
        age(package.cache / name, days)
    before = set(package.cache.iterdir())
    package.edit("numbers", "STEP = 1", "STEP = 2")
    package.run()
    assert before - set(package.cache.iterdir()) == {package.cache / ("a" * 16)}


def test_a_second_process_compiles_nothing():
    simulate("duel", fights=10)
    command = [sys.executable, "-m", "foecraft", "simulate", "horde", "--set", "crit_die=8"]
    done = subprocess.run([*command, "--fights", "10"], capture_output=True, text=True)
    assert "Party wins" in done.stdout
    assert done.stderr == ""
