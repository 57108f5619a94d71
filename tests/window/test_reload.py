"""Every way of saving a maze reaches a window that does not have the focus."""

from harness import WindowTest

BROKEN = "S..?..H\n"


def corridor(steps: int) -> str:
    return f"S{'.' * (steps - 1)}H\n"


class Reload(WindowTest):
    def test_every_way_of_saving(self) -> None:
        maze = self.write("live.maze", BROKEN)
        written_earlier = self.write("earlier.tmp", corridor(8))
        game = self.start("play", "live.maze", "--paused")
        game.unfocus()

        game.expect("error$")
        maze.write_text(corridor(3))
        game.expect_steps(3)

        maze.write_text(corridor(4))
        game.expect_steps(4)

        self.write("live.maze.tmp", corridor(5)).replace(maze)
        game.expect_steps(5)

        maze.unlink()
        game.until(lambda: game.picture().has_warning(), "a warning of the missing file")
        maze.write_text(corridor(6))
        game.expect_steps(6)
        game.until(lambda: not game.picture().has_warning(), "the warning go")

        maze.write_text(BROKEN)
        game.until(lambda: game.picture().has_warning(), "a warning of the broken file")
        game.expect_steps(6)
        maze.write_text(corridor(7))
        game.expect_steps(7)

        written_earlier.replace(maze)
        game.expect_steps(8)

        game.focus()
        game.press("z")
        game.expect_steps(7)

    def test_an_assets_folder_beside_the_binary_is_used_and_followed(self) -> None:
        maze = self.install() / "assets/mazes/campaign/1-mine/mine.maze"
        maze.parent.mkdir(parents=True)
        maze.write_text(f"title: Before\n---\n{corridor(4)}")
        game = self.start()
        game.press("Return")
        game.expect("^Before · .* 4 steps$")
        game.unfocus()
        maze.write_text("title: After\n---\nS#H\n")
        game.expect("^After · ")
