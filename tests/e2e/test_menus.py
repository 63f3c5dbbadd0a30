"""The menus, by real clicks and keys."""
import json
import socket
import subprocess

from e2e.case import FIRST_PARTY, FOCUSED, HOST, JOIN, NAME, SETTINGS, SMALL, Case
from lab.lab import BIN, ORANGE, RED, until

CARD, OK = (255, 243, 212), (640, 484)


class Menus(Case):
    def home(self, *flags, size=SMALL, env=None):
        display, self.data = self.lab.display(size), self.lab.folder()
        self.game = self.lab.game(display, "--data-dir", self.data, "--size", "640x360", *flags, env=env)
        self.sees(display, FOCUSED)
        self.window = self.focus(display)
        display.xdotool("windowmove", self.window, 0, 0)
        self.click(display, (20, 700))
        self.focus_is_at(display, HOST)
        return display

    def saved(self):
        file = self.data / "settings.json"
        return json.loads(file.read_text()) if file.exists() else {}

    def type_into(self, display, place, text):
        self.focus_is_at(display, place)
        # For a letter that the layout lacks, xdotool borrows a key and soon gives it back: the game must look in time.
        display.xdotool("type", "--delay", 10 if text.isascii() else 600, text)

    def in_party(self, display, colour):
        until(lambda: len(display.places_of(CARD)) < 2000 and display.x_of(colour), "the party is drawn")

    def test_host_find_join_and_chat_in_hangul(self):
        host = self.home()
        self.click(host, NAME)
        self.type_into(host, NAME, "미나")
        self.click(host, HOST)
        self.in_party(host, RED)
        self.assertEqual(self.saved()["name"], "미나")
        found = json.load(self.lab.spawn([BIN / "piggyback-tool", "find", "--json"], stdout=subprocess.PIPE).stdout)
        self.assertEqual([(party["name"], party["players"]) for party in found], [("미나's party", 1)])

        guest = self.home("--name", "Zoë")
        until(lambda: self.click(guest, FIRST_PARTY) or host.x_of(ORANGE), "the guest joins")
        self.in_party(guest, ORANGE)
        listener = self.guest(found[0]["port"], Native=1, Spectate=True)
        clipboard = self.lab.folder() / "clipboard"
        clipboard.write_text(" 친구\n")
        self.lab.spawn(["xclip", "-quiet", "-selection", "clipboard", clipboard], {"DISPLAY": guest.name},
                       stderr=subprocess.DEVNULL)
        until(lambda: guest.run("xclip", "-o", "-selection", "clipboard"), "the clipboard is set")
        guest.xdotool("key", "Return")
        self.type_into(guest, (560, 470), "안녕하세")
        guest.xdotool("key", "BackSpace", "BackSpace", "ctrl+v", "Return")
        chat = until(lambda: [s for s in listener.bodies(20) if s["Kind"] == "chat"], "the chat arrives")[0]
        self.assertEqual((chat["Nickname"], chat["Text"]), ("Zoë", "안녕 친구"))

        self.click(guest, (400, 180))
        until(lambda: {"x": 400, "y": 500}.items() <= listener.bodies(20)[-1].items(), "the marker arrives")
        until(lambda: any(abs(x - 200) < 12 and 60 < y < 90 for x, y in host.places_of(ORANGE)), "the host sees it")

    def test_a_typed_address_asks_for_the_password_and_is_remembered(self):
        _, port = self.lab.server("--port", 0, "--password", "oink")
        display = self.home()
        self.click(display, JOIN)
        self.type_into(display, (640, 361), f" localhost : {port} ")
        display.xdotool("key", "Return", "sleep", 0.5)
        self.type_into(display, (640, 361), "oink")
        display.xdotool("key", "Return")
        self.in_party(display, RED)
        self.assertEqual(self.saved()["recentAddresses"], [f"localhost:{port}"])

    def test_a_silent_wait_can_be_cancelled_and_otherwise_ends_in_words(self):
        silent = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        display = self.home()
        self.click(display, JOIN)
        self.type_into(display, (640, 361), f"127.0.0.1:{silent.getsockname()[1]}")
        display.xdotool("key", "Return")
        self.focus_is_at(display, (640, 472))
        display.xdotool("key", "Escape")
        self.focus_is_at(display, (640, 361))
        with silent.accept()[0] as attempt:
            attempt.settimeout(4)  # the game would give up by itself only after five
            while attempt.recv(1000):
                pass
        display.xdotool("key", "Return")
        self.focus_is_at(display, OK)

    def test_clicks_land_after_a_resize_and_settings_are_saved(self):
        display = self.home(size=(1000, 800), env={"LANG": "ko_KR.UTF-8"})
        display.xdotool("windowsize", "--sync", self.window, 960, 740)
        view = {"width": 960, "corner": (0, 100)}
        self.focus_is_at(display, HOST, **view)
        self.click(display, SETTINGS, **view)
        self.focus_is_at(display, (780, 211), **view)
        changes = [((900, 211), "language", "en"), ((648, 268), "effectsVolume", 0), ((912, 325), "musicVolume", 100),
                   ((780, 439), "vsync", False), ((900, 496), "frameCap", 30), ((780, 553), "reducedMotion", True)]
        for place, name, value in changes:
            self.click(display, place, **view)
            until(lambda: self.saved().get(name) == value, f"{name} is saved")
        self.click(display, (470, 626), **view)
        self.focus_is_at(display, SETTINGS, **view)
        self.click(display, (363, 548), **view)
        self.assertEqual(self.game.wait(20), 0)
