import shlex
import sys

import pytest

from foecraft.cli.main import main


@pytest.fixture
def foecraft(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder. Gives its output or, if it stops short, its error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr("warnings.showwarning", None)  # `main` replaces it

    def run(line, status=0):
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(line))
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed.err if status > 1 else printed.out

    return run
