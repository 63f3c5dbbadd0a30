"""A builder in the workshop that shares no code with the game: docs/protocol.md is all that it knows."""
import json
import socket
import struct
import threading
import time
from contextlib import suppress

from lab.guest import LOGIN_REQ, LOGIN_RES
from lab.lab import until

EDIT, DRAFT, CURSOR = 38, 40, 42
GROUND = 0x0FFFFFFF
# A value, and how many bits it takes.
Field = tuple[int, int]


def natural(value: int) -> list[Field]:
    groups = (value.bit_length() + 2) // 3
    return [(groups, 4), (value, 3 * groups)]


def integers(*values: int) -> list[Field]:
    return [field for value in values for field in natural(2 * value if value >= 0 else -2 * value - 1)]


def text(words: str) -> list[Field]:
    return natural(len(words.encode())) + [(byte, 8) for byte in words.encode()]


def paint(x: int, y: int, length: int = 1, tile: int = GROUND) -> list[Field]:
    return [(0, 4), *integers(x, y, length), *natural(tile)]


def add(number: int, kind: str, place: tuple[int, int, int, int], **properties: object) -> list[Field]:
    pairs = [field for name, value in properties.items() for field in text(name) + text(str(value))]
    return [(1, 4), *integers(number), *text(kind), *integers(*place), *text(""), *natural(len(properties)), *pairs]


def move(number: int, place: tuple[int, int, int, int]) -> list[Field]:
    return [(3, 4), *integers(number, *place)]


def resize(width: int, height: int) -> list[Field]:
    return [(5, 4), *integers(width, height)]


def packed(fields: list[Field]) -> bytes:
    number = width = 0
    for value, bits in fields:
        number |= value << width
        width += bits
    return number.to_bytes((width + 7) // 8, "little")


class Painter:
    """It must send something every second, or the server takes it to have gone."""

    def __init__(self, port: int, name: str) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._id = self._serial = 0
        self._draft: int | None = None
        self._send(LOGIN_REQ, json.dumps({"Nickname": name, "Native": 1, "Rules": 2}).encode())
        threading.Thread(target=self._listen, daemon=True).start()
        until(lambda: self._draft is not None, "the draft comes")

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def edit(self, *changes: list[Field]) -> None:
        self._serial += 1
        head = natural(self._draft or 0) + natural(self._serial) + natural(len(changes))
        self._send(EDIT, packed(head + [field for change in changes for field in change]))

    def point(self, x: int, y: int) -> None:
        self._send(CURSOR, packed([*integers(self._id, x, y, 0), (0, 1)]))

    def _send(self, kind: int, body: bytes) -> None:
        self._socket.sendall(struct.pack("<ii", kind, len(body)) + body)

    def _listen(self) -> None:
        with self._socket.makefile("rb") as stream, suppress(OSError):
            while self._draft is None and len(header := stream.read(8)) == 8:
                kind, length = struct.unpack("<ii", header)
                body = stream.read(length)
                if kind == LOGIN_RES:
                    self._id = json.loads(body)["Id"]
                elif kind == DRAFT:
                    bits = int.from_bytes(body[:8], "little")
                    self._draft = bits >> 4 & (1 << 3 * (bits & 15)) - 1
            # The rest is only read, so that the server does not find this guest too slow.
            while self._socket.recv(1 << 16):
                time.sleep(0.1)
