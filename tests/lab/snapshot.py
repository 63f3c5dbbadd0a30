"""Reads the start of a native snapshot, as docs/protocol.md describes it, with none of the game's code."""
from dataclasses import dataclass

LEFT, RIGHT, JUMP, UP = 1, 2, 4, 8


@dataclass(frozen=True)
class Player:
    x: float
    y: float
    is_standing: bool
    keys: int


@dataclass(frozen=True)
class World:
    level: int  # its serial; 0 is the playground
    step: int
    players: dict[int, Player]
    bubbles: dict[int, Player]  # those whose link is down
    cleared: bool


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._value, self._at = int.from_bytes(data, "little"), 0

    def fixed(self, width: int) -> int:
        self._at += width
        return self._value >> (self._at - width) & ((1 << width) - 1)

    def optional(self, width: int, default: int = 0) -> int:
        return self.fixed(width) if self.fixed(1) else default

    def skip_optional(self, *widths: int) -> None:
        """A width of 0 is a plain flag."""
        for width in widths:
            self.optional(width)

    def natural(self) -> int:
        return self.fixed(3 * self.fixed(4))

    def length(self) -> float:
        unit, folded = 1 if self.fixed(1) else 240, self.natural()
        return (-(folded + 1) // 2 if folded % 2 else folded // 2) / unit

    def skip_to_byte(self) -> None:
        self._at += -self._at % 8


def _read_player(bits: _Bits) -> Player:
    x, y, _ = bits.length(), bits.length(), bits.length()
    supported = bits.fixed(1)
    bits.skip_optional(10, 0)  # carrier, facing
    keys = bits.fixed(5)
    bits.fixed(2)  # leap
    bits.skip_optional(4, 4)  # coyote time, jump buffer
    return Player(x, y, bool(supported), keys)


def _read_players(bits: _Bits, count: int, trailing_widths: tuple[int, ...]) -> dict[int, Player]:
    players, number = {}, 0
    for _ in range(count):
        number = bits.optional(7, number + 1)
        players[number] = _read_player(bits)
        bits.skip_optional(*trailing_widths)
    return players


def read_world(packet: bytes) -> World | None:
    """None if the packet is not a snapshot."""
    bits = _Bits(packet)
    if bits.fixed(4) != 3:
        return None
    bits.fixed(32 + 8)  # token, count of datagrams
    bits.natural()  # the last input applied
    bits.skip_to_byte()
    level, _, step = bits.natural(), bits.optional(8), bits.natural()
    players = _read_players(bits, bits.fixed(7), (5,))
    bubbles = _read_players(bits, bits.optional(7), (2, 7, 0, 7, 10))
    bits.natural()  # clock
    _, cleared = bits.fixed(1), bits.fixed(1)
    return World(level, step, players, bubbles, level != 0 and bool(cleared))
