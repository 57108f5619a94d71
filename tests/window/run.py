#!/usr/bin/env python3
"""Tests the game in a real window, on a display of its own.

Needs Xvfb, xdotool, xclip, ImageMagick and a Vulkan driver, such as Mesa's lavapipe.
"""

import argparse
import os
import shutil
import subprocess
import sys
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import HEIGHT, WIDTH, WindowTest

PACKAGES = {"Xvfb": "xvfb", "xdotool": "xdotool", "xclip": "xclip", "import": "imagemagick"}


@contextmanager
def display(width: int = WIDTH, height: int = HEIGHT) -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            yield f":{number}" if number else sys.exit("error: Xvfb did not start")
        finally:
            server.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a maze-rescue binary with the game in it")
    parser.add_argument("words", nargs="*", help="run only the tests whose names have one of these")
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(f"{arguments.binary} is not a file")
    if missing := [package for tool, package in PACKAGES.items() if not shutil.which(tool)]:
        parser.error(f"install {', '.join(missing)}")

    WindowTest.binary = arguments.binary.resolve()
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in arguments.words] or None
    tests = loader.discover(str(Path(__file__).parent))
    with display() as os.environ["DISPLAY"]:
        os.environ.pop("WAYLAND_DISPLAY", None)
        result = unittest.TextTestRunner(sys.stdout, verbosity=2).run(tests)
    failed = len({test.id() for test, _ in result.failures + result.errors})
    print(f"{result.testsRun - failed} passed, {failed} failed")
    return int(failed > 0 or result.testsRun == 0)


if __name__ == "__main__":
    sys.exit(main())
