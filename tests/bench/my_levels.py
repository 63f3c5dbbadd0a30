"""Opening My levels with 500 in it: copies of the campaign's."""
import statistics
import time
from collections.abc import Callable
from itertools import cycle

from bench.contenders import FULL, Contender, Piggyback
from bench.measure import Figures
from lab.lab import BIN, Lab
from lab.screen import Display, Screenshot

COUNT = 500
HOME_BUTTON = (865, 652)
# Of the last of the eight tiles: its edge, and a corner of its picture.
TILE, PICTURE = (965, 480), (980, 372)
TILE_COLOUR, NO_PICTURE = (255, 216, 168), (232, 221, 200)


def moment_of(display: Display, is_shown: Callable[[Screenshot], bool]) -> float:
    limit = time.monotonic() + 20
    while not is_shown(display.screenshot()):
        if time.monotonic() > limit:
            raise RuntimeError("My levels does not open")
        time.sleep(0.004)
    return time.monotonic()


def opening(count: int) -> tuple[float, float]:
    """The milliseconds from the click until the tiles are there, and until the last has its picture."""
    with Lab() as lab:
        folder = lab.folder() / "levels"
        folder.mkdir()
        for number, level in zip(range(count), cycle(sorted(BIN.parent.glob("share/piggyback/levels/*-*.tmx")))):
            (folder / f"{number}.tmx").write_bytes(level.read_bytes())
        display = lab.display(FULL, opengl=False)
        lab.game(display, "--data-dir", folder.parent, "--size", f"{FULL[0]}x{FULL[1]}")
        display.xdotool("sleep", 3, "mousemove", *HOME_BUTTON, "key", "Return", "sleep", 2)
        display.xdotool("mousedown", 1, "sleep", 0.2)
        began = time.monotonic()
        display.xdotool("mouseup", 1)
        listed = moment_of(display, lambda screen: screen.colour_at(TILE) == TILE_COLOUR)
        drawn = moment_of(display, lambda screen: screen.colour_at(PICTURE) != NO_PICTURE)
        return 1000 * (listed - began), 1000 * (drawn - began)


def my_levels(game: Contender) -> Figures:
    if not isinstance(game, Piggyback):
        return {}
    figures: Figures = {}
    for count in (8, COUNT):
        listed, drawn = zip(*(opening(count) for _ in range(3)))
        figures |= {f"My levels with {count}, click to list, ms": statistics.median(listed),
                    f"My levels with {count}, click to last picture, ms": statistics.median(drawn)}
    return figures
