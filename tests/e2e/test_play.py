"""Playing, in real windows with real key events."""
import signal
import subprocess
import time

from e2e.case import SMALL, Case
from lab.lab import BIN, ORANGE, RED, SOIL, until


class Play(Case):
    def join(self, port, colour, *flags, display=None):
        display = display or self.lab.display(SMALL)
        game = self.lab.game(display, "--connect", f"127.0.0.1:{port}", *flags)
        self.sees(display, colour)
        self.focus(display)
        return display, game

    def test_a_key_in_one_window_moves_the_pixels_in_the_other(self):
        _, port = self.lab.server("--port", 0)
        first, _ = self.join(port, RED, "--name", "미나")
        second, _ = self.join(port, ORANGE, "--name", "Zoë", "--lag", 60, "--jitter", 10, "--loss", 5)
        start = self.sees(second, RED)
        key, sign = ("Left", -1) if start < second.x_of(ORANGE) else ("d", 1)
        first.xdotool("keydown", key)
        until(lambda: sign * (self.sees(second, RED) - start) > 50, "red runs in the other window")

    def test_losing_the_focus_releases_the_keys(self):
        _, port = self.lab.server("--port", 0)
        display, _ = self.join(port, RED, "--size", "640x360", display=self.lab.display((800, 600), manager=True))
        game, watcher = self.focus(display), self.watcher(port)
        self.lab.game(display, "--size", "320x180", "--connect", f"127.0.0.1:{port}", "--spectate")
        windows = until(lambda: set(display.xdotool("search", "--onlyvisible", "--name", "^Piggy").split()) - {game},
                        "the second window opens")
        start = watcher.rest(1)
        display.xdotool("windowactivate", "--sync", game, "keydown", "Right" if start < 615 else "Left")
        until(lambda: watcher.players()[1]["x"] != start, "the player runs")
        display.xdotool("windowactivate", "--sync", windows.pop())
        self.assertNotIn(watcher.rest(1), (0, 1230))

    def test_keys_are_bound_by_place_on_an_azerty_keyboard(self):
        _, port = self.lab.server("--port", 0)
        display = self.lab.display(SMALL)
        display.xdotool("key", "shift")  # the layout goes to the keyboard that was used last
        display.run("setxkbmap", "fr")
        self.join(port, RED, display=display)
        watcher = self.watcher(port)
        start = watcher.rest(1)
        display.xdotool("keydown", "q")
        until(lambda: watcher.players()[1]["x"] < start, "the key left of S runs left")

    def test_two_share_a_keyboard(self):
        _, port = self.lab.server("--port", 0)
        display, _ = self.join(port, RED, "--name", "Mina")
        watcher = self.watcher(port)
        display.xdotool("key", "a", "key", "slash")
        self.sees(display, ORANGE)
        self.assertEqual(until(lambda: watcher.players().get(2), "a second player")["Nickname"], "Mina 2")
        first, second = watcher.rest(1), watcher.rest(2)
        display.xdotool("keydown", "Left" if second < first else "Right")
        until(lambda: watcher.players()[2]["x"] != second, "the arrows move the second player")
        self.assertEqual(watcher.players()[1]["x"], first)

    def test_a_host_whose_window_is_stuck_for_15_seconds_drops_nobody(self):
        port, display = self.free_port(), self.lab.display(SMALL)
        self.lab.game(display, "--host", "--port", port)
        self.sees(display, RED)
        guest = self.guest(port)
        display.process.send_signal(signal.SIGSTOP)
        time.sleep(15)
        guest.send(3, {"Jump": True})
        until(lambda: guest.players()[2]["y"] > 0, "the guest plays on")
        self.assertEqual(set(guest.players()), {1, 2})
        display.process.send_signal(signal.SIGCONT)
        self.sees(display, ORANGE)

    def test_a_stopped_client_holds_nobody_up(self):
        _, port = self.lab.server("--port", 0)
        display, game = self.join(port, RED)
        guest = self.guest(port)
        game.send_signal(signal.SIGSTOP)
        guest.send(3, {"Jump": True})
        until(lambda: guest.players()[2]["y"] > 0, "the guest plays on")
        game.send_signal(signal.SIGCONT)
        self.sees(display, RED)

    def test_it_starts_from_the_root_through_a_link_with_no_sound_and_fills_any_window(self):
        link, display = self.lab.folder() / "game", self.lab.display((1000, 300))
        link.symlink_to(BIN / "piggyback")
        game = self.lab.spawn([link, "--host", "--port", 0, "--size", "1000x300"],
                              {"DISPLAY": display.name, "SDL_AUDIODRIVER": "none"}, cwd="/", stderr=subprocess.DEVNULL)
        self.sees(display, RED)
        self.assertGreaterEqual(len([x for x, y in display.places_of(SOIL) if y == 299]), 1000 // 4 - 1)
        game.terminate()
        self.assertEqual(game.wait(20), 0)

    def test_a_playtest_tiles_mirrors_loops_and_closes_together(self):
        port, display = self.free_port(), self.lab.display((1280, 720), manager=True)
        game = self.lab.game(display, "--playtest", 3, "--port", port)
        self.sees(display, (250, 214, 60))
        watcher = self.watcher(port)
        self.assertEqual([p["Nickname"] for p in watcher.players().values()], ["Player 1", "Player 2", "Player 3"])

        def jumps_together(players, since=0):
            return any({p["Id"] for p in state if p["IsJumping"]} == players for state in watcher.bodies(4)[since:])
        self.focus(display, "Player 2")
        display.xdotool("key", "F5", "key", "--delay", 0, "space")
        until(lambda: jumps_together({1, 2, 3}), "all three jump")
        display.xdotool("key", "F5")
        watcher.rest(2)
        display.xdotool("key", "F6", "keydown", "space", "sleep", 0.1, "keyup", "space")
        watcher.rest(2)
        display.xdotool("key", "F6")
        self.focus(display, "Player 1")
        since = len(watcher.bodies(4))
        until(lambda: jumps_together({2}, since), "the second jumps by itself")
        display.xdotool("key", "alt+F4")
        self.assertEqual(game.wait(20), 0)
