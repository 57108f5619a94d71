#!/usr/bin/env python3
"""Makes the manual's pictures, in docs/images/, and the one that the site shows first.

It takes the example files from the pages and follows their steps, so it fails if they stop working.
Needs the same tools as tests/window/run.py.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/window"))

from harness import ASSETS, Game, output, xdotool  # noqa: E402
from picture import Picture  # noqa: E402
from run import display  # noqa: E402

IMAGES = ROOT / "docs/images"
WIDTH, HEIGHT = 1100, 660
MAX_BYTES = 250_000
# Seconds for a software renderer to finish drawing a change.
SETTLE = 2.5
KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "W": "space"}

binary: Path


def example(page: str, language: str, number: int = 1) -> str:
    """One of the page's code blocks in this language."""
    return (ROOT / "docs" / page).read_text().split(f"```{language}\n")[number].split("```")[0]


def level(world: int, number: int) -> Path:
    return next(ASSETS.glob(f"mazes/campaign/{world}-*/{number:02}-*.maze"))


def run(*arguments: str | int | Path) -> bytes:
    return output(binary, *arguments)


def solution(file: Path) -> list[str]:
    """The keys that win a level."""
    return [KEYS[move] for move in json.loads(run("check", "--json", file))["solution"]]


def write_save(wins: object) -> None:
    """Reduced motion holds the characters still, so that no picture catches one mid-step."""
    save = {"version": 1, "settings": {"reduced_motion": True}, "levels": {"campaign": wins}}
    Path("data").mkdir()
    Path("data/save.json").write_text(json.dumps(save))


def resize(window: str, width: int = WIDTH, height: int = HEIGHT) -> None:
    xdotool("windowmove", window, 0, 0, "windowsize", window, width, height)


@contextmanager
def window(*arguments: str | Path) -> Iterator[Game]:
    if not Path("data").exists():
        write_save({})
    with open("log", "wb") as log:
        process = subprocess.Popen([binary, *arguments], stderr=log)
    try:
        game = Game(process, Path("log"))
        game.expect("Maze Rescue")
        resize(game.window)
        xdotool("mousemove", WIDTH, HEIGHT)
        time.sleep(SETTLE)
        yield game
    finally:
        process.kill()
        process.wait()


def screenshot(file: str | Path, width: int = WIDTH, height: int = HEIGHT) -> None:
    time.sleep(SETTLE)
    crop = f"{width}x{height}+0+0"
    output("import", "-silent", "-window", "root", "-crop", crop, "+repage", file)


def game_gif(out: Path) -> None:
    size = 880, 496
    frames: list[str | int] = []
    with window("play", level(1, 6)) as game:
        resize(game.window, *size)
        keys = solution(level(1, 6))
        for turn in range(len(keys) + 1):
            if turn > 0:
                # A turn that is redone sets off no finish, so each has its own frame.
                game.press(f"{keys[turn - 1]} z y" if turn < len(keys) else keys[turn - 1])
            screenshot(f"{turn}.png", *size)
            frames += ["-delay", 45 if 0 < turn < len(keys) else 200, f"{turn}.png"]
        game.expect("· won ·")
    # With one palette, a frame stores only the pixels that change.
    output("convert", *frames, "-append", "+dither", "-colors", 255, "palette.gif")
    output("convert", *frames, "+dither", "-remap", "palette.gif", "-layers", "optimize", out)


def bfs_vs_dfs(out: Path) -> None:
    maze = ASSETS / "mazes/examples/01-courtyards.maze"
    run("render", maze, "--algorithms", "bfs,dfs", "--size", 880, "--title", "", "--out", out)


def first_level(out: Path) -> None:
    maze = example("tutorial.md", "text").replace("#P......#", "#...P...#")
    Path("first.maze").write_text(maze)
    with window("play", "first.maze") as game:
        resize(game.window, WIDTH, 560)
        # After an undo the finish does not play itself.
        game.press("Up Up space z")
        screenshot(out, WIDTH, 560)


def world_map(out: Path) -> None:
    wins = {}
    for world, won in (1, 8), (2, 8), (3, 5):
        for number in range(1, won + 1):
            file = level(world, number)
            is_par = number % 3 != 2
            turns = len(solution(file)) + (0 if is_par else 1)
            wins[file.stem[3:]] = {"turns": turns, "stars": 3 if is_par else 2}
    write_save(wins)
    with window() as game:
        game.press("2")
        game.expect("^Campaign")
        screenshot(out)


def one_step(out: Path) -> None:
    with window("play", level(1, 1)) as game:
        screenshot("before.png")
        game.press("Down space z")
        screenshot("after.png")
    board = ["-crop", "690x530+205+55", "+repage", "-resize", "545x"]
    gap = ["-background", "white", "+smush", "10"]
    output("convert", "before.png", "after.png", *board, *gap, out)


def dog_and_guard(out: Path) -> None:
    with window("play", level(11, 2)):
        screenshot(out)


def pixels() -> Picture:
    screenshot("screen.png")
    return Picture(output("convert", "screen.png", "-depth", 8, "rgb:-"), WIDTH)


def editor(out: Path) -> None:
    """Follows steps 1 and 3 of the guide to making levels."""
    file = Path("1-gate.maze")
    file.write_text(example("guides/make-levels.md", "text"))
    with window("edit", file) as game:
        board = game.until(lambda: pixels().board(6, 9), "the maze")
        game.press("7")
        for row, col, button in (2, 3, 3), (4, 6, 3), (3, 7, 1):
            xdotool("mousemove", *board.cell(row, col).centre, "click", button)
            time.sleep(SETTLE)
        screenshot(out)
        game.press("ctrl+s")
        game.until(lambda: "par: 8" in file.read_text(), "the par in the file")


def tile_sheet(out: Path) -> None:
    Path("web.maze").write_text(example("guides/make-levels.md", "text", 2))
    with window("edit", "web.maze") as game:
        # The level's own tile is the first choice of the palette.
        game.press("a Return a c")
        screenshot(out)


def harbour(out: Path) -> None:
    editor(Path("editor.png"))
    run("skin", "skin", "--world", 3)
    with window("play", "1-gate.maze"):
        screenshot(out)


@contextmanager
def talk_about_the_queue() -> Iterator[Game]:
    with window("talk") as game:
        game.press("shift+Next " * 3)
        game.expect(r"· 4\.1/")
        for pause in 2, 3, 4:
            game.press("Right")
            game.expect(re.escape(f"· 4.{pause}/"))
            time.sleep(SETTLE)
        yield game


def talk(out: Path) -> None:
    with talk_about_the_queue():
        screenshot(out)


def presenter(out: Path) -> None:
    with talk_about_the_queue() as game:
        game.press("F2")
        resize(xdotool("search", "--sync", "--onlyvisible", "--name", "Presenter's view"))
        time.sleep(SETTLE)
        screenshot(out)


def slide(out: Path) -> None:
    Path("talk.toml").write_text(example("guides/give-a-talk.md", "toml"))
    run("render", "talk.toml", "--pause", 1, "--theme", "dark", "--size", WIDTH, "--out", out)


def graph(out: Path) -> None:
    scenes = (example("guides/give-a-talk.md", "toml", number) for number in (1, 2))
    Path("talk.toml").write_text("".join(scenes))
    run("render", "talk.toml", "--pause", 2, "--theme", "dark", "--size", WIDTH, "--out", out)


def exercise(out: Path) -> None:
    with window("learn") as game:
        game.press("Return")
        game.expect("^The queue")
        for taken, keys in enumerate(["Right space", "Left Down space"], start=2):
            game.press(keys)
            game.expect(f" {taken} taken")
        screenshot(out)


def wrong_step(out: Path) -> None:
    program = (ROOT / "examples/bfs/bfs.py").read_text().replace("popleft()", "pop()")
    grade = [str(binary), "grade", "--as", "bfs", "--skip-large", "--keep", "run", "--"]
    subprocess.run([*grade, sys.executable, "-c", program], capture_output=True)
    run("render", "run/graded.maze", "--trace", "run/graded.trace", "--size", WIDTH, "--out", out)


def homework(out: Path) -> None:
    run("generate", "--differ", "--seed", 1, "--students", 1, "--out", "week-3")
    link, phone = Path("week-3/links.csv").read_text().split('"')[-2], (370, HEIGHT)
    route = json.loads(run("solve", link, "--print", "json"))["route"]
    row, col = route[0]
    with window("play", link) as game:
        resize(game.window, *phone)
        for search in "bfs", "dfs":
            trace = run("solve", link, "--algorithm", search, "--print", "trace").splitlines()
            cells = [[int(word) for word in line.split()] for line in trace]
            for number, (r, c) in enumerate([*cells[1:], route[-1]], start=2):
                keys = ["Down"] * (r - row) + ["Up"] * (row - r)
                keys += ["Right"] * (c - col) + ["Left"] * (col - c)
                game.press(" ".join([*keys, "space"]))
                row, col = r, c
                if (search, number) == ("bfs", 12):
                    screenshot("picks.png", *phone)
            game.press("Next")
        game.expect("a code to hand in")
        screenshot("code.png", *phone)
    output("convert", "picks.png", "-splice", "24x0+370+0", "code.png", "+append", out)


def title(out: Path) -> None:
    with window():
        screenshot("window.png")
    output("convert", "window.png", "-crop", "594x594+468+33", "-strip", "-quality", 70, out)


PICTURES: dict[str, Callable[[Path], None]] = {
    "game.gif": game_gif,
    "bfs-vs-dfs.gif": bfs_vs_dfs,
    "first-level.png": first_level,
    "map.png": world_map,
    "one-step.png": one_step,
    "dog-and-guard.png": dog_and_guard,
    "harbour.png": harbour,
    "editor.png": editor,
    "tile-sheet.png": tile_sheet,
    "talk.png": talk,
    "presenter.png": presenter,
    "slide.png": slide,
    "graph.png": graph,
    "exercise.png": exercise,
    "wrong-step.png": wrong_step,
    "homework.png": homework,
    "title.webp": title,
}


def make(name: str) -> None:
    """Makes one picture, in the current folder, and moves it to its place."""
    out = Path(name)
    PICTURES[name](out)
    if out.suffix == ".png":
        output("convert", out, "-strip", "-quality", 95, out)
        if out.stat().st_size > MAX_BYTES:
            output("convert", out, "-strip", "+dither", "-colors", 256, f"png8:{out}")
    size = out.stat().st_size
    if size > MAX_BYTES:
        sys.exit(f"error: {name} has {size} bytes; the most is {MAX_BYTES}")
    shutil.move(out, (ROOT / "web" if out.suffix == ".webp" else IMAGES) / name)
    print(f"{name}: {size // 1000} kB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a maze-rescue binary with the game in it")
    parser.add_argument("names", nargs="*", help="make only these pictures, such as map.png")
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(f"{arguments.binary} is not a file")
    if unknown := set(arguments.names) - set(PICTURES):
        parser.error(f"no such picture: {', '.join(sorted(unknown))}")

    global binary
    binary = arguments.binary.resolve()
    # The spare pixels give the mouse somewhere to rest outside the window.
    with display(WIDTH + 10, HEIGHT + 10) as os.environ["DISPLAY"]:
        os.environ.pop("WAYLAND_DISPLAY", None)
        for name in arguments.names or PICTURES:
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ["MAZE_RESCUE_DATA"] = f"{folder}/data"
                make(name)


if __name__ == "__main__":
    main()
