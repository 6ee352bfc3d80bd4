"""Our way of compiling does not touch a user's own Numba code."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.needs_jit

# LLVM turns the selection in this loop into a branch, unless it is told not to.
USERS_OWN = """
import re, numba, numpy as np
def machine_code():
    @numba.njit
    def search(rows, steps):
        at = rows[0].links[-1]
        for _ in range(steps):
            link = rows[at].links[0]
            at = steps if link * link * link > 99 else at + 1
        rows[0].links[-2] = at
    rows = np.zeros(1, [("links", np.int64, 4)])
    search(rows, 1)
    assembly = search.inspect_asm(search.signatures[0])
    return re.findall(r"^\\t([a-z]\\w*)", assembly, re.MULTILINE)
before, settings = machine_code(), dict(vars(numba.config))
from foecraft.rules.engine.kernel import kernel
@kernel
def ours(n):
    return n + 1
assert ours(1) == 2
assert len(before) > 20 and machine_code() == before
assert vars(numba.config) == settings
"""


def run(program, **settings):
    command = [sys.executable, "-P", "-c", program]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_a_users_own_code_compiles_as_it_would_without_us(tmp_path):
    run(USERS_OWN, FOECRAFT_CACHE=str(tmp_path))
