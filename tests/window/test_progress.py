"""A won star outlives a restart, and a kill in the middle of a save."""

import json
import subprocess

from harness import ASSETS, Game, WindowTest, output

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "W": "space"}


class Progress(WindowTest):
    def open_next_level(self, stars: int) -> Game:
        game = self.start()
        game.press("2")
        game.expect(f" {stars} stars$")
        game.press("Return")
        game.expect("(steps|no route)$")
        return game

    def kill_while_saving(self, game: Game) -> None:
        """Each change of theme is a save. Whatever a reader can find, a kill can leave."""
        save = self.data / "save.json"
        levels, written = json.loads(save.read_text())["levels"], save.stat().st_mtime_ns

        def has_saved() -> bool:
            self.assertEqual(json.loads(save.read_text())["levels"], levels)
            return save.stat().st_mtime_ns != written

        with subprocess.Popen(["xdotool", "key", "--repeat", "100", "t"]):
            game.until(has_saved, "a save", pause=0)
            game.kill()

    def test_the_first_star_outlives_a_restart_and_kills(self) -> None:
        first_level = min(ASSETS.glob("mazes/campaign/1-*/*.maze"))
        report = json.loads(output(self.binary, "check", "--json", first_level))
        game = self.open_next_level(stars=0)
        game.press(" ".join(KEYS[move] for move in report["solution"]))
        game.expect("· won ·")
        self.assertEqual(game.quit(), 0)

        for _ in range(3):
            self.kill_while_saving(self.open_next_level(stars=3))
        self.open_next_level(stars=3)
        self.assertEqual([file.name for file in self.data.glob("save*.json")], ["save.json"])
