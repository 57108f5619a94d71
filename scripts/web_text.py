"""Makes the site's fonts and translations, which a page downloads only when it needs them.

Usage: web_text.py core FOLDER        the built-in fonts without the letters that English lacks
       web_text.py extras APP FOLDER  the page's own words in APP, and all the rest in FOLDER

The fonts are cut with HarfBuzz's hb-subset from those that fontconfig finds.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ASSETS = Path("assets")
LOCALES = ASSETS / "locales"
# Accented Latin letters past those of western Europe, and Cyrillic.
NOT_IN_CORE = {*range(0x100, 0x250), 0x259, *range(0x400, 0x530), *range(0x1E00, 0x1F00)}
# A shaper may ask any font for a space, a joiner, a dotted circle or an emoji's selector.
IN_EVERY_PIECE = {0x20, 0x200C, 0x200D, 0x25CC, 0xFE0F}
SCRIPTS = ["Arabic", "Hebrew", "Devanagari", "Thai"]
CJK_LETTERS_A_PIECE = 512
EMOJI_A_PIECE = 64


class Font(NamedTuple):
    file: str
    place: int = 0

    def letters(self) -> set[int]:
        ranges = output("fc-query", f"--index={self.place}", "--format=%{charset}", self.file)
        ends = [[int(end, 16) for end in part.split("-")] for part in ranges.split()]
        return {letter for end in ends for letter in range(end[0], end[-1] + 1)}

    def cut(self, letters: set[int], to: Path, *options: str) -> None:
        command = ["hb-subset", self.file, f"--face-index={self.place}", f"--output-file={to}"]
        command += ["--unicodes-file=-", "--no-hinting", "--notdef-outline", *options]
        listed = " ".join(f"{letter:X}" for letter in sorted(letters))
        subprocess.run(command, input=listed, text=True, check=True)


class Piece(NamedTuple):
    name: str
    # The regular one, and then any bold one.
    fonts: list[Font]
    letters: set[int]


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def installed(family: str, package: str) -> list[Font]:
    styles = [f"{family}:style={style}" for style in ("Regular", "Bold")]
    found = [output("fc-list", "--format=%{index} %{file}\n", it).splitlines() for it in styles]
    if not found[0]:
        sys.exit(f"error: the font {family} is not installed; on Debian it is in {package}")
    places = [min(lines).split(" ", 1) for lines in found if lines]
    return [Font(file, int(place)) for place, file in places]


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def translated_files(language: str) -> dict[str, str]:
    """By their paths under assets/. A page has no command line."""
    messages = [it for it in (LOCALES / language).glob("*.ftl") if not it.name.startswith("cli")]
    files = sorted([*messages, *ASSETS.rglob(f"*.{language}.toml")])
    return {it.relative_to(ASSETS).as_posix(): it.read_text(encoding="utf-8") for it in files}


def messages(language: str, file: str) -> dict[str, str]:
    """Those that are one line long."""
    text = (LOCALES / language / file).read_text(encoding="utf-8")
    return dict(re.findall(r"^([a-z0-9-]+) = (.+)$", text, re.MULTILINE))


def letters_of(texts: Iterable[str]) -> set[int]:
    return {ord(letter) for text in texts for letter in text}


def common_letters() -> set[int]:
    """The letters that the national standards of China, Japan and Korea list first."""
    last_rows = {"gb2312": 0xD7, "euc_jp": 0xCF, "euc_kr": 0xC8}
    return letters_of(
        bytes([row, cell]).decode(encoding, "ignore")
        for encoding, last in last_rows.items()
        for row in range(0xA1, last + 1)
        for cell in range(0xA1, 0xFF)
    )


def split(name: str, fonts: list[Font], letters: set[int], size: int) -> list[Piece]:
    ordered = sorted(letters)
    starts = range(0, len(ordered), size)
    return [Piece(f"{name}-{at // size}", fonts, set(ordered[at : at + size])) for at in starts]


def pieces() -> list[Piece]:
    """A page takes the first that has a letter, so those that people need most come first."""
    inter = [Font(str(ASSETS / "fonts" / f"Inter-{it}.otf")) for it in ("Medium", "Bold")]
    cjk = installed("Noto Sans CJK SC", "fonts-noto-cjk")
    emoji = installed("Noto Color Emoji", "fonts-noto-color-emoji")
    built_in = inter[0].letters()
    han = cjk[0].letters() - built_in - emoji[0].letters()
    names = letters_of(messages(it, "language.ftl")["language-name"] for it in languages())
    found = [Piece("inter", inter, built_in & NOT_IN_CORE), Piece("names", cjk, names & han)]
    # With one piece for all of a translation, one visit is enough to play it offline.
    found += [Piece(it, cjk, letters_of(translated_files(it).values()) & han) for it in languages()]
    for script in SCRIPTS:
        fonts = installed(f"Noto Sans {script}", "fonts-noto-core")
        found.append(Piece(script.lower(), fonts, fonts[0].letters() - built_in))
    found += split("emoji", emoji, emoji[0].letters() - built_in, EMOJI_A_PIECE)
    found += split("common", cjk, han & common_letters(), CJK_LETTERS_A_PIECE)
    found += split("cjk", cjk, han, CJK_LETTERS_A_PIECE)
    return [piece for piece in found if piece.letters]


def as_class(letters: set[int]) -> str:
    """What goes between the brackets of a regular expression."""
    firsts = sorted(it for it in letters if it - 1 not in letters and it > 0x7F)
    lasts = sorted(it for it in letters if it + 1 not in letters and it > 0x7F)
    ranges = zip(firsts, lasts, strict=True)
    return "".join(chr(a) if a == b else f"{chr(a)}-{chr(b)}" for a, b in ranges)


def write_piece(piece: Piece, folder: Path) -> dict[str, object]:
    files = [f"{piece.name}-{weight}.otf" for weight in ("regular", "bold")[: len(piece.fonts)]]
    for font, file in zip(piece.fonts, files, strict=True):
        font.cut(piece.letters | IN_EVERY_PIECE, folder / file)
    return {"files": files, "letters": as_class(piece.letters - set(range(0x80)))}


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_core(folder: Path) -> None:
    for file in (ASSETS / "fonts").glob("*.?tf"):
        font, old, new = Font(str(file)), folder / file.name, folder / "new"
        options = ["--layout-features=*", "--name-IDs=*"]
        if file.name.startswith("JetBrainsMono"):
            # The window turns its ligatures off.
            options = ["--layout-features-=calt", "--name-IDs=*"]
        font.cut(font.letters() - NOT_IN_CORE, new, *options)
        # A file that is written again would make Cargo build the game again.
        if not old.exists() or old.read_bytes() != new.read_bytes():
            new.replace(old)


def write_extras(app: Path, folder: Path) -> None:
    words = {language: messages(language, "page.ftl") for language in languages()}
    (app / "page-words.js").write_text(f"export default {as_json(words)};\n", encoding="utf-8")
    for language in languages():
        if language != "en":
            text = as_json(translated_files(language))
            (folder / f"{language}.json").write_text(text, encoding="utf-8")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        index = list(pool.map(lambda piece: write_piece(piece, folder), pieces()))
    (folder / "fonts.json").write_text(as_json(index), encoding="utf-8")


def main() -> None:
    folders = [Path(argument) for argument in sys.argv[2:]]
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
    if sys.argv[1:2] == ["core"] and len(folders) == 1:
        write_core(*folders)
    elif sys.argv[1:2] == ["extras"] and len(folders) == 2:
        write_extras(*folders)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()
