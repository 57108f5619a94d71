"""A talk as a speaker gives it: by a clicker's keys, with a second window, a QR code and a PDF."""

import re

from harness import Game, WindowTest, output, xdotool

MARKUP = "<b>x</b></text>"


def place(game: Game) -> tuple[int, ...]:
    """The scene, the pause and how many scenes there are, as the window's title has them."""
    return tuple(map(int, game.expect(r"· (\d+)\.(\d+)/(\d+) ·").groups()))


class Talk(WindowTest):
    def test_a_clicker_runs_the_deck_to_its_end_and_back(self) -> None:
        game = self.start("talk")
        *_, scenes = place(game)

        game.press("b")
        game.until(lambda: game.picture().is_black(), "a blank screen")
        game.press("b Escape")
        game.until(lambda: not game.picture().is_black(), "the scene again")

        # A pause takes two clicks at most: one ends its search, and one goes on.
        game.press("Right " * 8 * scenes)
        game.expect(re.escape(f"· {scenes}.1/"))
        seen = [place(game)]
        while seen[-1][:2] != (1, 1):
            game.press("Prior")
            game.until(lambda: place(game) != seen[-1], "the pause before")
            seen.append(place(game))
        self.assertEqual(seen, sorted(seen, reverse=True))
        self.assertEqual({scene for scene, *_ in seen}, set(range(1, scenes + 1)))

    def test_the_clicker_works_in_the_presenters_window(self) -> None:
        game = self.start("talk")
        game.press("F2")
        second = xdotool("search", "--sync", "--onlyvisible", "--name", "Presenter's view")
        xdotool("windowfocus", "--sync", second)
        game.press("Next")
        game.expect(r"· 2\.1/")
        game.press("F2")
        game.focus()
        game.press("Next")
        game.expect(r"· 2\.2/")

    def test_a_qr_code_on_the_screen_opens_its_maze(self) -> None:
        deck = "site = 'https://example.org/maze/'\n[[scene]]\nmaze = 'S...H'\nqr = true"
        game = self.start("talk", self.write("a.toml", deck).name)
        shot = self.folder / "shot.png"

        def scan() -> bytes | None:
            output("import", "-silent", "-window", "root", shot)
            return output("sh", "-c", 'zbarimg --quiet --raw "$0" || true', shot)

        link = game.until(scan, "a QR code").decode().strip()
        self.assertTrue(link.startswith("https://example.org/maze/#mr1="))
        self.assertEqual(output(self.binary, "solve", link, "--print", "steps"), b"4\n")

    def test_a_pdf_has_real_text_in_which_markup_stays_text(self) -> None:
        keys = ["title", "caption", "text", "notes"]
        lines = [f"{key} = '{key} {MARKUP} ∈ ≤ ∞'" for key in keys]
        deck, pdf = self.write("a.toml", "\n".join(["[[scene]]", *lines])), self.folder / "a.pdf"
        output(self.binary, "render", deck, "--out", pdf, "--notes")
        text = output("pdftotext", pdf, "-").decode()
        for key in keys:
            self.assertIn(f"{key} {MARKUP} ∈ ≤ ∞", text)
