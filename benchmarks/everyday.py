"""Times every command and every kind of page call, at a usual size and at ten times it.

python benchmarks/everyday.py [commands | pages]

With no argument it does both, and writes the table into everyday.md, which gives the sizes.
"""

import itertools
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx
import page_calls

from foecraft.rules.files.disk import write_whole
from foecraft.rules.files.document import write_document
from foecraft.rules.loading import load_encounter
from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.games.records import GameSettings

Times = Iterator[tuple[str, float]]
"""Each row's label and its seconds of processor time."""

PAGE = Path(__file__).with_suffix(".md")
HEADING = "| Command or page call | Usual, ms | Ten times, ms |"
FOECRAFT = [sys.executable, "-m", "foecraft"]
REPEATS, LONG_ENOUGH = 5, 1.0  # a page call is repeated until either is reached


def command_lines(scale: int) -> dict[str, str]:
    party = " ".join(f"hero-{n}.txt" for n in range(4 * scale))
    return {
        "`list`": "list",
        "`check`, a library": "check campaigns/long-road/library.yaml",
        "`fight`": "fight sized.yaml",
        "`play`": "play game.foecraft --autopilot",
        "`simulate`, 10,000 fights": f"simulate usual.yaml --fights {10_000 * scale}",
        "`balance`, 1,000 fights": f"balance usual.yaml --fights {1000 * scale}",
        "`balance --target`, 5,000 fights": (
            f"balance usual.yaml --target 0.75 --fights {5000 * scale}"
        ),
        "`arena`, 300 fights": (
            f"arena usual.yaml --agents greedy,berserker,tactician --fights {300 * scale}"
        ),
        "`probe`, effort 0.02": f"probe mirror-2v2 --effort {0.02 * scale}",
        "`survey --entry`, effort 0.1": (
            f"survey --entry 'Spark: power 5' --shelf spells --level 3 --effort {0.1 * scale}"
        ),
        "`train`, 50,000 steps": f"train usual.yaml --steps {50_000 * scale} --out run",
        "`demo`, 0.01 minutes": f"demo --minutes {0.01 * scale}",
        "`benchmark greedy`, 50 fights": f"benchmark greedy --fights {50 * scale}",
        "`record`, 20 fights": f"record greedy usual.yaml --fights {20 * scale} --out data-v0",
        "`feat`": "feat hero-0.txt body --grade average --roll",
        "`sheet new`": "sheet new Aria --class Fighter --buy Longsword",
        "`sheet generate`, level 3": f"sheet generate Magus --level {3 * scale}",
        **{f"`sheet {one}`": f"sheet {one} hero-0.txt" for one in ("show", "shop", "mend")},
        "`sheet buy`": "sheet buy hero-0.txt Potion",
        "`sheet spend`": "sheet spend hero-0.txt body=1",
        "`sheet award`": f"sheet award {party} --defeated Goblin",
        **{
            f"`sheet {one}`": f"sheet {one} {party}"
            for one in ("check", "level-up", "rest", "cure")
        },
    }


def write_inputs(root: Path, scale: int) -> None:
    write_document(root / "usual.yaml", page_calls.new_encounter(1))
    write_document(root / "sized.yaml", sized := page_calls.new_encounter(scale))
    for number in range(4 * scale):
        write_whole(root / f"hero-{number}.txt", page_calls.new_sheet(scale))
    DataFolder(root).start(page_calls.new_id(), load_encounter(sized), 1, GameSettings())
    next(root.glob("games/*.foecraft")).rename(root / "game.foecraft")


def run(line: str, scale: int) -> float:
    """In a new folder. One that had to compile is run again."""
    with tempfile.TemporaryDirectory() as root:
        write_inputs(Path(root), scale)
        if "campaigns/" in line:
            page_calls.write_campaign(Path(root, "campaigns", "long-road"), scale)
        before = _of_children()
        done = subprocess.run([*FOECRAFT, *shlex.split(line)], cwd=root, capture_output=True)
        spent = _of_children() - before
    if done.returncode:
        raise RuntimeError(f"{line}: {done.stderr.decode()}")
    return run(line, scale) if b"Compiling the engine" in done.stderr else spent


def first_page(scale: int) -> float:
    with tempfile.TemporaryDirectory() as root:
        page_calls.write_campaign(Path(root, "campaigns", "long-road"), scale)
        line = [*FOECRAFT, "table", "--no-browser", "--port", "0", "--folder", root]
        before, environment = _of_children(), os.environ | {"PYTHONUNBUFFERED": "1"}
        with subprocess.Popen(
            line, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as table:
            try:
                link = re.search(r"(http://\S+)/#token=([\w-]+)", next(iter(table.stdout or ())))
                assert link
                _client(link[1], link[2]).get("/home").raise_for_status()
            finally:
                table.kill()
        return _of_children() - before


def commands(scale: int) -> Times:
    yield "`table`, to its first page", first_page(scale)
    for label, line in command_lines(scale).items():
        yield label, run(line, scale)


def pages(scale: int) -> Times:
    """Over a real socket. The client is in this process, so its time is counted too."""
    with tempfile.TemporaryDirectory() as root, launch.listen(launch.LOOPBACK, 0) as listener:
        page_calls.write_campaign(folder := Path(root, "campaigns", "long-road"), scale)
        state = AppState(DataFolder(Path(root)))
        launch.warm_up(state).join()
        threading.Thread(target=launch.serve, args=[state, listener], daemon=True).start()
        address = f"http://{launch.LOOPBACK}:{listener.getsockname()[1]}"
        page = page_calls.Page(_client(address, state.token))
        for rows in (
            page_calls.of_a_campaign,
            page_calls.of_trial_fights,
            page_calls.of_a_long_fight,
        ):
            for label, prepare in rows(page, folder, scale).items():
                yield label, _median(prepare)


def _median(prepare: Callable[[], page_calls.Call]) -> float:
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < LONG_ENOUGH:
        call = prepare()
        began = time.process_time()
        call()
        times.append(time.process_time() - began)
    return statistics.median(times)


def _client(address: str, token: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(base_url=f"{address}/api", headers=headers, timeout=None, trust_env=False)


def _of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main(chosen: list[str]) -> None:
    parts, cells = {"commands": commands, "pages": pages}, dict[str, list[str]]()
    for part, scale in itertools.product(chosen or parts, (1, 10)):
        for label, seconds in parts[part](scale):
            cells.setdefault(label, []).append(f"{float(f'{1000 * seconds:.2g}'):,.0f}")
            print(f"{label} at {scale}: {cells[label][-1]} ms", file=sys.stderr)
    rows = (f"| {' | '.join([label, *figures])} |\n" for label, figures in cells.items())
    print(table := "".join([f"{HEADING}\n|---|--:|--:|\n", *rows]))
    if not chosen:
        old = rf"{re.escape(HEADING)}\n(\|.*\n)*"
        write_whole(PAGE, re.sub(old, lambda _: table, PAGE.read_text(), count=1))


if __name__ == "__main__":
    main(sys.argv[1:])
