"""Starting with nothing but the binary, and where no window can open."""

import signal
import time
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

    def test_ctrl_c_in_the_terminal_ends_a_window_that_is_asleep(self) -> None:
        # A shell has its background jobs ignore the signal, and the game would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        self.write("still.maze", "S.H\n")
        game = self.start("play", "still.maze", "--paused")
        game.expect_steps(2)
        # Time to fall asleep. A window that is still awake passes too.
        time.sleep(3)
        game.process.send_signal(signal.SIGINT)
        self.assertEqual(game.process.wait(PATIENCE), 130)
