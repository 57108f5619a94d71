"""Starting with nothing but the binary, and where no window can open."""

from collections.abc import Mapping

from harness import PATIENCE, WindowTest


class Start(WindowTest):
    def test_the_binary_alone_plays_from_an_empty_folder(self) -> None:
        self.install()
        game = self.start()
        game.press("Return")
        game.expect(r" \d+ steps$")
        self.assertEqual(game.quit(), 0)
        self.assertEqual(list(self.folder.iterdir()), [])

    def expect_advice(self, advice: str, env: Mapping[str, str]) -> None:
        status = self.spawn(env=env).wait(PATIENCE)
        message = self.log.read_text()
        self.assertIn(advice, message)
        self.assertNotIn("panicked", message)
        self.assertLess(len(message.splitlines()), 5, message)
        self.assertEqual(status, 2)

    def test_no_display_gets_advice(self) -> None:
        self.expect_advice("there is no display", {"DISPLAY": ""})

    def test_no_graphics_driver_gets_advice(self) -> None:
        nowhere = str(self.home / "no-driver.json")
        drivers = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"]
        self.expect_advice("no usable graphics", dict.fromkeys(drivers, nowhere))
