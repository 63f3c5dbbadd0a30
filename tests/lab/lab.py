"""Real processes and X displays, which end with the Lab that started them."""
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar

BIN = Path(os.environ.get("PIGGYBACK_BIN", Path(__file__).resolve().parents[2] / "build/bin"))
RED, ORANGE, SOIL = (232, 65, 66), (247, 147, 30), (139, 69, 19)
Colour = tuple[int, int, int]
Process = subprocess.Popen[str]
Result = TypeVar("Result")


def until(happened: Callable[[], Result | None], what: str, seconds: float = 20) -> Result:
    """Waits for a true result. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := happened()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never happened: {what}")
        time.sleep(0.01)
    return result


def cpu_seconds(process: Process) -> float:
    if process.poll() is not None:
        raise RuntimeError(f"exited early: {process.args!r}")
    return time.clock_gettime(~process.pid << 3 | 2)  # clock_getcpuclockid(): all threads, to the nanosecond


class Display:
    def __init__(self, process: Process, name: str, size: tuple[int, int], folder: Path, inside: Sequence[str]) -> None:
        self.process, self.name, self.size, self._inside = process, name, size, inside
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def run(self, *argv: object) -> str:
        return subprocess.run([*self._inside, *map(str, argv)],
                              env=os.environ | {"DISPLAY": self.name, "LC_ALL": "C.UTF-8"},
                              stdout=subprocess.PIPE, text=True, timeout=30).stdout

    def xdotool(self, *script: object) -> str:
        return self.run("xdotool", *script)

    def places_of(self, colour: Colour) -> list[tuple[int, int]]:
        """Where runs of four pixels of exactly this colour begin."""
        header, colours = struct.unpack_from(">I", self._screen, 0)[0], struct.unpack_from(">I", self._screen, 76)[0]
        pixels = bytearray(self._screen[header + 12 * colours:])
        pixels[3::4] = bytes(len(pixels) // 4)
        run, places, at = bytes([*reversed(colour), 0]) * 4, [], 0
        while (at := pixels.find(run, at)) >= 0:
            places.append((at // 4 % self.size[0], at // 4 // self.size[0]))
            at += len(run)
        return places

    def x_of(self, colour: Colour) -> float | None:
        places = self.places_of(colour)
        return sum(x for x, _ in places) / len(places) if places else None


class Lab(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.root = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self._serial = count()

    def __exit__(self, *error: Any) -> Literal[False]:
        super().__exit__(*error)
        return False

    def folder(self) -> Path:
        path = self.root / str(next(self._serial))
        path.mkdir()
        return path

    def spawn(self, argv: list[Any], env: dict[str, str] | None = None, **options: Any) -> Process:
        base = {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": str(self.folder()), "LANG": "C.UTF-8",
                "PIGGYBACK_LOOPBACK": "1", "SDL_AUDIODRIVER": "dummy"}
        process = subprocess.Popen([str(a) for a in argv], env=base | (env or {}), stdin=subprocess.DEVNULL,
                                   text=True, **options)
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def display(self, size: tuple[int, int], manager: bool = False, inside: Sequence[str] = ()) -> Display:
        """`inside` starts a command in the network namespace from which the display is to be used."""
        folder = self.folder()
        # Abstract sockets only, which leave no files behind.
        xvfb = self.spawn([*inside, "Xvfb", "-displayfd", 1, "-screen", 0, f"{size[0]}x{size[1]}x24", "-fbdir", folder,
                           "-noreset", "-nolisten", "tcp", "-nolisten", "unix"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert xvfb.stdout
        display = Display(xvfb, f":{int(xvfb.stdout.readline())}", size, folder, inside)
        if manager:
            self.spawn([*inside, "openbox", "--startup", f"touch {folder}/ready"], {"DISPLAY": display.name},
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            until((folder / "ready").exists, "the window manager starts")
        return display

    def server(self, *flags: object) -> tuple[Process, int]:
        """Returns the process and its port."""
        process = self.spawn([BIN / "piggyback-server", *flags], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert process.stdout
        return process, int(process.stdout.readline().rsplit(":", 1)[1])

    def game(self, display: Display, *flags: object, env: dict[str, str] | None = None) -> Process:
        return self.spawn([BIN / "piggyback", *flags], {"DISPLAY": display.name} | (env or {}),
                          stderr=subprocess.DEVNULL)

    def logged(self, argv: list[Any], env: dict[str, str] | None = None) -> tuple[Process, Path]:
        """Returns the process, and the file that has its log."""
        log = self.folder() / "log"
        with log.open("w") as file:
            return self.spawn(argv, env, stdout=subprocess.DEVNULL, stderr=file), log
