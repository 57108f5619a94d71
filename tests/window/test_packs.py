"""A pack's own art reaches the screen, from its folder as it is saved and from its ZIP."""

from functools import partial

from harness import Game, WindowTest, output

PINK, GREEN = "ff00cc", "00ff55"


def square(colour: str) -> str:
    shape = f'<rect width="9" height="9" fill="#{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>'


def stripes(colour: str) -> str:
    """A draft has 56 pixels a side, and each of them is half stripe and half black."""
    lines = "".join(f"M0 {top}h224v4H0z" for top in range(2, 224, 8))
    shapes = f'<path d="M0 0H224V224H0z"/><path d="{lines}" fill="#{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 224 224">{shapes}</svg>'


def shows(game: Game, colour: str) -> bool:
    return game.picture().has_colour(colour)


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

    def test_a_floor_is_sharpened_after_its_draft(self) -> None:
        game = self.start("play", "caves/gap.maze")
        for colour in (PINK, GREEN):
            self.write("caves/skin/floor-1.svg", stripes(colour))
            game.until(partial(shows, game, colour), "stripes in their own colour")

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
