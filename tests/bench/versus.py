"""Sixteen in the versus game with the most to draw and to send: one real window, and fifteen clients of bots."""
import statistics
import time

from bench.contenders import FULL, SMALL, Contender, Piggyback, mash_keys
from bench.measure import Figures, frames_in, key_to_pixel, rates, traffic
from lab.lab import Lab, cpu_seconds
from lab.screen import RED

BUSIEST = "arenas/paint-2"


def response(lag: int) -> float:
    """In the warm-up, which lasts a minute if nobody is ready, and draws the card's moving picture besides."""
    with Lab() as lab:
        game = Piggyback("--lag", lag, level=BUSIEST)
        game.server(lab)
        own = game.join(lab, SMALL)
        game.crowd(lab, 15, moving=False, seconds=70)
        time.sleep(4)
        game.feet = f"0,{max(y for _, y in own.display.places_of(RED)) - 1},640,2"
        if key_to_pixel(game, own, own, "none", 3):
            raise RuntimeError("the picture changes with no key pressed")
        return statistics.median(key_to_pixel(game, own, own, "a,d", 60))


def versus(game: Contender) -> Figures:
    if not isinstance(game, Piggyback):
        return {}
    figures = {f"Sixteen in versus, own key to pixel at {lag} ms lag, ms": response(lag) for lag in (0, 100)}
    with Lab() as lab:
        game = Piggyback(level=BUSIEST)
        server = game.server(lab)
        own = game.join(lab, FULL)
        game.crowd(lab, 15, moving=True, seconds=60, skill=3)
        own.display.xdotool(*"sleep 3 keydown w sleep 0.2 keyup w sleep 5".split())
        mash_keys(lab, own.display, 0)
        figures |= rates(lambda: {"Sixteen in versus, 1280x720, CPU, %": 100 * cpu_seconds(own.process),
                                  "Sixteen in versus, server CPU, %": 100 * cpu_seconds(server)} |
                         traffic(16, "sixteen in versus"), 2)
        return figures | {"Sixteen in versus, 1280x720, fps": frames_in(own, "0,500,1280,160")}
