"""A pack's own art reaches the screen, from its folder as it is saved and from its ZIP."""

from harness import WindowTest, output

PINK, GREEN = "ff00cc", "00ff55"


def square(colour: str) -> str:
    shape = f'<rect width="9" height="9" fill="#{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>'


class Packs(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "caves/skin").mkdir(parents=True)
        self.write("caves/gap.maze", "mode: race\n---\nP.H\nR..\n")

    def test_a_skin_is_shown_as_it_is_saved(self) -> None:
        self.write("caves/gap.maze", "mode: escort\n---\nP.^H\nR...\n")
        game = self.start("play", "caves/gap.maze")
        game.unfocus()
        self.write("caves/skin/trap.svg", square(PINK))
        game.until(lambda: game.picture().has_colour(PINK), "a pink trap")
        self.write("caves/skin/trap.svg", square(GREEN))
        game.until(lambda: game.picture().has_colour(GREEN), "a green trap")
        self.write("caves/skin/trap.svg", "<svg")
        game.until(lambda: not game.picture().has_colour(GREEN), "the game's own trap")

    def test_a_zip_is_won_from_an_empty_data_folder(self) -> None:
        self.write("caves/skin/hostage.svg", square(PINK))
        output(self.binary, "convert", self.folder / "caves", self.folder / "sent.zip")
        (self.folder / "caves").rename(self.home / "elsewhere")
        game = self.start("play", "sent.zip")
        game.expect(" 1 level · 0 stars$")
        game.press("Return")
        game.expect("^Gap · ")
        game.until(lambda: game.picture().has_colour(PINK), "the pack's hostage")
        game.press("Right Right")
        game.expect("· won ·")
        game.press("Escape")
        game.expect(" 3 stars$")
