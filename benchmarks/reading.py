"""Whether the time to read a sheet grows in proportion to its length, and whether it can crash.

Each line is one short piece repeated to 2,400 and to 9,600 characters. Four times the length
should take about four times as long; sixteen would mean a square.
"""

import argparse
import gc
import json
import random
import time
from contextlib import suppress
from pathlib import Path

from foecraft.rules.errors import InputError
from foecraft.rules.registry import RULESETS

SHEETS = Path(__file__).parents[1] / "tests" / "sheets"
STATS = "Name: Bo\nBody 12, Mind 12, DEX 12, WIS 12, SPD 12, CHA 12\n"
PLACES = {
    "loose": ("tension", STATS),
    "a value": ("tension", f"{STATS}HP: "),
    "a spell": ("tension", f"{STATS}Spells:\n- Zap: "),
    "equipment": ("tension", f"{STATS}Equipment: "),
    "a power": ("psy", "Name: Bo\nPhysical: 2\nMental: 2\nPowers:\n- Zap: "),
}
PIECES = [
    *("9", "9 ", "1/", "(", "()", '"', '\\"', "[b]", "[", "**", "_a", " ", "-", "a", "a, ", "|"),
    *("[td]", "Body ", "Body 1 ", "the ", "power 5 ", "Sleep (", "poison and ", "1 + ", "if hit "),
]
SHORT, LONG = 2_400, 9_600


def seconds(ruleset: str, text: str) -> float:
    gc.collect()  # or one line would pay for the garbage of those before it
    start = time.process_time()
    with suppress(InputError):
        RULESETS[ruleset].read_sheet(text)
    return time.process_time() - start


def growth() -> None:
    rows = []
    for place, (ruleset, start) in PLACES.items():
        seconds(ruleset, start)
        for piece in PIECES:
            short, long = (
                seconds(ruleset, start + piece * (n // len(piece))) for n in (SHORT, LONG)
            )
            rows.append((long, long / short, f"{piece!r} as {place}"))
    slowest = max(rows)
    steepest = max((row for row in rows if row[0] > 0.02), key=lambda row: row[1])
    print(f"{len(rows)} lines. Slowest: {slowest[2]}, {slowest[0]:.2f} CPU-s.")
    print(f"Steepest of those above 0.02 s: {steepest[2]}, {steepest[1]:.1f} times for 4 times.")


def crashes(lines: int, seed: int) -> None:
    """Lines spliced from real wordings reach far deeper than random letters would."""
    dice = random.Random(seed)
    texts = [one["text"] for path in SHEETS.glob("*.json") for one in json.loads(path.read_bytes())]
    for _ in range(lines):
        parts = [dice.choice(texts).split() for _ in range(3)]
        cuts = [words[dice.randrange(len(words)) :][: dice.randint(1, 9)] for words in parts]
        text = "Zap: " + " ".join(word for cut in cuts for word in cut)
        shelf = dice.choice(("spells", "skills", "passives", "equipment"))
        try:
            RULESETS["tension"].read_words(text, shelf)
        except Exception as error:
            print(f"{shelf}: {text!r}: {error!r}")
    print(f"{lines} spliced lines were read.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=5_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    growth()
    crashes(arguments.lines, arguments.seed)
