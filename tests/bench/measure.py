"""The measurements. Each takes a contender and returns figures by row."""
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench.contenders import FULL, PORT, PROBE, SMALL, Client, Contender, Piggyback, mash_keys
from bench.monitor import Monitor
from bench.recovery import recovery
from lab.lab import Lab, Process, cpu_seconds, until
from lab.screen import ORANGE, RED

Figures = dict[str, float]
WINDOWS, STARTS = 5, 3
BUSIEST_LEVEL = "6-4"
DARKEST_LEVEL = "13-1"  # darkness costs the most to draw
PHONES_PORT = 5008
# Refresh rates and queues. The rate changes each time, which is how a game can tell that the monitor has.
MONITORS = [(60, 3), (144, 3), (60, 1), (144, 1)]
FIREWALL = f"""add table inet bench
add counter inet bench down
add counter inet bench up
add chain inet bench out {{ type filter hook output priority 0; }}
add rule inet bench out ip daddr 127.0.0.1 meta l4proto {{ tcp, udp }} th sport {PORT} counter name down accept
add rule inet bench out ip daddr 127.0.0.1 meta l4proto {{ tcp, udp }} th dport {PORT} counter name up accept
add rule inet bench out ip daddr 127.0.0.1 tcp sport {PHONES_PORT} accept
add rule inet bench out ip daddr 127.0.0.1 tcp dport {PHONES_PORT} accept
add rule inet bench out drop
"""


def rates(read: Callable[[], Figures], seconds: float) -> Figures:
    """The median growth per second of each counter, over consecutive windows."""
    marks = [(read(), time.monotonic())]
    for _ in range(WINDOWS):
        time.sleep(seconds)
        marks.append((read(), time.monotonic()))
    return {key: statistics.median((b[key] - a[key]) / (t1 - t0) for (a, t0), (b, t1) in zip(marks, marks[1:]))
            for key in marks[0][0]}


def memory_mib(process: Process) -> float:
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / (1 << 20)


def presses(game: Contender, presser: Client, watcher: Client, keys: str, trials: int) -> list[tuple[float, float]]:
    """The second at which each key was pressed, and that at which Xvfb's picture changed."""
    lines = subprocess.check_output(
        [PROBE, "latency", "--keys-to", presser.display.name, "--watch", watcher.display.name, "--rect", game.feet,
         "--keys", keys, "--trials", str(trials)], text=True, timeout=300).splitlines()
    return [(float(pressed), float(seen)) for pressed, seen in map(str.split, lines)]


def key_to_pixel(game: Contender, presser: Client, watcher: Client, keys: str, trials: int) -> list[float]:
    return [1000 * (seen - pressed) for pressed, seen in presses(game, presser, watcher, keys, trials)]


def frames_in(client: Client, rect: str) -> float:
    """How many times a second that part of its window changes."""
    return len(client.display.run(PROBE, "changes", "--watch", client.display.name, "--rect", rect, "--seconds", 5,
                                  "--poll", 2).split()) / 5


def monitor(game: Contender) -> Figures:
    if game.name == "Teeworlds":
        return {}
    figures: Figures = {}
    with Lab() as lab:
        game.server(lab)
        model = Monitor(lab.folder())
        model.switch(*MONITORS[0])
        own = game.join(lab, SMALL, monitor=model)
        time.sleep(1 if isinstance(game, Piggyback) else 12)  # until DDNet has put away its message of the day
        if key_to_pixel(game, own, own, "none", 1):
            raise RuntimeError("the picture changes with no key pressed")
        for hz, queue in MONITORS:
            model.switch(hz, queue)
            time.sleep(1)
            pressed, seen = zip(*presses(game, own, own, "a,d", 60 if isinstance(game, Piggyback) else 30))
            waits = [1000 * (shown - press) for press, shown in zip(pressed, model.shows(list(seen)))]
            row = f"{hz} Hz, queue of {queue}"
            figures |= {f"Key to monitor, {row}, ms": statistics.median(waits),
                        f"Key to monitor, {row}, 90th percentile, ms": statistics.quantiles(waits, n=10)[-1],
                        f"Missed refreshes, {row}, %": 100 * model.missed_share(pressed[0], pressed[-1])}
    return figures


def latency(game: Contender) -> Figures:
    with Lab() as lab:
        game.server(lab)
        watcher, partner = game.join(lab, SMALL), game.join(lab, SMALL, drawn=False)
        time.sleep(12)  # until DDNet has put away its message of the day
        if key_to_pixel(game, watcher, watcher, "none", 3):
            raise RuntimeError("the picture changes with no key pressed")
        figures = {"Own key to pixel, ms": statistics.median(key_to_pixel(game, watcher, watcher, "a,d", 60)),
                   "Partner's key to pixel, ms": statistics.median(key_to_pixel(game, partner, watcher, "a,d", 60))}
    if isinstance(game, Piggyback):
        with Lab() as lab:
            lagged = Piggyback("--lag", 100)
            lagged.server(lab)
            own = lagged.join(lab, SMALL)
            time.sleep(2)
            figures["Own key to pixel at 100 ms lag, ms"] = statistics.median(key_to_pixel(game, own, own, "a,d", 60))
    return figures


def traffic(clients: int, state: str) -> Figures:
    entries = json.loads(subprocess.check_output(["nft", "-j", "list", "counters"]))["nftables"]
    return {f"{e['counter']['name'].title()} per client, {state}, kB/s": e["counter"]["bytes"] / clients / 1000
            for e in entries if "counter" in e}


def load(game: Contender, count: int, moving: bool) -> Figures:
    with Lab() as lab:
        server = game.server(lab)
        game.crowd(lab, count, moving)
        time.sleep(4)
        state = f"{count} {'moving' if moving else 'idle'}"
        figures = rates(lambda: traffic(count, state) | {f"Server CPU, {state}, %": 100 * cpu_seconds(server)}, 2)
        figures[f"Server memory, {state}, MiB"] = memory_mib(server)
        if isinstance(game, Piggyback) and count > 8:
            bots = json.loads(game.bots.communicate(timeout=60)[0])
            figures[f"Missing or dropped, {state}"] = count - bots["joined"] + bots["dropped"]
        return figures


def network(game: Contender) -> Figures:
    return load(game, 8, True) | load(game, 8, False) | (load(game, 64, True) if isinstance(game, Piggyback) else {})


def startup(game: Contender) -> Figures:
    """A new process with an empty profile each time, after one discarded run that warms the caches."""
    seconds = []
    colour, rect = game.in_game
    for _ in range(1 + STARTS):
        with Lab() as lab:
            game.server(lab)
            display = lab.display(FULL)
            probe = lab.spawn([PROBE, "wait", "--watch", display.name, "--rect", rect, "--seconds", 60, "--poll", 3,
                               "--rgb", ",".join(map(str, colour))], stdout=subprocess.PIPE)
            time.sleep(0.2)
            start = time.monotonic()
            game.launch(lab, display)
            seconds.append(float(probe.communicate(timeout=90)[0]) - start)
    return {"Launch to in game, s": statistics.median(seconds[1:])}


def drawing(game: Contender) -> Figures:
    with Lab() as lab:
        game.server(lab)
        client = game.join(lab, FULL)
        with Lab() as keys:
            mash_keys(keys, client.display, 0)
            time.sleep(3)
            figures = rates(lambda: {"1280x720 with no GPU, CPU, %": 100 * cpu_seconds(client.process)}, 1)
        return figures | {"1280x720 with no GPU, memory, MiB": memory_mib(client.process),
                          "1280x720 with no GPU, fps": game.frames_a_second(client)}


def response_in_level(level_id: str, lag: int, partners: bool = False) -> float:
    with Lab() as lab:
        game = Piggyback("--lag", lag, level=level_id)
        game.server(lab)
        own = game.join(lab, SMALL)
        presser = game.join(lab, SMALL) if partners else own
        game.crowd(lab, 6 if partners else 7, moving=False, seconds=200)
        time.sleep(6)  # until the title has gone
        body = own.display.places_of(ORANGE if partners else RED)
        soles = max(y for _, y in body)  # a switch's badge, higher up, can have that colour too
        game.feet = f"{max(min(x for x, y in body if y > soles - 10) - 15, 0)},{soles - 1},50,3"
        if key_to_pixel(game, own, own, "none", 3):
            raise RuntimeError("the picture changes with no key pressed")
        return statistics.median(key_to_pixel(game, presser, own, "a,d", 60))


def level(level_id: str, game: Contender) -> Figures:
    if not isinstance(game, Piggyback):
        return {}
    figures = {f"{level_id}, own key to pixel at {lag} ms lag, ms": response_in_level(level_id, lag)
               for lag in (0, 100)}
    if level_id == BUSIEST_LEVEL:  # in the dark one, the picture at the partner's feet is never still
        figures[f"{level_id}, partner's key to pixel, ms"] = response_in_level(level_id, 0, partners=True)
    with Lab() as lab:
        game = Piggyback(level=level_id)
        server = game.server(lab)
        own = game.join(lab, FULL)
        game.crowd(lab, 7, moving=True)
        mash_keys(lab, own.display, 0)
        time.sleep(5)
        figures |= rates(lambda: {f"{level_id}, 1280x720, CPU, %": 100 * cpu_seconds(own.process),
                                  f"{level_id}, server CPU, %": 100 * cpu_seconds(server)} |
                         traffic(8, level_id), 1)
        # As high as a jump: in a thin strip, frames in which everyone is in the air would go uncounted.
        soles = max(y for _, y in until(lambda: own.display.places_of(RED), "the piglet is in sight"))
        fps = frames_in(own, f"0,{max(soles - 160, 0)},1280,160")
        return figures | {f"{level_id}, 1280x720, memory, MiB": memory_mib(own.process),
                          f"{level_id}, 1280x720, fps": fps}


def rest(game: Contender) -> Figures:
    if not isinstance(game, Piggyback):
        return {}
    with Lab() as lab:
        server = game.server(lab)
        figures = rates(lambda: {"Empty server, CPU, %": 100 * cpu_seconds(server)}, 0.5)
        client = game.launch(lab, lab.display(FULL, manager=True))
        find = "search --sync --onlyvisible --name ^Piggyback".split()
        client.display.xdotool(*find, *"windowfocus --sync sleep 2 key l sleep 3".split())
        figures |= rates(lambda: {"World map at rest, CPU, %": 100 * cpu_seconds(client.process)}, 1)
        client.display.xdotool(*find, "windowminimize", "--sync")
        time.sleep(2)
        return figures | rates(lambda: {"Minimised game, CPU, %": 100 * cpu_seconds(client.process)}, 1)


PARTS: dict[str, Callable[[Contender], Figures]] = {
    **{part.__name__: part for part in (monitor, latency, network, startup, drawing, rest, recovery)},
    "level": partial(level, BUSIEST_LEVEL), "dark": partial(level, DARKEST_LEVEL)}
