import json
import socket
import struct
import subprocess
import threading
import time
import unittest

from lab.lab import BIN, Lab, until

SMALL = (640, 360)
# The middles of the menus' widgets, in the 1280 x 720 layout.
NAME, HOST, JOIN, SETTINGS, FIRST_PARTY = (270, 226), (270, 322), (270, 408), (177, 548), (865, 264)
FOCUSED = (255, 157, 140)


class Guest:
    """A client that shares no code with the game, to see what the server sees."""

    def __init__(self, port, **login):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.heard, self.sending = [], threading.Lock()
        self.send(1, {"Nickname": "Guest"} | login)
        for work in self._listen, self._ping:
            threading.Thread(target=work, daemon=True).start()
        until(lambda: self.bodies(2) or self.bodies(8), "the server answers")

    def send(self, kind, body):
        data = json.dumps(body).encode()
        with self.sending:
            self.socket.sendall(struct.pack("<ii", kind, len(data)) + data)

    def bodies(self, kind):
        return [body for heard, body in list(self.heard) if heard == kind]

    def players(self):
        return {state["Id"]: state for state in until(lambda: self.bodies(4), "a state comes")[-1]}

    def rest(self, player):
        """Waits until the player has stood still for ten states, and returns its x."""
        seen = len(self.bodies(4))

        def still():
            places = [(s["x"], s["y"]) for states in self.bodies(4)[seen:][-10:] for s in states if s["Id"] == player]
            return len(places) == 10 and len(set(places)) == 1 and places[0]
        return until(still, "the player stops")[0]

    def _listen(self):
        with self.socket.makefile("rb") as stream:
            try:
                while len(header := stream.read(8)) == 8:
                    kind, length = struct.unpack("<ii", header)
                    body = stream.read(length)
                    self.heard.append((kind, body if kind in (16, 24, 28) else json.loads(body)))
            except OSError:
                pass

    def _ping(self):
        try:
            for _ in range(300):
                time.sleep(1)
                self.send(6, 0)
        except OSError:
            pass


class Case(unittest.TestCase):
    def setUp(self):
        self.lab = self.enterContext(Lab())

    def run_program(self, name, *flags):
        process = self.lab.spawn([BIN / name, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, errors="replace")
        out, err = process.communicate(timeout=60)
        return process.returncode, out, err

    def guest(self, port, **login):
        guest = Guest(port, **login)
        self.addCleanup(guest.socket.close)
        return guest

    def party_ports(self):
        return [party["port"] for party in json.loads(self.run_program("piggyback-tool", "find", "--json")[1])]

    def watcher(self, port):
        return self.guest(port, Spectate=True)

    def free_port(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            return probe.getsockname()[1]

    def focus(self, display, name="^Piggyback"):
        window = display.xdotool("search", "--sync", "--onlyvisible", "--name", name).split()[0]
        display.xdotool("windowfocus", "--sync", window)
        return window

    def sees(self, display, colour):
        return until(lambda: display.x_of(colour), f"{colour} is drawn")

    def click(self, display, place, width=SMALL[0], corner=(0, 0)):
        x, y = (origin + along * width // 1280 for origin, along in zip(corner, place))
        display.xdotool("mousemove", x, y, "click", 1)

    def focus_is_at(self, display, place, width=SMALL[0], corner=(0, 0)):
        """Waits until the widget there is lit."""
        x, y = (origin + along * width // 1280 for origin, along in zip(corner, place))
        until(lambda: any(abs(px - x) < width // 12 and abs(py - y) < width // 36
                          for px, py in display.places_of(FOCUSED)), f"the focus is at {place}")
