"""Screenshots, and finding a maze in them."""

import re
from dataclasses import dataclass


def run_of(colour: str, length: int) -> re.Pattern[bytes]:
    """Matches pixels in a row that have this colour, give or take the game's shading."""
    ranges = (
        b"[\\x%02x-\\x%02x]" % (max(c - 8, 0), min(c + 8, 255)) for c in bytes.fromhex(colour)
    )
    return re.compile(b"(?:%b){%d,}" % (b"".join(ranges), length))


# From the dark palette in src/theme/palette.rs.
WALL = run_of("5a6c96", 100)
ROUTE = run_of("ffc857", 4)
DANGER = run_of("ff7468", 100)


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[int, int]:
        return round(self.left + self.width / 2), round(self.top + self.height / 2)


@dataclass(frozen=True)
class Board:
    """Where a maze is in the window."""

    left: int
    top: int
    side: float

    def cell(self, row: int, col: int) -> Box:
        return Box(self.left + col * self.side, self.top + row * self.side, self.side, self.side)


class Picture:
    def __init__(self, rgb: bytes, width: int) -> None:
        self.lines = [rgb[at : at + 3 * width] for at in range(0, len(rgb), 3 * width)]

    def is_black(self) -> bool:
        return not any(any(line) for line in self.lines)

    def has_colour(self, colour: str) -> bool:
        run = run_of(colour, 12)
        return any(run.search(line) for line in self.lines)

    def has_warning(self) -> bool:
        return any(DANGER.search(line) for line in self.lines)

    def has_route(self, cell: Box) -> bool:
        x, y = cell.centre
        reach = round(cell.width / 4)
        lines = self.lines[y - reach : y + reach]
        return any(ROUTE.search(line, 3 * (x - reach), 3 * (x + reach)) for line in lines)

    def board(self, rows: int, cols: int) -> Board | None:
        """Finds a maze of this shape that has walls all round, if the whole of it shows."""
        walls = {y: wall for y, line in enumerate(self.lines) if (wall := WALL.search(line))}
        if not walls:
            return None
        widest = max(walls.values(), key=lambda wall: len(wall[0]))
        side = len(widest[0]) / 3 / cols
        is_whole = round((max(walls) - min(walls)) / side) == rows
        return Board(widest.start() // 3, min(walls), side) if is_whole else None
