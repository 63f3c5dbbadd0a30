"""What every test of the real programs starts from.

Wait for states, never for time. A colour on the screen may be left from an earlier step, and the title screen has
piglets too: so ask the server, through a watcher or its log, or wait for something that was not drawn before.
"""
import json
import socket
import subprocess
import unittest
from dataclasses import dataclass
from pathlib import Path

from lab.guest import Guest, Watcher
from lab.lab import BIN, Lab, Process, until
from lab.screen import Display

SMALL = (640, 360)
# The middles of the menus' widgets, in the 1280 x 720 layout.
NAME, PLAY, HOST, JOIN = (270, 226), (270, 322), (177, 408), (363, 408)
SETTINGS, FIRST_PARTY = (177, 548), (865, 264)
FOCUSED, CARD, BUTTON = (255, 157, 140), (255, 243, 212), (255, 216, 168)


@dataclass
class Window:
    process: Process
    log: Path
    display: Display


def on_screen(place, width=SMALL[0], corner=(0, 0)):
    """From the 1280 x 720 layout to the pixels of a view that is `width` wide."""
    return tuple(origin + along * width // 1280 for origin, along in zip(corner, place))


def is_lit(screenshot, place, width=SMALL[0], corner=(0, 0)):
    """Whether the widget there has the focus."""
    return screenshot.has_near(FOCUSED, on_screen(place, width, corner), (width // 12, width // 36))


class Case(unittest.TestCase):
    def setUp(self):
        self.lab = self.enterContext(Lab())

    def run_program(self, name, *flags):
        process = self.lab.spawn([BIN / name, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, errors="replace")
        out, err = process.communicate(timeout=60)
        return process.returncode, out, err

    def display(self, size=SMALL, **options):
        return self.lab.display(size, opengl=False, **options)

    def window(self, *flags, display=None, program=(BIN / "piggyback",), env=None):
        """Starts a game, by default on a display of its own, since only one window of a display can hold keys."""
        display = display or self.display()
        # SDL drops a click that it reads within 10 ms of gaining the focus, which on a busy machine can be any.
        env = {"DISPLAY": display.name, "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1"} | (env or {})
        size = [] if "--size" in flags or "--playtest" in flags else ["--size", "640x360"]
        return Window(*self.lab.logged([*program, "--fps", 30, *size, *flags], env), display)

    def guest(self, port, **login):
        guest = Guest(port, **login)
        self.addCleanup(guest.close)
        return guest

    def party_ports(self):
        return [party["port"] for party in json.loads(self.run_program("piggyback-tool", "find", "--json")[1])]

    def watcher(self, port, **login):
        watcher = Watcher(port, **login)
        self.addCleanup(watcher.close)
        return watcher

    def free_port(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            return probe.getsockname()[1]

    def focus(self, display, name="^Piggyback"):
        window = display.xdotool("search", "--sync", "--onlyvisible", "--name", name).split()[0]
        display.xdotool("windowfocus", "--sync", window)
        return window

    def sees(self, display, colour):
        return until(lambda: display.x_of(colour), f"{colour} is drawn")

    def click(self, display, place, **view):
        display.xdotool("mousemove", *on_screen(place, **view), "click", "--delay", 0, 1)

    def focus_is_at(self, display, place, **view):
        until(lambda: is_lit(display.screenshot(), place, **view), f"the focus is at {place}")

    def points_for(self, sender, receiver, colour, place):
        """Drops a marker in one window, and waits until the server has brought it to the other."""
        def is_marked():
            return receiver.screenshot().has_near(colour, on_screen((place[0], place[1] - 30)), (12, 15))
        self.assertFalse(is_marked())
        self.click(sender, place)
        until(is_marked, f"a marker at {place} reaches the other window")
