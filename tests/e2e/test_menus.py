"""The menus, by real clicks and keys."""
import json
import socket
import subprocess

from e2e.case import BUTTON, FIRST_PARTY, FOCUSED, HOST, JOIN, NAME, PLAY, SETTINGS, Case, is_lit, on_screen
from lab.guest import SIGNAL
from lab.lab import BIN, says, until
from lab.screen import ORANGE

ANSWER, OK, HEADING = (640, 361), (640, 484), 250
HANGUL = "미나안녕하세"


def key_for(letter):
    return f"U{ord(letter):04X}"


def card_row(screenshot, y):
    """A line of pixels across the card that asks for an address or a password."""
    return [screenshot.colour_at(on_screen((x, y))) for x in range(370, 910, 2)]


class Menus(Case):
    def home(self, *flags, display=None, env=None):
        self.data = self.lab.folder()
        self.game = self.window("--data-dir", self.data, *flags, display=display, env=env)
        display = self.game.display
        self.sees(display, FOCUSED)
        self.window_id = self.focus(display)
        display.xdotool("windowmove", "--sync", self.window_id, 0, 0)
        self.click(display, (20, 700))
        self.focus_is_at(display, PLAY)
        return display

    def hangul_display(self):
        """Its top row of keys types HANGUL. Left to itself, xdotool would borrow a key for a moment, and a busy game
        would look up the letter too late."""
        display, keymap = self.display(), self.lab.folder() / "keymap"
        keys = " ".join(f"key <AD0{n}> {{ [ {key_for(letter)} ] }};" for n, letter in enumerate(HANGUL, 1))
        keymap.write_text(f"""xkb_keymap {{ xkb_keycodes {{ include "evdev" }}; xkb_types {{ include "complete" }};
            xkb_compat {{ include "complete" }}; xkb_symbols {{ include "pc+us" {keys} }}; }};""")
        display.xdotool("key", "shift")  # the layout goes to the keyboard that was used last
        display.run("xkbcomp", "-w", 0, keymap, display.name)
        return display

    def saves(self, name, value):
        """The game writes in the background, so the screen may be ahead of the file."""
        file = self.data / "settings.json"
        until(lambda: file.exists() and json.loads(file.read_text()).get(name) == value, f"{name} is saved as {value}")

    def type_into(self, display, place, text):
        self.focus_is_at(display, place)
        display.xdotool(*(["type", text] if text.isascii() else ["key", *map(key_for, text)]))

    def test_host_find_join_and_chat_in_hangul(self):
        host = self.home(display=self.hangul_display())
        self.click(host, NAME)
        self.type_into(host, NAME, "미나")
        self.click(host, HOST)
        says(self.game.log, "player 1 joined: 미나")
        self.saves("name", "미나")
        found = json.load(self.lab.spawn([BIN / "piggyback-tool", "find", "--json"], stdout=subprocess.PIPE).stdout)
        self.assertEqual([(party["name"], party["players"]) for party in found], [("미나's party", 1)])

        guest = self.home("--name", "Zoë", display=self.hangul_display())
        until(lambda: guest.screenshot().colour_at(on_screen(FIRST_PARTY)) == BUTTON, "the party is listed")
        self.click(guest, FIRST_PARTY)
        self.sees(guest, ORANGE)
        listener = self.watcher(found[0]["port"])
        clipboard = self.lab.folder() / "clipboard"
        clipboard.write_text(" 친구\n")
        self.lab.spawn(["xclip", "-quiet", "-selection", "clipboard", clipboard], {"DISPLAY": guest.name},
                       stderr=subprocess.DEVNULL)
        until(lambda: guest.run("xclip", "-o", "-selection", "clipboard"), "the clipboard is set")
        guest.xdotool("key", "Return")
        self.type_into(guest, (560, 470), "안녕하세")
        guest.xdotool("key", "BackSpace", "BackSpace", "ctrl+v", "Return")
        chat = until(lambda: [s for s in listener.bodies(SIGNAL) if s["Kind"] == "chat"], "the chat arrives")[0]
        self.assertEqual((chat["Nickname"], chat["Text"]), ("Zoë", "안녕 친구"))

        self.points_for(guest, host, ORANGE, (400, 180))
        until(lambda: {"x": 400, "y": 500}.items() <= listener.bodies(SIGNAL)[-1].items(), "the marker arrives")

    def test_a_typed_address_asks_for_the_password_and_is_remembered(self):
        _, port = self.lab.server("--port", 0, "--password", "oink")
        self.guest(port, Password="oink")  # so that the game's piglet is not the red one of the menus
        display = self.home()
        self.click(display, JOIN)
        self.type_into(display, ANSWER, f" localhost : {port} ")

        def asks_something_else():
            screenshot = display.screenshot()
            return is_lit(screenshot, ANSWER) and card_row(screenshot, HEADING) != address_heading
        address_heading = card_row(display.screenshot(), HEADING)
        display.xdotool("key", "Return")
        until(asks_something_else, "the password is asked for")
        self.type_into(display, ANSWER, "oink")
        display.xdotool("key", "Return")
        self.sees(display, ORANGE)
        self.saves("recentAddresses", [f"localhost:{port}"])

    def test_a_silent_wait_can_be_cancelled_and_otherwise_ends_in_words(self):
        silent = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        display = self.home()
        self.click(display, JOIN)
        self.type_into(display, ANSWER, f"127.0.0.1:{silent.getsockname()[1]}")
        display.xdotool("key", "Return")
        self.focus_is_at(display, (640, 472))
        display.xdotool("key", "Escape")
        self.focus_is_at(display, ANSWER)
        with silent.accept()[0] as attempt:
            attempt.settimeout(4)  # the game would give up by itself only after five
            while attempt.recv(1000):
                pass
        display.xdotool("key", "Return")
        self.focus_is_at(display, OK)

    def test_clicks_land_after_a_resize_and_settings_are_saved(self):
        display = self.home(display=self.display((1000, 800)), env={"LANG": "ko_KR.UTF-8"})
        display.xdotool("windowsize", "--sync", self.window_id, 960, 740)
        view = {"width": 960, "corner": (0, 100)}
        self.focus_is_at(display, PLAY, **view)
        self.click(display, SETTINGS, **view)
        self.focus_is_at(display, (780, 211), **view)
        changes = [((900, 211), "language", "en"), ((648, 268), "effectsVolume", 0), ((912, 325), "musicVolume", 100),
                   ((780, 439), "vsync", False), ((900, 496), "frameCap", 30), ((780, 553), "reducedMotion", True)]
        for place, name, value in changes:
            self.click(display, place, **view)
            self.saves(name, value)
        self.click(display, (397, 626), **view)
        self.focus_is_at(display, SETTINGS, **view)
        self.click(display, (363, 548), **view)
        self.assertEqual(self.game.process.wait(20), 0)
