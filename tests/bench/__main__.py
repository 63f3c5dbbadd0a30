"""Measures Piggyback from outside, and DDNet and Teeworlds too where they are installed. Prints a table."""
import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bench import measure
from bench.contenders import PEERS, Contender, Piggyback
from bench.measure import FIREWALL, Figures
from bench.my_levels import my_levels
from bench.phones import phones
from bench.versus import versus
from bench.workshop import workshop
from lab import sandbox

PARTS = measure.PARTS | {"phones": phones, "versus": versus, "my_levels": my_levels, "workshop": workshop}


def seal_network() -> None:
    """Runs inside a new network namespace, and lets only the game's ports through, on loopback."""
    if "lo" in subprocess.check_output(["ip", "-brief", "link", "show", "up"], text=True):
        sys.exit("bench: this is not a new network namespace")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    # DDNet also binds its IPv4 address as IPv6, and cannot start if that fails.
    Path("/proc/sys/net/ipv6/ip_nonlocal_bind").write_text("1")
    subprocess.run(["nft", "-f", "-"], input=FIREWALL, text=True, check=True)


def print_table(results: dict[str, Figures]) -> None:
    print("| | " + " | ".join(results) + " |\n|---" + "|---" * len(results) + "|")
    for row in dict.fromkeys(row for figures in results.values() for row in figures):
        cells = [f"{figures[row]:.3g}" if row in figures else "" for figures in results.values()]
        print(f"| {row} | " + " | ".join(cells) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="one part; may be repeated")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--sealed", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if not args.sealed:
        os.execvp("unshare", [*sandbox.unshare(), sys.executable, "-Bm", "bench", "--sealed", *sys.argv[1:]])
    seal_network()

    games: list[Contender] = [Piggyback()]
    games += [peer for peer in PEERS if not args.no_peers
              and all(shutil.which(name, path=os.environ["PATH"] + ":/usr/games") for name in peer.programs)]
    results: dict[str, Figures] = {game.name: {} for game in games}
    with tempfile.TemporaryDirectory() as tempfile.tempdir:  # every lab, and the shader cache they share
        for part in args.only or PARTS:
            for game in games:
                print(f"{part}: {game.name}", file=sys.stderr)
                results[game.name] |= PARTS[part](game)
    print_table(results)


if __name__ == "__main__":
    main()
