"""Real processes and X displays, which end with the Lab that started them."""
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar

from lab.screen import Display

BIN = Path(os.environ.get("PIGGYBACK_BIN", Path(__file__).resolve().parents[2] / "build/bin"))
Process = subprocess.Popen[str]
Result = TypeVar("Result")


def until(happened: Callable[[], Result | None], what: str, seconds: float = 20) -> Result:
    """Waits for a true result. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := happened()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never happened: {what}")
        time.sleep(0.02)
    return result


def says(log: Path, pattern: str, times: int = 1) -> None:
    """Waits until the log has the pattern that many times."""
    try:
        until(lambda: len(re.findall(pattern, log.read_text())) >= times, f"the log says '{pattern}' {times} time(s)")
    except AssertionError as error:
        raise AssertionError(f"{error}. It says:\n{log.read_text()}") from None


def freeze(process: Process) -> None:
    """Returns once the process has stopped, which is later than when it is told to."""
    process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, process.pid, os.WSTOPPED)


def thaw(process: Process) -> None:
    process.send_signal(signal.SIGCONT)


def cpu_seconds(process: Process) -> float:
    if process.poll() is not None:
        raise RuntimeError(f"exited early: {process.args!r}")
    return time.clock_gettime(~process.pid << 3 | 2)  # clock_getcpuclockid(): all threads, to the nanosecond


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

    def display(self, size: tuple[int, int], manager: bool = False, inside: Sequence[str] = (),
                opengl: bool = True) -> Display:
        """`inside` starts a command in the network namespace from which the display is to be used.

        Without `opengl` it starts sooner, and the game uses the software renderer, as it does anyway without a GPU.
        """
        folder = self.folder()
        # Abstract sockets only, which leave no files behind. The number is the process's id, because Xvfb names a
        # keymap file after it, and in a network of its own every Xvfb would pick 0.
        xvfb = self.spawn([*inside, "sh", "-c", 'exec Xvfb ":$$" "$@"', "Xvfb", "-displayfd", 1, "-fbdir", folder,
                           "-screen", 0, f"{size[0]}x{size[1]}x24", "-noreset", "-nolisten", "tcp", "-nolisten", "unix",
                           *([] if opengl else ["-extension", "GLX"])],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert xvfb.stdout
        display = Display(xvfb, f":{int(xvfb.stdout.readline())}", size, folder, inside)
        if manager:
            self.spawn([*inside, "openbox", "--startup", f"touch {folder}/ready"], {"DISPLAY": display.name},
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            until((folder / "ready").exists, "the window manager starts")
        return display

    def server(self, *flags: object, log: Path = Path(os.devnull)) -> tuple[Process, int]:
        """Returns the process and its port, once it listens."""
        with log.open("w") as file:
            process = self.spawn([BIN / "piggyback-server", *flags], stdout=subprocess.PIPE, stderr=file)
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
