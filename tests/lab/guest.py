"""Clients that share no code with the game, to see what the server sees."""
import json
import socket
import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lab.lab import until
from lab.snapshot import World, read_world

LOGIN_REQ, LOGIN_RES, INPUT, STATE_SHORT, PING, BYE = 1, 2, 3, 4, 6, 8
PACKET, ROSTER, SIGNAL, LEVEL, STATUS, RECORDING = 16, 17, 20, 24, 25, 28


class Guest:
    """Logs in, keeps the connection alive, and remembers all that it hears."""

    def __init__(self, port: int, **login: object) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._heard: dict[int, list[Any]] = {}
        self._sending, self._closed = threading.Lock(), threading.Event()
        self.send(LOGIN_REQ, {"Nickname": "Guest"} | login)
        for work in self._listen, self._ping:
            threading.Thread(target=work, daemon=True).start()
        until(lambda: self.bodies(LOGIN_RES) or self.bodies(BYE), "the server answers")

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def send(self, kind: int, body: object) -> None:
        data = json.dumps(body).encode()
        with self._sending:
            self._socket.sendall(struct.pack("<ii", kind, len(data)) + data)

    def bodies(self, kind: int) -> list[Any]:
        return list(self._heard.get(kind, []))

    def players(self) -> dict[int, Any]:
        """The newest plain state of each."""
        return {state["Id"]: state for state in until(lambda: self.bodies(STATE_SHORT), "a state comes")[-1]}

    def _listen(self) -> None:
        with self._socket.makefile("rb") as stream, suppress(OSError):
            while len(header := stream.read(8)) == 8:
                kind, length = struct.unpack("<ii", header)
                if len(body := stream.read(length)) < length:
                    return
                is_binary = kind in (LEVEL, RECORDING)
                parsed = read_world(body) if kind == PACKET else body if is_binary else json.loads(body)
                self._heard.setdefault(kind, []).append(parsed)

    def _ping(self) -> None:
        with suppress(OSError):
            for _ in range(2000):
                if self._closed.wait(0.3):
                    return
                self.send(PING, 0)


class Watcher(Guest):
    """A native spectator. Its snapshots also say which keys the server holds for each player."""

    def __init__(self, port: int, **login: object) -> None:
        super().__init__(port, Nickname="Watcher", Spectate=True, Native=1, **login)
        until(self.worlds, "a snapshot comes")

    def worlds(self) -> list[World]:
        return [world for world in self.bodies(PACKET) if world]

    def world(self) -> World:
        return self.worlds()[-1]

    def sees(self, state: Callable[[World], object], what: str, seconds: float = 20) -> World:
        """Waits for the present world or a later one to be so. No snapshot is missed, however briefly it holds."""
        since = len(self.worlds()) - 1
        return until(lambda: next((each for each in self.worlds()[since:] if state(each)), None), what, seconds)

    def names(self) -> dict[int, str]:
        roster = until(lambda: self.bodies(ROSTER), "the roster comes")[-1]
        return {member["Id"]: member["Nickname"] for member in roster["Members"]}
