"""Other keyboard layouts, as X11 really sends them."""

from harness import WindowTest, output

# X11's numbers for the keys where a US keyboard has these.
W, A, S, FULL_STOP = "25", "38", "39", "60"
LEVEL = "mode: escort\n---\n##P###\nR..^.H\n.####.\n......\n"


class Keyboards(WindowTest):
    def use(self, layout: str) -> None:
        output("setxkbmap", layout)
        self.addCleanup(output, "setxkbmap", "us")

    def test_a_french_z_undoes_and_its_q_does_not_quit(self) -> None:
        self.use("fr")
        self.write("level.maze", LEVEL)
        game = self.start("play", "level.maze")
        game.expect_steps(5)
        game.press(S)
        game.expect_steps(9)
        game.press(W)
        game.expect_steps(5)
        game.press(f"Escape {A} t")
        game.expect(r" 1\.1/")
        game.press(FULL_STOP)
        game.until(lambda: game.picture().is_black(), "a blank screen")
