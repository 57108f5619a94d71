"""scripts/package and build.rs for each system, with stand-ins for the systems' own tools."""

import os
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from licences import ROOT

# A "binary" is a script that answers any command, and tells in a comment how it was built.
CARGO = r"""
case $1 in
    tree) echo "$*" >"$0.tree"; exec "$REAL_CARGO" tree --locked --prefix none -p strsim ;;
    metadata) exec "$REAL_CARGO" "$@" ;;
esac
[[ ${CARGO_ENCODED_RUSTFLAGS:-$RUSTFLAGS} == *+crt-static* ]] || imports=VCRUNTIME140.dll
[[ $SYSTEM != MINGW* ]] || suffix=.exe
for target in . $(grep -o '[a-z0-9_]*-apple-darwin' <<<"$*"); do
    file=target/$target/release/maze-rescue$suffix
    mkdir -p "${file%/*}"
    printf '#!/bin/sh\necho maze-rescue 1.2.3; exit # %s\n' "$target $imports $MANIFEST" >"$file"
    chmod +x "$file"
done
"""
TOOLS = {
    "cargo": CARGO,
    "rustc": '[[ $2 == target-libdir ]] || exec "$REAL_RUSTC" "$@"; echo "${LIBDIR:-.}"',
    "uname": '[[ $1 == -s ]] && echo "$SYSTEM" || echo x86_64',
    "pkg-config": "",
    "lipo": 'cat "${@:4}" >"$3" && chmod +x "$3"',
    "codesign": 'echo "# signed" >>"${@: -1}"',
    "7z": 'tar -cf "$3" "$4"',
}


class Package(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name in ["assets", "docs", "packaging", "README.md", "CHANGELOG.md"]:
            (self.root / name).symlink_to(ROOT / name)
        (self.root / "bin").mkdir()
        for name, script in TOOLS.items():
            tool = self.root / "bin" / name
            tool.write_text(f"#!/usr/bin/env bash\n{script}")
            tool.chmod(0o755)

    def package(self, system: str, **variables: str) -> subprocess.CompletedProcess[str]:
        environment = {
            **os.environ,
            "PATH": f"{self.root / 'bin'}:{os.environ['PATH']}",
            "REAL_CARGO": shutil.which("cargo") or "",
            "REAL_RUSTC": shutil.which("rustc") or "",
            "CARGO_TARGET_DIR": "target",
            "PROFILE": "release",
            "SYSTEM": system,
            "MANIFEST": "consoleAllocationPolicy",
            **variables,
        }
        script = self.root / "scripts" / "package"
        return subprocess.run([script], env=environment, capture_output=True, text=True)

    def archive(self, system: str, name: str) -> dict[str, str]:
        """The text of each file, by its path below the archive's one folder."""
        result = self.package(system)
        self.assertEqual(result.stdout, f"Built dist/maze-rescue-1.2.3-{name}.\n", result.stderr)
        with tarfile.open(self.root / "dist" / f"maze-rescue-1.2.3-{name}") as archive:
            return {
                member.name.split("/", 1)[1]: file.read().decode(errors="replace")
                for member in archive
                if member.isfile() and (file := archive.extractfile(member))
            }

    def assert_refused(self, result: subprocess.CompletedProcess[str], reason: str) -> None:
        self.assertEqual(result.returncode, 1)
        self.assertIn(reason, result.stderr)
        self.assertFalse((self.root / "dist").exists())

    def test_an_archive_has_the_full_text_of_a_crate_s_licence(self) -> None:
        files = self.archive("Linux", "linux-x86_64.tar.gz")
        self.assertIn("Copyright (c) 2015 Danny Guo", files["licences/NOTICE.txt"])

    def test_the_macos_archive_is_for_both_processors(self) -> None:
        binary = self.archive("Darwin", "macos-universal.tar.gz")["maze-rescue"]
        for target in ["aarch64-apple-darwin", "x86_64-apple-darwin"]:
            self.assertIn(target, binary)
            self.assertIn(target, (self.root / "bin" / "cargo.tree").read_text())
        self.assertTrue(binary.endswith("# signed\n"))

    def test_a_mac_without_the_other_target_is_told_before_the_build(self) -> None:
        result = self.package("Darwin", LIBDIR="absent")
        self.assert_refused(result, "rustup target add x86_64-apple-darwin")
        self.assertFalse((self.root / "target").exists())

    def test_the_windows_binary_holds_its_c_runtime(self) -> None:
        files = self.archive("MINGW64_NT", "windows-x86_64.zip")
        self.assertNotIn("VCRUNTIME", files["maze-rescue.exe"])

    def test_the_windows_launcher_starts_the_game_beside_it(self) -> None:
        self.assertIn("Play Maze Rescue.exe", self.archive("MINGW64_NT", "windows-x86_64.zip"))
        game = self.root / "target" / "maze-rescue.exe"
        game.write_text('#!/bin/sh\nprintf "[%s]" "$@"\n')
        game.chmod(0o755)
        said = subprocess.check_output([game.with_name("launcher.exe"), "my level.maze"], text=True)
        self.assertEqual(said, "[play][my level.maze]")

    def test_a_windows_binary_that_needs_the_c_runtime_is_refused(self) -> None:
        # Cargo prefers this variable to the one that the script sets.
        self.assert_refused(self.package("MINGW64_NT", CARGO_ENCODED_RUSTFLAGS="-g"), "C runtime")

    def test_a_windows_binary_that_opens_a_console_is_refused(self) -> None:
        self.assert_refused(self.package("MINGW64_NT", MANIFEST=""), "console")


class BuildScript(unittest.TestCase):
    def test_only_microsoft_s_linker_is_given_a_manifest_that_asks_for_no_console(self) -> None:
        out = Path(self.enterContext(tempfile.TemporaryDirectory()))
        subprocess.run(["rustc", "--edition=2024", "--out-dir", out, ROOT / "build.rs"], check=True)

        def link_arguments(toolchain: str) -> list[str]:
            environment = {"OUT_DIR": str(out), "CARGO_CFG_TARGET_ENV": toolchain}
            lines = subprocess.check_output([out / "build"], cwd=ROOT, env=environment, text=True)
            return [it.split("=", 1)[1] for it in lines.splitlines() if "rustc-link-arg" in it]

        self.assertEqual(link_arguments("gnu"), [])
        embed, manifest = link_arguments("msvc")
        self.assertEqual(embed, "/MANIFEST:EMBED")
        policy = ElementTree.parse(manifest.removeprefix("/MANIFESTINPUT:")).findtext(
            "{*}application/{*}windowsSettings/"
            "{http://schemas.microsoft.com/SMI/2024/WindowsSettings}consoleAllocationPolicy"
        )
        self.assertEqual(policy, "detached")
