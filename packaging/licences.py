"""Writes the licence texts and copyright notices of all that a build holds.

Usage: licences.py FOLDER [ARGUMENT...], where the arguments choose a build, as for `cargo tree`.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEXTS = ROOT / "packaging" / "licences"
FONT_LICENCE = ROOT / "assets" / "fonts" / "OFL.txt"

# Words that a licence's full text has, and a file that merely names the licence lacks.
PHRASES = {
    "0BSD": "for any purpose with or without fee is hereby granted.",
    "Apache-2.0": "terms and conditions for use, reproduction, and distribution",
    "BSD-2-Clause": "redistributions in binary form must reproduce",
    "BSD-3-Clause": "endorse or promote products derived",
    "BSL-1.0": "to any person or organization obtaining a copy",
    "CC0-1.0": "public license fallback",
    "ISC": "with or without fee is hereby granted, provided that",
    "MIT": "this permission notice shall be included in all copies",
    "MIT-0": "permit persons to whom the software is furnished to do so.",
    "MPL-2.0": "distribution of executable form",
    "Unicode-3.0": "unicode license v3",
    "Unlicense": "free and unencumbered software released into the public domain",
    "Zlib": "altered source versions must be plainly marked",
}
# For crates that are published without their text, in order of preference.
STANDARD = {
    "Apache-2.0": ROOT / "LICENSE-APACHE",
    "BSL-1.0": TEXTS / "BSL-1.0.txt",
    "CC0-1.0": TEXTS / "CC0-1.0.txt",
    "MIT": TEXTS / "MIT.txt",
}
# By a pattern for a crate's name: what its repository has and its package leaves out, and what its
# terms ask to be said.
EXTRA_NOTICES = {
    "block2": "Copyright 2026 Mads Marquart",
    "image": "This software is based in part on the work of the Independent JPEG Group.",
    "objc*": "Copyright 2026 Mads Marquart",
    "taffy": "Forked from stretch, copyright 2018 Visly Inc.",
}
EXTRA_TEXTS = {"accesskit*": TEXTS / "Chromium.txt"}
# Fonts inside crates, with their own notices. Each is under the Open Font License.
FONTS = {
    "Cantarell-Regular.ttf": "Copyright (c) 2009-2011, Understanding Limited "
    "(dave@understandinglimited.com), Copyright (c) 2010-2011, Jakub Steiner (jimmac@gmail.com).",
    "FiraMono-subset.ttf": "Digitized data copyright © 2012-2015, The Mozilla Foundation and "
    "Telefonica S.A.",
}
# Zstandard offers the BSD licence or the GPL, and the game takes the first.
DECLINED = {("zstd-sys", "zstd/COPYING")}

NEVER_BUILT = {"benches", "examples", "scripts", "tests"}
SOURCES = {".c", ".cpp", ".h", ".m", ".rs", ".S", ".wgsl", ".xml"}
LICENCE_FILE = re.compile(r"(^|/)((un)?licen[cs]e|copying|copyright|notice|authors)", re.I)
COMMENT = re.compile(r"/\*.*?\*/|(?:^[ \t]*//[^\n]*\n)+|<copyright>.*?</copyright>", re.S | re.M)
COMMENT_MARK = re.compile(r"^([ \t]*(/[/*]+!?|\*(?!/)))+|\*+/|</?copyright>|<!\[CDATA\[|]]>", re.M)
NOTICE = re.compile(r"(?:[Cc]opyright (?:\d{4}|\([Cc]\)|[©ⓒA-Z])|SPDX-FileCopyrightText:).*")
GRANT = re.compile(r"permission (is hereby granted|to use, copy)|redistribution and use in", re.I)

PREFACE = """\
Maze Rescue is under the MIT licence (LICENSE-MIT) or the Apache licence
(LICENSE-APACHE), as you choose. Its fonts are under the SIL Open Font License
(FONTS-OFL.txt). RUST-LIBRARY.html has the notices of Rust's standard library.

It is built with the crates below. Each is given with its licence, its source and
its notices, and with the numbers of its full texts, which follow the list.
"""


class Unlicensed(Exception):
    """Something in the build whose terms cannot be passed on."""


@dataclass
class Crate:
    name: str
    version: str
    licence: str
    repository: str
    authors: list[str]
    folder: Path


@dataclass
class Terms:
    notices: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def words(text: str) -> str:
    return " ".join(text.split())


def crates_in(build: list[str]) -> list[Crate]:
    """Macros and build scripts run in the compiler, so they are no part of the binary."""
    tree = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
    lines = output(*tree, "--color=never", *build).splitlines()
    used = {tuple(line.split()[:2]) for line in lines if line}
    metadata = output("cargo", "metadata", "--locked", "--all-features", "--format-version=1")
    packages = {(it["name"], f"v{it['version']}"): it for it in json.loads(metadata)["packages"]}
    crates = []
    for name, version in sorted(used):
        package = packages[name, version]
        folder = Path(package["manifest_path"]).parent
        licence, repository = package["license"] or "", package["repository"] or ""
        if folder.resolve() != ROOT:
            crates.append(Crate(name, version, licence, repository, package["authors"], folder))
    return crates


def choices(expression: str) -> list[set[str]]:
    """Each set of licences that satisfies an SPDX expression. An exception only adds rights."""
    tokens = re.findall(r"[()]|[^\s()]+", re.sub(r" WITH [\w.-]+", "", expression))

    def either() -> list[set[str]]:
        found = both()
        while tokens and tokens.pop(0) == "OR":
            found += both()
        return found

    def both() -> list[set[str]]:
        token = tokens.pop(0)
        found = either() if token == "(" else [{token}]
        if tokens[:1] != ["AND"]:
            return found
        tokens.pop(0)
        return [left | right for right in both() for left in found]

    return either() if tokens else []


def comments_with_copyright(path: Path) -> Iterator[str]:
    # Most files have none, and some crates hold a hundred megabytes of them.
    if b"copyright" in path.read_bytes().lower():
        for comment in COMMENT.findall(read(path)):
            yield textwrap.dedent(COMMENT_MARK.sub("", comment)).strip()


def terms_of(crate: Crate) -> Terms:
    own, inner = Terms(), Terms()
    files = {it.relative_to(crate.folder).as_posix(): it for it in crate.folder.rglob("*")}
    for name, path in sorted(files.items()):
        if not path.is_file() or NEVER_BUILT & set(name.split("/")):
            continue
        if path.suffix in SOURCES:
            for comment in comments_with_copyright(path):
                if GRANT.search(comment):
                    inner.texts.append(comment)
                else:
                    own.notices += map(words, NOTICE.findall(comment))
        elif path.suffix in {".otf", ".ttf"}:
            if path.name not in FONTS:
                raise Unlicensed(f"its font {name} is not in FONTS")
            own.notices.append(f"{path.name}: {FONTS[path.name]}")
            inner.texts.append("SIL OPEN" + read(FONT_LICENCE).split("SIL OPEN", 1)[1])
        elif LICENCE_FILE.search(name) and (crate.name, name) not in DECLINED:
            # A text in a subfolder is for the code there, and cannot stand for the crate's own.
            (inner if "/" in name else own).texts.append(read(path))
    own.notices += [it for name, it in EXTRA_NOTICES.items() if fnmatchcase(crate.name, name)]
    inner.texts += [read(it) for name, it in EXTRA_TEXTS.items() if fnmatchcase(crate.name, name)]
    supply_what_is_missing(crate, own)
    return Terms(sorted(set(own.notices)), own.texts + inner.texts)


def supply_what_is_missing(crate: Crate, terms: Terms) -> None:
    held = words(re.sub(r"[/*>]", " ", " ".join(terms.texts))).lower()
    present = {licence for licence, phrase in PHRASES.items() if phrase in held}
    # Old crates write a slash for OR.
    gaps = [choice - present for choice in choices(crate.licence.replace("/", " OR "))]
    fillable = [gap for gap in gaps if gap <= STANDARD.keys()]
    if not fillable:
        raise Unlicensed(f"it has no full text of {crate.licence or 'any licence'}")
    gap = min(fillable, key=lambda gap: sorted(map(list(STANDARD).index, gap)))
    if gap and crate.authors:
        terms.notices.append(f"By {', '.join(crate.authors)}")
    if "MIT" in gap and not terms.notices:
        raise Unlicensed("the MIT licence needs a copyright holder, and it names none")
    terms.texts += [read(STANDARD[licence]) for licence in sorted(gap)]


def notice(crates: list[Crate]) -> str:
    numbers: dict[str, int] = {}
    entries, texts, faults = [], [], []
    for crate in crates:
        try:
            terms = terms_of(crate)
        except Unlicensed as fault:
            faults.append(f"{crate.name} {crate.version}: {fault}")
            continue
        for text in terms.texts:
            if words(text) not in numbers:
                numbers[words(text)] = len(numbers) + 1
                texts.append(f"{f' [{len(numbers)}] ':=^79}\n\n" + text.strip("\n") + "\n")
        cited = sorted({numbers[words(text)] for text in terms.texts})
        heading = f"{crate.name} {crate.version}: {crate.licence} {crate.repository}".rstrip()
        lines = [heading, *terms.notices, "Texts: " + " ".join(f"[{it}]" for it in cited)]
        entries.append("\n    ".join(lines) + "\n")
    if faults:
        raise Unlicensed("\n  ".join(["packaging/licences.py must be told more about:", *faults]))
    return "\n".join([PREFACE, *entries, *texts])


def write(folder: Path, build: list[str]) -> None:
    text = notice(crates_in(build))
    docs = Path(output("rustc", "--print", "sysroot").strip()) / "share" / "doc"
    library = next(docs.glob("rust*/COPYRIGHT-library.html"), None)
    if not library:
        raise Unlicensed(f"{docs} lacks the standard library's notices; use a Rust from rustup")
    folder.mkdir(parents=True, exist_ok=True)
    # The byte order mark tells a browser the encoding, which most hosts leave unsaid for text.
    (folder / "NOTICE.txt").write_bytes(text.encode("utf-8-sig"))
    shutil.copyfile(library, folder / "RUST-LIBRARY.html")
    shutil.copyfile(FONT_LICENCE, folder / "FONTS-OFL.txt")
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        shutil.copyfile(ROOT / name, folder / name)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        write(Path(sys.argv[1]), sys.argv[2:])
    except (Unlicensed, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
