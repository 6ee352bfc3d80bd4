"""Runs the speed benchmarks, and writes their table into docs/speed.md. Use a quiet machine."""

import os
import platform
import re
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from foecraft.rules.files.disk import write_whole

PAGE = Path(__file__).parents[1] / "docs/speed.md"
PARTS = ("engine", "environments", "training")
HEADING = "| Ours | Measured | Peer in the same run | Measured | Ratio |"


def _figure(value: float, unit: str) -> str:
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f} {unit}" if rounded >= 100 else f"{rounded:g} {unit}"


def _line(row: dict[str, Any]) -> str:
    cells = (
        *(row["name"], _figure(row["ours"], row["unit"])),
        *(row["peer_name"], _figure(row["peer"], row["unit"])),
        f"**{row['ours'] / row['peer']:.3g}**",
    )
    return f"| {' | '.join(cells)} |"


def _machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.processor()}, "
        f"with Python {platform.python_version()} and Numba {version('numba')}."
    )


def main(parts: list[str]) -> None:
    lines = [HEADING, "|---|--:|---|--:|--:|"]
    for part in parts or PARTS:
        for row in import_module(part).measure():
            lines.append(_line(row))
            print(lines[-1], flush=True)
    if not parts:
        table = "\n".join([*lines, "", _machine()])
        old = rf"{re.escape(HEADING)}.*?\nMeasured on [^\n]*"
        write_whole(PAGE, re.sub(old, lambda _: table, PAGE.read_text(), count=1, flags=re.S))


if __name__ == "__main__":
    main(sys.argv[1:])
