"""Keys, the mouse and the picture."""

from harness import WindowTest, pasted, xdotool

RING = """\
#########
#S.....H#
#.#####.#
#.......#
#########
"""

# The fox must walk round the corner and into the gap before the trap.
GAP = """\
mode: escort
---
###########
####P.#####
#####.#####
#R....^..H#
####.###.##
####.....##
###########
"""


class Play(WindowTest):
    def test_a_painted_wall_moves_the_drawn_route_and_keys_undo_it(self) -> None:
        self.write("ring.maze", RING)
        game = self.start("play", "ring.maze", "--paused")
        game.expect_steps(6)
        board = game.board(5, 9)
        short_way, long_way = board.cell(1, 5), board.cell(3, 5)

        def routes() -> tuple[bool, bool]:
            picture = game.picture()
            return picture.has_route(short_way), picture.has_route(long_way)

        game.until(lambda: routes() == (True, False), "the route along the top")
        game.click(board.cell(1, 3))
        game.expect_steps(10)
        game.until(lambda: routes() == (False, True), "the route along the bottom")
        game.click(board.cell(3, 3))
        game.expect("no route$")
        game.press("z z")
        game.expect_steps(6)
        game.press("y")
        game.expect_steps(10)
        game.drag(board.cell(1, 7), board.cell(3, 7))
        game.expect_steps(8)

    def test_a_held_key_keeps_walking(self) -> None:
        self.write("dash.maze", "mode: race\n---\nS......H\n")
        game = self.start("play", "dash.maze")
        game.expect_steps(7)
        self.addCleanup(xdotool, "keyup", "d")
        xdotool("keydown", "d")
        game.expect("· won ·")

    def test_a_click_walks_there_and_the_wins_link_replays_it(self) -> None:
        self.write("gap.maze", GAP)
        game = self.start("play", "gap.maze")
        game.expect_steps(8)
        board = game.board(7, 11)
        game.click(board.cell(3, 5))
        game.expect("· won · 12 steps$")
        game.press("c r")
        code = game.until(lambda: pasted().startswith("mr1=") and pasted(), "a share code")
        game.kill()

        friend = self.start("play", str(code))
        friend.expect("^Gap .* won · 12 steps$")
        friend.press("space")
        friend.expect_steps(8)
