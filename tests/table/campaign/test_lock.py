"""One table at a time on a folder."""

import subprocess
import sys

import pytest

from foecraft.cli.main import main
from foecraft.table.campaign.lock import only_table

HOLDER = """
import sys
from pathlib import Path
from foecraft.table.campaign.lock import only_table
with only_table(Path(sys.argv[1]), "http://127.0.0.1:4321/"):
    print(flush=True)
    sys.stdin.read()
"""


def test_a_second_table_points_to_the_first_until_that_is_killed(tmp_path, capsys):
    command = [sys.executable, "-c", HOLDER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        with pytest.raises(SystemExit) as stopped:
            main(["table", "--no-browser", "--port", "0", "--folder", str(tmp_path)])
        first.kill()
    assert stopped.value.code == 2
    assert "http://127.0.0.1:4321/" in capsys.readouterr().err
    with only_table(tmp_path, "another"):
        pass
