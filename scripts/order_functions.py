"""Numbers the functions of a WebAssembly file in an order that packs well.

Usage: order_functions.py WASM, where the file has no names.

A repeat costs less the nearer it is, and generic code has near copies all over the file. Each
function gets its place as its name, and `wasm-opt --reorder-functions-by-name` then moves it there.
"""

from __future__ import annotations

import heapq
import sys
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

HEADER_BYTES = 8
CUSTOM_SECTION, IMPORT_SECTION, CODE_SECTION = 0, 2, 10
FUNCTION_IMPORT = 0
FUNCTION_NAMES = 1

# xz reaches much farther, but a longer window gives a larger file.
WINDOW_BYTES = 28_000
PHRASE_BYTES = 8
# A phrase that more functions share is nearly always within reach, and only slows the search.
MOST_SHARERS = 200


def read_number(stream: BytesIO) -> int:
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * read_number(stream)


def read_block(stream: BytesIO) -> bytes:
    return stream.read(read_number(stream))


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + number(value // 128)


def block(content: bytes) -> bytes:
    return number(len(content)) + content


def read_sections(wasm: bytes) -> dict[int, BytesIO]:
    stream = BytesIO(wasm[HEADER_BYTES:])
    sections = {}
    while kind := stream.read(1):
        sections[kind[0]] = BytesIO(read_block(stream))
    return sections


def count_imports(section: BytesIO) -> int:
    count = read_number(section)
    for _ in range(count):
        _module, name, kind = read_block(section), read_block(section), read_number(section)
        if kind != FUNCTION_IMPORT:
            sys.exit(f"error: the import {name.decode()} is not a function")
        _signature = read_number(section)
    return count


def phrases_of(body: bytes) -> set[int]:
    """Checksums of the runs of bytes in a function. The even ones are sample enough."""
    runs = (body[start : start + PHRASE_BYTES] for start in range(len(body) - PHRASE_BYTES + 1))
    return {phrase for phrase in map(zlib.crc32, runs) if phrase % 2 == 0}


class Window:
    """The functions that were placed last, and how much each of the rest shares with them."""

    def __init__(self, bodies: list[bytes]) -> None:
        self.sizes = [len(body) for body in bodies]
        phrases = [phrases_of(body) for body in bodies]
        counts = Counter(phrase for own in phrases for phrase in own)
        self.phrases = [[it for it in own if 1 < counts[it] <= MOST_SHARERS] for own in phrases]
        self.unplaced_with: defaultdict[int, set[int]] = defaultdict(set)
        for function, shared in enumerate(self.phrases):
            for phrase in shared:
                self.unplaced_with[phrase].add(function)
        self.functions: deque[int] = deque()
        self.size = 0
        self.copies: Counter[int] = Counter()
        self.matches = [0] * len(bodies)

    def likeness(self, function: int) -> float:
        """By matches alone the long functions would go first, and by their share the short ones."""
        return self.matches[function] ** 2 / self.sizes[function]

    def add(self, function: int) -> set[int]:
        """Places a function, and returns those that gain a match by it."""
        gainers: set[int] = set()
        self.functions.append(function)
        self.size += self.sizes[function]
        for phrase in self.phrases[function]:
            self.unplaced_with[phrase].remove(function)
            self.copies[phrase] += 1
            if self.copies[phrase] == 1:
                gainers |= self.unplaced_with[phrase]
                for other in self.unplaced_with[phrase]:
                    self.matches[other] += 1
        while self.size > WINDOW_BYTES and len(self.functions) > 1:
            self.drop_oldest()
        return gainers

    def drop_oldest(self) -> None:
        function = self.functions.popleft()
        self.size -= self.sizes[function]
        for phrase in self.phrases[function]:
            self.copies[phrase] -= 1
            if self.copies[phrase] == 0:
                for other in self.unplaced_with[phrase]:
                    self.matches[other] -= 1


def order(bodies: list[bytes]) -> Iterator[int]:
    """Always takes the function that is most like the window. Ties keep the order of the file."""
    window = Window(bodies)
    unplaced = set(range(len(bodies)))
    queue = [(0.0, function) for function in range(len(bodies))]
    while unplaced:
        queued_as, function = heapq.heappop(queue)
        if function not in unplaced:
            continue
        if window.likeness(function) < -queued_as:
            # Some of its matches have left the window since it was queued.
            requeued = {function}
        else:
            yield function
            unplaced.remove(function)
            requeued = window.add(function)
        for other in requeued:
            heapq.heappush(queue, (-window.likeness(other), other))


def name_section(names: dict[int, str]) -> bytes:
    entries = b"".join(number(index) + block(names[index].encode()) for index in sorted(names))
    functions = number(FUNCTION_NAMES) + block(number(len(names)) + entries)
    return number(CUSTOM_SECTION) + block(block(b"name") + functions)


def main(path: Path) -> None:
    wasm = path.read_bytes()
    sections = read_sections(wasm)
    imports = count_imports(sections[IMPORT_SECTION])
    code = sections[CODE_SECTION]
    bodies = [read_block(code) for _ in range(read_number(code))]
    names = {imports + function: f"{place:07}" for place, function in enumerate(order(bodies))}
    path.write_bytes(wasm + name_section(names))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
