"""Runs unittest's tests in a network of their own, so that several runs can share a machine and its ports."""
import argparse
import os
import subprocess
import sys
import unittest
from collections.abc import Iterator

from lab import sandbox

SKIPPED = 77  # as ctest is told


def names_in(suite: unittest.TestSuite) -> Iterator[str]:
    for test in suite:
        yield from names_in(test) if isinstance(test, unittest.TestSuite) else [test.id()]


def list_tests(package: str) -> None:
    loader = unittest.TestLoader()
    names = list(names_in(loader.discover(package, top_level_dir=".")))
    if loader.errors or not names:
        sys.exit("\n".join(map(str, loader.errors)) or f"{package} has no tests")
    print(*names, sep="\n")


def run_tests(names: list[str]) -> None:
    result = unittest.TextTestRunner(verbosity=2).run(unittest.TestLoader().loadTestsFromNames(names))
    sys.exit(1 if not result.wasSuccessful() or not result.testsRun else SKIPPED if result.skipped else 0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m lab", description=__doc__)
    parser.add_argument("names", nargs="*", help="modules, classes or tests, such as e2e.test_play")
    parser.add_argument("--list", metavar="PACKAGE", help="name its tests")
    parser.add_argument("--can-isolate", action="store_true", help="exit with 0 if runs get networks of their own")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.list:
        list_tests(args.list)
    elif args.can_isolate:
        sys.exit(sandbox.obstacle())
    elif args.isolated:
        subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
        run_tests(args.names)
    elif sandbox.obstacle():
        run_tests(args.names)  # On loopback only. Those that need networks of their own fail, and say why.
    else:
        os.execvp("unshare", [*sandbox.unshare(), sys.executable, "-Bm", "lab", "--isolated", *args.names])


if __name__ == "__main__":
    main()
