"""Blanks the parts of libraries that the web page links but can never run.

Usage: trim_wasm.py WASM MAP OUT, where MAP is the linker's map of WASM.

Libraries choose these parts as they run, so the linker cannot tell that they are dead. A blanked
function traps, and wasm-opt then removes whatever only it called.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DEAD_MODULES = [
    # Text is UTF-8 or UTF-16. These are the tables of East Asia's older encodings.
    "encoding_rs::data",
    # Every shader is WGSL.
    "naga::front::glsl",
    "pp_rs",
    # The engine's only assets are its built-in shaders, which are never processed and have no
    # `.meta` file.
    "bevy_asset::processor",
    "ron",
    # A page has no backtraces, and so no symbols to write.
    "rustc_demangle",
]
# The compiler joins functions that are alike, so a short one may do the work of another, live one.
LEAST_BYTES = 256
UNREACHABLE, END = b"\x00", b"\x0b"


class Symbol(NamedTuple):
    name: str
    offset: int
    size: int
    is_code: bool


def after_number(wasm: bytearray, start: int) -> int:
    return next(at for at in range(start, len(wasm)) if wasm[at] < 128) + 1


def symbols(wasm: bytearray, link_map: str) -> Iterator[Symbol]:
    """A line of the map has an address, a place in the file, a size and a name."""
    header, is_code = 0, False
    for place, size, name in re.findall(r"^ *\S+ +(\w+) +(\w+) +(\S+)$", link_map, re.MULTILINE):
        if name in ("CODE", "DATA"):
            # The places within a section leave out the kind and the length that it starts with.
            start = int(place, 16)
            header, is_code = after_number(wasm, start + 1) - start, name == "CODE"
        elif name.startswith(("_ZN", "_R")):
            yield Symbol(name, int(place, 16) + header, int(size, 16), is_code)


def name_pattern(module: str) -> re.Pattern[str]:
    """For the module's own items and traits, but not other code that is generic over its types."""
    parts = module.split("::")
    own = "".join(f"{len(part)}{part}" for part in parts)
    of_trait = re.escape("_$LT$" + "..".join(parts) + "..")
    # Rust has two ways to write a symbol. The newer starts with the kinds of its path's parts.
    kinds = r"(I|N[A-Za-z]|[MX](s[^_]*_)?)*"
    return re.compile(rf"_ZN({own}|\d+{of_trait})|_R{kinds}Cs[^_]*_{own}")


def blank(wasm: bytearray, symbol: Symbol) -> None:
    start, end = symbol.offset, symbol.offset + symbol.size
    if symbol.is_code:
        # Its length stays. The first zero after that says that it has no locals.
        start = after_number(wasm, start)
        wasm[start:end] = UNREACHABLE * (end - start - 1) + END
    else:
        wasm[start:end] = bytes(symbol.size)


def main(linked: Path, link_map: Path, out: Path) -> None:
    wasm = bytearray(linked.read_bytes())
    found = symbols(wasm, link_map.read_text(encoding="utf-8"))
    large = [symbol for symbol in found if symbol.size >= LEAST_BYTES]
    for module in DEAD_MODULES:
        pattern = name_pattern(module)
        dead = [symbol for symbol in large if pattern.match(symbol.name)]
        if not dead:
            print(f"warning: nothing of {module} is in {link_map}", file=sys.stderr)
        for symbol in dead:
            blank(wasm, symbol)
    out.write_bytes(wasm)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
