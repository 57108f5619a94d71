"""The built-in deck, by the keys that a clicker sends."""

import re
import tomllib

from harness import ASSETS, WindowTest


def places() -> list[str]:
    """Each pause of the deck in turn, as the window's title names it."""
    scenes = tomllib.loads((ASSETS / "talks/bfs-vs-dfs.toml").read_text())["scene"]
    return [
        re.escape(f"· {number}.{pause + 1}/{len(scenes)} ·")
        for number, scene in enumerate(scenes, start=1)
        for pause in range(len(scene["pauses"]))
    ]


class Talk(WindowTest):
    def test_a_clicker_runs_the_deck_to_its_end_and_back(self) -> None:
        first, *between, last = places()
        game = self.start("talk")
        game.expect(first)

        game.press("b")
        game.until(lambda: game.picture().is_black(), "a blank screen")
        game.press("b Escape")
        game.until(lambda: not game.picture().is_black(), "the scene again")

        # A click during an animation only finishes it, so a pause may take two.
        game.press("Next Next " * (len(between) + 1))
        game.expect(last)
        for place in reversed([first, *between]):
            game.press("Prior")
            game.expect(place)
