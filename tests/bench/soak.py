"""A server, a watching game and 64 bots that come and go, for as long as is asked. Fails if anything grows."""
import argparse
import os
import random
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from lab.lab import BIN, Lab, Process

GROUPS, BOTS_IN_GROUP = 8, 8
MOST_GROWTH_MIB, MOST_MORE_DESCRIPTORS = 3, 8


def usage(process: Process) -> tuple[float, int]:
    """Resident MiB, and open descriptors."""
    if process.poll() is not None:
        sys.exit(f"exited early: {process.args!r}")
    folder = Path("/proc") / str(process.pid)
    pages = int((folder / "statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, len(list((folder / "fd").iterdir()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--mode", default="playground")
    options, dice = parser.parse_args(), random.Random(1)
    with Lab() as lab:
        server, port = lab.server("--port", 0, "--mode", options.mode)
        address = f"127.0.0.1:{port}"
        watched = {"server": server,
                   "game": lab.game(lab.display((640, 360)), "--size", "640x360", "--fps", 30, "--connect", address,
                                    "--spectate")}
        samples: dict[str, list[tuple[float, int]]] = {name: [] for name in watched}
        groups: list[Process] = []
        started = 0
        for _ in range(round(options.minutes * 60)):
            groups = [group for group in groups if group.poll() is None]
            while len(groups) < GROUPS:
                started += BOTS_IN_GROUP
                groups.append(lab.spawn([BIN / "piggyback-tool", "bots", "--connect", address, "--count", BOTS_IN_GROUP,
                                         "--seconds", dice.randint(5, 40)],
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
            # Most say goodbye. Some die and leave bubbles, and some sleep until they must dial again.
            victim, fate = dice.choice(groups), dice.random()
            victim.send_signal(signal.SIGKILL if fate < 0.01 else signal.SIGSTOP if fate < 0.06 else signal.SIGCONT)
            time.sleep(1)
            for name, process in watched.items():
                samples[name].append(usage(process))
    print(f"{started} bots were started")
    grew = False
    for name, series in samples.items():
        quarter = len(series) // 4
        (early_mib, early_open), (late_mib, late_open) = (
            (statistics.median(mib for mib, _ in part), max(count for _, count in part))
            for part in (series[quarter:2 * quarter], series[-quarter:]))
        print(f"{name}: {early_mib:.1f} MiB and {early_open} descriptors in the second quarter, "
              f"{late_mib:.1f} and {late_open} in the last")
        grew |= late_mib > early_mib + MOST_GROWTH_MIB or late_open > early_open + MOST_MORE_DESCRIPTORS
    sys.exit("something grew" if grew else 0)


if __name__ == "__main__":
    main()
