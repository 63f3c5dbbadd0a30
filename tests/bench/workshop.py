"""Eight paint a level of 200 x 50 tiles with 300 props. One or two are real windows, and the rest scripts."""
import math
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bench.contenders import FULL, PORT, SMALL, Client, Contender, Piggyback
from bench.measure import Figures, frames_in, key_to_pixel, rates, traffic
from lab import painter
from lab.lab import Lab, Process, cpu_seconds

WIDTH, HEIGHT, PROPS = 200, 50, 300
KINDS = [("switch", 100, 30), ("gate", 50, 300), ("lift", 300, 40), ("crate", 100, 100), ("spring", 100, 40),
         ("coin", 100, 100), ("spikes", 100, 50), ("ladder", 100, 300), ("ledge", 300, 30), ("fan", 200, 300)]
LONGEST_RUN = 300  # seconds


def lay_out(first: painter.Painter) -> None:
    """Six floors of fifty props, with each switch and coin wired to the gate of its group."""
    floors = range(2, HEIGHT, 8)
    first.edit(painter.resize(WIDTH, HEIGHT), painter.paint(0, 0, WIDTH), painter.paint(0, 1, WIDTH),
               *(painter.paint(0, y, WIDTH) for y in floors))
    for index in range(PROPS - 2):
        kind, width, height = KINDS[index % len(KINDS)]
        wires = {"target": 101 + index - index % len(KINDS)} if kind in ("switch", "coin") else {}
        place = (index % 50 * 390 + 100, (floors[index // 50] + 1) * 100, width, height)
        first.edit(painter.add(100 + index, kind, place, **wires, **({"travel_y": -3} if kind == "lift" else {})))


def scribble(painters: list[painter.Painter], stop: threading.Event) -> None:
    """Each moves sixty times a second, in the first screen's upper half, and paints or erases about twenty tiles."""
    last: dict[int, tuple[int, int]] = {}
    began = time.monotonic()
    for frame in range(60 * LONGEST_RUN):
        if stop.wait(max(0.0, began + frame / 60 - time.monotonic())):
            return
        for seat, each in enumerate(painters):
            turn = frame / 60 * 1.5 + seat
            x, y = round(2200 + 1500 * math.sin(turn)), round(1250 + 250 * math.sin(2.3 * turn))
            each.point(x, y)
            if last.get(seat) != (tile := (x // 100, y // 100)):
                each.edit(painter.paint(*tile, tile=painter.GROUND if math.cos(turn) > 0 else 0))
                last[seat] = tile


@contextmanager
def party(lab: Lab, scripts: int) -> Iterator[tuple[Piggyback, Process]]:
    game = Piggyback(mode="workshop")
    server = game.server(lab)
    painters = [painter.Painter(PORT, f"Painter {seat}") for seat in range(scripts)]
    lay_out(painters[0])
    stop = threading.Event()
    thread = threading.Thread(target=scribble, args=(painters, stop))
    thread.start()
    try:
        yield game, server
    finally:
        stop.set()
        thread.join()
        for each in painters:
            each.close()


def frames(lab: Lab, own: Client, view: str) -> Figures:
    """While the window's own mouse paints too."""
    places = [(round(640 + 400 * math.sin(step / 40)), round(420 + 60 * math.sin(step / 17))) for step in range(900)]
    stroke = [word for place in places for word in ("mousemove", *place, "sleep", 0.016)]
    hand = lab.spawn(["xdotool", "key", 2, "mousemove", 640, 420, "mousedown", 1, *stroke, "mouseup", 1],
                     {"DISPLAY": own.display.name})
    time.sleep(2)
    figures = rates(lambda: {f"Workshop, {view}, 1280x720, CPU, %": 100 * cpu_seconds(own.process)}, 1)
    fps = frames_in(own, "0,330,1280,160")
    hand.wait(60)
    return figures | {f"Workshop, {view}, 1280x720, fps": fps}


def workshop(contender: Contender) -> Figures:
    if not isinstance(contender, Piggyback):
        return {}
    with Lab() as lab, party(lab, 7) as (game, server):
        own = game.join(lab, FULL)
        time.sleep(2)
        figures = rates(lambda: {"Workshop, server CPU, %": 100 * cpu_seconds(server)} | traffic(8, "workshop"), 1)
        figures |= frames(lab, own, "usual zoom")
        own.display.xdotool("key", "--repeat", 10, "--delay", 50, "minus")
        figures |= frames(lab, own, "whole level")
    with Lab() as lab, party(lab, 6) as (game, _):
        own, friend = game.join(lab, SMALL), game.join(lab, SMALL)
        time.sleep(2)
        # A hole in the floor, which the friend takes back and makes again.
        friend.display.xdotool(*"key 3 mousemove 200 262 mousedown 1 mousemove 300 275 mouseup 1".split())
        friend.display.xdotool(*"mousemove 600 60 keydown ctrl".split())
        game.feet = "240,258,30,8"
        time.sleep(1)
        if key_to_pixel(game, own, own, "none", 3):
            raise RuntimeError("the picture changes with no key pressed")
        figures["Workshop, friend's edit to pixel, ms"] = statistics.median(key_to_pixel(game, friend, own, "z,y", 60))
        own.display.xdotool("mousemove", 320, 200)
        game.feet = "516,330,36,14"  # the label of Try, which changes in the frame in which the piglet is drawn
        waits = key_to_pixel(game, own, own, "t", 40)
        return figures | {"Workshop, key to piglet, ms": statistics.median(waits[::2]),
                          "Workshop, key back to building, ms": statistics.median(waits[1::2]),
                          "Workshop, either, at worst, ms": max(waits)}
