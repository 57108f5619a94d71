"""Starts the game and drives its window as a user would, through X11."""

import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from picture import Board, Box, Picture

ASSETS = Path(__file__).resolve().parents[2] / "assets"
WIDTH, HEIGHT = 800, 600
# Only a failing test waits this long, in seconds.
PATIENCE = 120
XCLIP = ["xclip", "-selection", "clipboard"]

T = TypeVar("T")


def output(*command: str | int | Path) -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, check=True, timeout=PATIENCE).stdout


def xdotool(*arguments: str | int) -> str:
    return output("xdotool", *arguments).decode().strip()


def copy(text: str) -> None:
    subprocess.run(XCLIP, input=text.encode(), check=True, timeout=PATIENCE)


def pasted() -> str:
    return subprocess.run([*XCLIP, "-out"], capture_output=True, timeout=PATIENCE).stdout.decode()


class Game:
    """A running game. Its window's title reports its state."""

    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process, self.log = process, log
        self.window = self.until(self._find_window, "a window")
        xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, WIDTH, HEIGHT)
        self.focus()

    def _find_window(self) -> str | None:
        try:
            return xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid)
        except subprocess.CalledProcessError:
            return None

    def until(self, look: Callable[[], T | None], wanted: str, pause: float = 0.05) -> T:
        """Looks again and again, until it sees something true."""
        deadline = time.monotonic() + PATIENCE
        while (status := self.process.poll()) is None:
            if seen := look():
                return seen
            if time.monotonic() > deadline:
                raise AssertionError(f"never saw {wanted}\n{self.log.read_text()}")
            time.sleep(pause)
        raise AssertionError(f"the game ended with status {status}:\n{self.log.read_text()}")

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def expect(self, pattern: str) -> re.Match[str]:
        """Waits for the title to match."""
        try:
            return self.until(lambda: re.search(pattern, self.title()), f"the title {pattern!r}")
        except AssertionError as error:
            if self.process.poll() is None:
                error.add_note(f"the title is {self.title()!r}")
            raise

    def expect_steps(self, steps: int) -> None:
        self.expect(f" {steps} steps$")

    def focus(self) -> None:
        xdotool("windowfocus", "--sync", self.window)

    def unfocus(self) -> None:
        root = xdotool("search", "--maxdepth", 0, "--name", "")
        xdotool("windowfocus", "--sync", root)

    def press(self, keys: str) -> None:
        xdotool("key", *keys.split())

    def click(self, box: Box) -> None:
        xdotool("mousemove", "--window", self.window, *box.centre, "click", 1)

    def drag(self, start: Box, end: Box) -> None:
        """The pointer jumps, as in the fastest of strokes."""
        move = ("mousemove", "--window", self.window)
        xdotool(*move, *start.centre, "mousedown", 1, *move, *end.centre, "mouseup", 1)

    def picture(self) -> Picture:
        crop = f"{WIDTH}x{HEIGHT}+0+0"
        pixels = output("import", "-silent", "-window", "root", "-crop", crop, "-depth", 8, "rgb:-")
        return Picture(pixels, WIDTH)

    def board(self, rows: int, cols: int) -> Board:
        return self.until(lambda: self.picture().board(rows, cols), "a maze on the screen")

    def quit(self) -> int:
        self.press("ctrl+q")
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class WindowTest(unittest.TestCase):
    """Each test has an empty working folder and a data folder of its own."""

    binary: Path

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder, self.data = self.home / "work", self.home / "data"
        self.folder.mkdir()
        self.log = self.home / "log"

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text)
        return path

    def install(self) -> Path:
        """Moves this test to a copy of the binary, away from any checkout. Returns its folder."""
        folder = self.home / "installed"
        folder.mkdir()
        self.binary = Path(shutil.copy(self.binary, folder))
        return folder

    def spawn(self, *arguments: str, env: Mapping[str, str] = {}) -> subprocess.Popen[bytes]:
        with self.log.open("wb") as log:
            process = subprocess.Popen(
                [self.binary, *arguments],
                cwd=self.folder,
                env={**os.environ, "MAZE_RESCUE_DATA": str(self.data), **env},
                stdin=subprocess.DEVNULL,
                stderr=log,
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def start(self, *arguments: str) -> Game:
        return Game(self.spawn(*arguments), self.log)
