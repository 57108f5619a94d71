#!/usr/bin/env python3
"""Deals invented puzzles into the files of assets/endless/.

    maze-rescue design invent --grade hard --seed 1 --tries 1000 --lines > hard.txt
    scripts/endless.py hard.txt ...

Wins are stored by a puzzle's number and by its day, so the lines that are there stay as they are.
New puzzles go after them, and the dailies are made only if there are none.
"""

import gzip
import sys
from collections import defaultdict
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "endless"
# The fewest points of each, as src/design/difficulty.rs has them.
GRADES = {"easy": 0, "medium": 20, "hard": 32, "fiendish": 50}
# The fewest points of a Monday's puzzle, a Tuesday's, and so on.
WEEKDAYS = [12, 18, 24, 30, 38, 46, 56]
WEEKS = 53
# A puzzle with fewer points is no puzzle.
LEAST_POINTS = 10


def points(line: str) -> int:
    return int(line.split()[3])


def grid(line: str) -> str:
    return line.split()[4]


def band(line: str, least: list[int]) -> int:
    return sum(points(line) >= bound for bound in least) - 1


def varied(lines: list[str]) -> list[str]:
    """The ideas take turns, each spread evenly from the first line to the last."""
    by_idea: dict[str, list[str]] = defaultdict(list)
    for line in lines:
        by_idea[line.split()[0]].append(line)
    placed = [
        ((place + (rank + 1) / (len(by_idea) + 1)) / len(group), line)
        for rank, group in enumerate(by_idea.values())
        for place, line in enumerate(group)
    ]
    return [line for _, line in sorted(placed)]


def read(name: str) -> list[str]:
    return gzip.decompress((FOLDER / f"{name}.txt.gz").read_bytes()).decode().splitlines()


def write(name: str, lines: list[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    (FOLDER / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{name}: {len(lines)}")


def main() -> None:
    found = [line for file in sys.argv[1:] for line in Path(file).read_text().splitlines()]
    known = {grid(line) for name in [*GRADES, "daily"] for line in read(name)}
    new = list({grid(it): it for it in found if grid(it) not in known}.values())
    new = [line for line in new if points(line) >= LEAST_POINTS]
    if not read("daily"):
        days = [varied([it for it in new if band(it, WEEKDAYS) == day])[:WEEKS] for day in range(7)]
        if any(len(day) < WEEKS for day in days):
            sys.exit(f"each weekday needs {WEEKS} puzzles, and they have {list(map(len, days))}")
        # Each weekday begins at another idea.
        days = [day[3 * shift :] + day[: 3 * shift] for shift, day in enumerate(days)]
        dailies = [line for week in zip(*days, strict=True) for line in week]
        write("daily", dailies)
        new = [line for line in new if line not in dailies]
    for grade, name in enumerate(GRADES):
        added = [line for line in new if band(line, list(GRADES.values())) == grade]
        write(name, read(name) + varied(added))


if __name__ == "__main__":
    main()
