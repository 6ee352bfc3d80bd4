"""How soon the table's page answers on a very first start, against when its engine is ready."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time

import httpx
import psutil


def main(scratch: str) -> None:
    command = [sys.executable, "-m", "foecraft", "table", "--no-browser", "--port", "0"]
    environment = os.environ | {"FOECRAFT_CACHE": f"{scratch}/cache", "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        [*command, "--folder", scratch], env=environment, stdout=subprocess.PIPE, text=True
    ) as table:
        try:
            link = re.search(r"(http://\S+)/#token=([\w-]+)", next(iter(table.stdout or ())))
            assert link
            headers = {"Authorization": f"Bearer {link[2]}"}
            with httpx.Client(base_url=link[1], headers=headers, timeout=600) as page:
                measure(page, psutil.Process(table.pid))
        finally:
            table.terminate()


def measure(page: httpx.Client, table: psutil.Process) -> None:
    """Processor time is the server's own, so other programs on the machine hardly move it."""

    def review() -> float:
        started = time.monotonic()
        draft = {"ruleset": "tension", "party": ["Novice Fighter"], "enemies": ["Goblin"]}
        page.post("/api/review", json={"encounter": draft}).raise_for_status()
        return 1000 * (time.monotonic() - started)

    page.get("/api/home").raise_for_status()
    first_page, compiling = sum(table.cpu_times()[:2]), []
    while not page.get("/api/engine/tension").json()["ready"]:
        compiling.append(review())
        time.sleep(2)
    ready = sum(table.cpu_times()[:2])
    print(f"The first page answers after {first_page:.1f} s of processor time.")
    print(f"Tension is ready after {ready:.1f} s, or {ready / first_page:.0f} times as much.")
    middle, worst = statistics.median(compiling), max(compiling)
    print(f"Meanwhile set-up answers in {middle:.0f} ms by the clock, and {worst:.0f} ms at worst.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
