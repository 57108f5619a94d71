"""Drawing, saving and recovering a level, and the system's clipboard."""

from harness import WindowTest, copy, output, pasted


class Editor(WindowTest):
    def test_edits_after_a_save_are_recovered_after_a_kill(self) -> None:
        game = self.start("edit")
        game.expect("editor · 8 steps$")
        board = game.board(9, 13)
        game.drag(board.cell(3, 6), board.cell(5, 6))
        game.expect("^● .* 12 steps$")
        game.press("ctrl+s Return")
        game.expect("^[^●]* 12 steps$")
        level = self.data / "packs/my-levels/level.maze"
        self.assertEqual(output(self.binary, "solve", level, "--print", "steps"), b"12\n")
        saved = level.read_text()

        game.drag(board.cell(2, 6), board.cell(2, 7))
        game.expect("^● ")
        game.click(board.cell(6, 6))
        game.expect_steps(14)

        def has_draft() -> bool:
            drafts = self.data.glob("drafts/*.json")
            return any("#.P...#.....#" in draft.read_text() for draft in drafts)

        game.until(has_draft, "a draft with the last edit")
        game.kill()
        self.assertEqual(level.read_text(), saved)

        game = self.start("edit")
        game.expect("^● .* 14 steps$")
        game.press("ctrl+s")
        game.expect("^[^●]* 14 steps$")
        self.assertEqual(output(self.binary, "solve", level, "--print", "steps"), b"14\n")

    def test_a_title_is_corrected_in_its_middle(self) -> None:
        self.write("a.maze", "title: old the dxor\n---\nS.H\n")
        game = self.start("edit", "a.maze")
        game.expect("editor · 2 steps$")
        game.press("d Left Left BackSpace o Home H End space")
        game.expect("^● Hold the door · ")
        copy("open")
        game.until(lambda: pasted() == "open", "the word on the clipboard")
        game.press("ctrl+v")
        game.expect("^● Hold the door open · ")
        game.press("Home ctrl+shift+Right ctrl+c Return")
        game.until(lambda: pasted().strip() == "Hold", "the selection on the clipboard")

    def test_mazes_and_share_codes_pass_through_the_clipboard(self) -> None:
        game = self.start("edit")
        game.expect("editor · 8 steps$")
        copy("0 1 2\r\n0 0 0\r\n")
        game.until(lambda: pasted().startswith("0 1 2"), "the numbers on the clipboard")
        game.press("ctrl+v")
        game.expect("editor · 4 steps$")

        game.press("ctrl+c")
        game.until(lambda: "S#H\n...\n" in pasted(), "the maze on the clipboard")

        game.press("ctrl+l")
        game.until(lambda: "S#H" not in pasted(), "a share code on the clipboard")
        game.press("ctrl+v")
        game.expect("Maze Rescue · 4 steps$")
