"""The licences of the real builds, and of made-up crates for what those lack."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from licences import ROOT, Crate, Unlicensed, choices, notice, read, words

MIT = read(ROOT / "LICENSE-MIT")
APACHE = read(ROOT / "LICENSE-APACHE")
TARGETS = [
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
]


class RealBuilds(unittest.TestCase):
    def test_every_crate_on_every_system_has_its_full_terms(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        build = ["--features=sound,gamepad", *(f"--target={it}" for it in TARGETS)]
        script = 'source scripts/common.sh && write_licences "$@"'
        subprocess.run(["bash", "-c", script, "bash", str(folder), *build], cwd=ROOT, check=True)
        text = words(read(folder / "NOTICE.txt"))
        for what, wanted in {
            "a crate's own file": "Copyright (c) 2015 Andrew Gallant",
            "a crate with no file": "By Steven Sheldon",
            "bundled C": "Neither the name Facebook, nor Meta, nor the names of its contributors",
            "a font inside a crate": "Cantarell-Regular.ttf: Copyright (c) 2009-2011",
            "a licence that few crates have": "Mozilla Public License Version 2.0",
            "a Wayland protocol": "Copyright © 2008-2011 Kristian Høgsberg",
        }.items():
            with self.subTest(what):
                self.assertTrue(wanted in text, wanted)
        self.assertTrue("The Rust Project" in read(folder / "RUST-LIBRARY.html"))
        self.assertIn("The Inter Project Authors", read(folder / "FONTS-OFL.txt"))


class MadeUpCrates(unittest.TestCase):
    def crate(self, name: str, licence: str, files: dict[str, str]) -> Crate:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for file, text in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text, encoding="utf-8")
        return Crate(name, "v1.0.0", licence, "", [], folder)

    def test_a_text_is_given_once_however_it_is_wrapped(self) -> None:
        text = notice(
            [
                self.crate("a", "MIT", {"LICENSE": MIT}),
                self.crate("b", "MIT", {"COPYING": words(MIT)}),
                self.crate("c", "MIT", {"LICENSE": MIT.replace("Maze Rescue", "other")}),
            ]
        )
        self.assertEqual(text.count("Permission is hereby granted"), 2)
        for name, number in [("a", 1), ("b", 1), ("c", 2)]:
            self.assertIn(f"{name} v1.0.0: MIT\n    Texts: [{number}]\n", text)

    def test_a_file_that_only_names_a_licence_is_joined_by_its_text(self) -> None:
        text = notice([self.crate("a", "MIT/Apache-2.0", {"LICENSE": "MIT or Apache-2.0."})])
        self.assertIn(words(APACHE), words(text))

    def test_notices_in_source_are_kept_and_those_of_tests_are_not(self) -> None:
        files = {
            "src/lib.rs": "// Copyright 2020 Ann\nfn f() {}\n",
            "c/x.c": "/*\n * Copyright Bo\n * Permission to use, copy and sell is given.\n */",
            "tests/LICENSE": "Copyright 2020 Cy",
        }
        text = notice([self.crate("a", "MIT", files)])
        self.assertIn("Copyright 2020 Ann", text)
        self.assertIn("Copyright Bo\nPermission to use, copy and sell is given.", text)
        self.assertNotIn("Cy", text)

    def test_every_crate_whose_terms_cannot_be_given_is_named(self) -> None:
        crates = [
            self.crate("silent", "", {}),
            self.crate("unknown", "EUPL-1.2", {}),
            self.crate("half", "MIT AND Zlib", {"LICENSE": MIT}),
            self.crate("borrowed", "MIT", {"vendor/LICENSE": MIT}),
            self.crate("font", "MIT", {"LICENSE": MIT, "src/New.ttf": ""}),
        ]
        with self.assertRaises(Unlicensed) as caught:
            notice(crates)
        for crate in crates:
            self.assertIn(f"{crate.name} v1.0.0: ", str(caught.exception))

    def test_and_binds_tighter_than_or(self) -> None:
        self.assertEqual(choices("A OR B AND C"), [{"A"}, {"B", "C"}])
        self.assertEqual(choices("(A OR B WITH X) AND C"), [{"A", "C"}, {"B", "C"}])
