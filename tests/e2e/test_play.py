"""Playing, in real windows with real key events."""
import subprocess

from e2e.case import Case
from lab.guest import INPUT, ROSTER
from lab.lab import BIN, freeze, says, thaw, until
from lab.screen import ORANGE, RED, SOIL, YELLOW
from lab.snapshot import JUMP, LEFT, RIGHT


def keys_held(world):
    return {number: player.keys for number, player in world.players.items()}


def is_at_rest(world):
    return all(player.is_standing and not player.keys for player in world.players.values())


class Play(Case):
    def setUp(self):
        super().setUp()
        self.log = self.lab.folder() / "log"

    def server(self):
        return self.lab.server("--port", 0, log=self.log)[1]

    def join(self, port, number, *flags, display=None):
        game = self.window("--connect", f"127.0.0.1:{port}", *flags, display=display)
        says(self.log, f"player {number} joined")
        self.sees(game.display, (RED, ORANGE)[number - 1])
        self.focus(game.display)
        return game

    def jumps(self, guest, number, watcher):
        since = len(watcher.worlds())
        guest.send(INPUT, {"Jump": True})
        until(lambda: any(world.players[number].y > 0 for world in watcher.worlds()[since:]), "the guest plays on")

    def test_a_key_in_one_window_moves_the_pixels_in_the_other(self):
        port = self.server()
        first = self.join(port, 1, "--name", "미나").display
        second = self.join(port, 2, "--name", "Zoë", "--lag", 60, "--jitter", 10, "--loss", 5).display
        start = self.sees(second, RED)
        key, sign = ("Left", -1) if start < self.sees(second, ORANGE) else ("d", 1)
        first.xdotool("keydown", key)
        until(lambda: sign * (self.sees(second, RED) - start) > 50, "red runs in the other window")

    def test_losing_the_focus_releases_the_keys(self):
        port = self.server()
        display = self.join(port, 1, display=self.display((800, 600), manager=True)).display
        game, watcher = self.focus(display), self.watcher(port)
        self.window("--size", "320x180", "--connect", f"127.0.0.1:{port}", "--spectate", display=display)
        other = until(lambda: set(display.xdotool("getactivewindow").split()) - {game}, "a second window opens").pop()
        display.xdotool("windowactivate", "--sync", game, "keydown", "Right")
        watcher.sees(lambda world: keys_held(world) == {1: RIGHT}, "the player runs")
        display.xdotool("windowactivate", "--sync", other)
        watcher.sees(lambda world: keys_held(world) == {1: 0}, "the key is released")

    def test_keys_are_bound_by_place_on_an_azerty_keyboard(self):
        port, display = self.server(), self.display()
        display.xdotool("key", "shift")  # the layout goes to the keyboard that was used last
        display.run("setxkbmap", "fr")
        self.join(port, 1, display=display)
        watcher = self.watcher(port)
        display.xdotool("keydown", "q")
        watcher.sees(lambda world: keys_held(world) == {1: LEFT}, "the key left of S runs left")

    def test_two_share_a_keyboard(self):
        port = self.server()
        display, watcher = self.join(port, 1, "--name", "Mina").display, self.watcher(port)
        display.xdotool("key", "a", "key", "slash")
        says(self.log, "player 2 joined: Mina 2")
        self.sees(display, ORANGE)
        display.xdotool("keydown", "Right")
        watcher.sees(lambda world: keys_held(world) == {1: 0, 2: RIGHT}, "the arrows steer only the second player")
        display.xdotool("keydown", "a")
        watcher.sees(lambda world: keys_held(world) == {1: LEFT, 2: RIGHT}, "the letters steer only the first")

    def test_a_host_whose_window_is_stuck_for_15_seconds_drops_nobody(self):
        port = self.free_port()
        host = self.window("--host", "--port", port)
        says(host.log, "player 1 joined")
        self.sees(host.display, RED)
        guest, watcher = self.guest(port), self.watcher(port)
        freeze(host.display.process)
        start = watcher.world().step
        watcher.sees(lambda world: world.step > start + 1500, "the server plays on for 15 s", 40)
        self.jumps(guest, 2, watcher)
        self.assertEqual({tuple(world.players) for world in watcher.worlds()}, {(1, 2)})
        self.assertFalse([each for roster in watcher.bodies(ROSTER) for each in roster["Members"] if each.get("Away")])
        self.guest(port)
        thaw(host.display.process)
        self.sees(host.display, YELLOW)

    def test_a_stopped_client_holds_nobody_up(self):
        port = self.server()
        game, watcher = self.join(port, 1), self.watcher(port)
        freeze(game.process)
        guest = self.guest(port)
        watcher.sees(lambda world: 2 in world.players, "a guest joins")
        self.jumps(guest, 2, watcher)
        thaw(game.process)
        self.sees(game.display, ORANGE)

    def test_it_starts_from_the_root_through_a_link_with_no_sound_and_fills_any_window(self):
        link, display = self.lab.folder() / "game", self.lab.display((1000, 300))
        link.symlink_to(BIN / "piggyback")
        game = self.lab.spawn([link, "--host", "--port", 0, "--size", "1000x300"],
                              {"DISPLAY": display.name, "SDL_AUDIODRIVER": "none"}, cwd="/", stderr=subprocess.DEVNULL)
        self.sees(display, RED)

        def bottom_row():
            screenshot = display.screenshot()
            return {screenshot.colour_at((x, 299)) for x in range(1000)}
        until(lambda: bottom_row() == {SOIL}, "the ground spans the window")
        game.terminate()
        self.assertEqual(game.wait(20), 0)

    def test_a_playtest_tiles_mirrors_loops_and_closes_together(self):
        port, display = self.free_port(), self.display((1280, 720), manager=True)
        game = self.window("--playtest", 3, "--port", port, display=display)
        until(lambda: {(x // 640, y // 360) for x, y in display.places_of(YELLOW)} == {(0, 0), (1, 0), (0, 1)},
              "each of three tiles shows the third player")
        watcher = self.watcher(port)
        self.assertEqual(watcher.names(), {1: "Player 1", 2: "Player 2", 3: "Player 3"})

        def jumpers(since):
            return {number for world in watcher.worlds()[since:] for number, player in world.players.items()
                    if player.y > 0}
        self.focus(display, "Player 2")
        display.xdotool("key", "F5", "key", "--delay", 0, "space")
        until(lambda: jumpers(0) == {1, 2, 3}, "the shortest tap makes all three jump")
        watcher.sees(is_at_rest, "all three land")

        since = len(watcher.worlds())
        display.xdotool("key", "F5", "key", "F6", "keydown", "space")
        watcher.sees(lambda world: keys_held(world) == {1: 0, 2: JUMP, 3: 0}, "the second jumps alone")
        display.xdotool("keyup", "space")
        watcher.sees(is_at_rest, "the second lands")
        display.xdotool("key", "F6")
        self.focus(display, "Player 1")
        watcher.sees(is_at_rest, "the loop comes to its end")
        watcher.sees(lambda world: world.players[2].keys == JUMP, "the second jumps by itself")
        self.assertEqual(jumpers(since), {2})
        display.xdotool("key", "alt+F4")
        self.assertEqual(game.process.wait(20), 0)
