"""How to start each game, so that all are measured by the same code."""
import random
import statistics
import subprocess
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from bench.monitor import Monitor
from bench.room_map import SKY, room_map
from lab.lab import BIN, Lab, Process, until
from lab.screen import RED, Colour, Display

PORT = 8303
SMALL, FULL = (640, 360), (1280, 720)
PROBE = BIN.parent / "tests/screenprobe"


@dataclass(frozen=True)
class Client:
    process: Process
    display: Display
    home: Path


def mash_keys(lab: Lab, display: Display, seed: int) -> None:
    """For about 30 s, what `piggyback-tool bots` does: turn every 0.3-0.7 s, with a jump half the time."""
    dice, script = random.Random(seed), ""
    for turn in range(60):
        key, jump = "ad"[turn % 2], "keydown space" * (dice.random() < 0.5)
        script += f"keydown {key} {jump} sleep 0.2 keyup space sleep {dice.uniform(0.1, 0.5):.2f} keyup {key} "
    lab.spawn(["xdotool", *script.split()], {"DISPLAY": display.name})


class Contender(ABC):
    name: str
    # A strip at ankle height in a SMALL window: below the eyes, which blink.
    feet: str
    # A colour that is on screen once the player is in the game, and where to look for it in a FULL window.
    in_game: tuple[Colour, str]
    joined_line: str
    _log: Path

    @abstractmethod
    def server(self, lab: Lab) -> Process: ...

    @abstractmethod
    def launch(self, lab: Lab, display: Display, drawn: bool = True, monitor: Monitor | None = None) -> Client:
        """With a `monitor` the game uses vsync, and without one it is capped at 60 fps."""

    @abstractmethod
    def frames_a_second(self, client: Client) -> float: ...

    def crowd(self, lab: Lab, count: int, moving: bool) -> None:
        clients = [self.join(lab, SMALL, drawn=False) for _ in range(count)]
        for seed, client in enumerate(clients if moving else []):
            mash_keys(lab, client.display, seed)

    def joins(self) -> int:
        return self._log.read_text(errors="replace").count(self.joined_line)

    def join(self, lab: Lab, size: tuple[int, int], drawn: bool = True, monitor: Monitor | None = None) -> Client:
        before, client = self.joins(), self.launch(lab, lab.display(size), drawn, monitor)
        until(lambda: self.joins() > before, "the client joins", 60)
        client.display.xdotool(*"search --sync --onlyvisible --name . windowfocus".split())
        return client

    def _start_server(self, lab: Lab, home: Path, argv: list[object]) -> Process:
        self._log = home / "log"
        with self._log.open("w") as log:
            process = lab.spawn(argv, {"HOME": str(home)}, cwd=home, stdout=log, stderr=log)
        time.sleep(0.5)
        return process


class Piggyback(Contender):
    name, feet, in_game, joined_line = "Piggyback", "0,336,640,3", (RED, "0,640,1280,10"), " joined: "

    def __init__(self, *flags: object, level: str = "", mode: str = "playground") -> None:
        self._flags = flags
        file = BIN.parent / f"share/piggyback/levels/{level}.tmx"
        self._server_flags = ["--level", file] if level else ["--mode", mode]

    def server(self, lab: Lab) -> Process:
        return self._start_server(lab, lab.folder(), [BIN / "piggyback-server", "--port", PORT, *self._server_flags])

    def launch(self, lab: Lab, display: Display, drawn: bool = True, monitor: Monitor | None = None) -> Client:
        """Always drawn: the game has no way not to be."""
        size = "x".join(map(str, display.size))
        process = lab.game(display, "--connect", f"127.0.0.1:{PORT}", "--size", size, *self._flags,
                           *([] if monitor else ["--fps", 60]), env=monitor.env if monitor else None)
        return Client(process, display, lab.root)

    def crowd(self, lab: Lab, count: int, moving: bool, seconds: int = 20, skill: int = 0) -> None:
        self.bots = lab.spawn([BIN / "piggyback-tool", "bots", "--connect", f"127.0.0.1:{PORT}", "--count", count,
                               "--seconds", seconds, "--json", *["--idle"] * (not moving),
                               *["--skill", skill] * (skill > 0)], stdout=subprocess.PIPE)

    def frames_a_second(self, client: Client) -> float:
        """Counts the places in which the character is seen as it runs from the left wall."""
        client.display.xdotool(*"keyup a d space keydown a sleep 4.5 keyup a".split())
        lines = client.display.run(PROBE, "track", "--watch", client.display.name, "--keys-to", client.display.name,
                                   "--rect", "0,642,1280,1", "--rgb", ",".join(map(str, RED)), "--keys", "d",
                                   "--seconds", 3, "--poll", 2).splitlines()
        times = [float(line.split()[0]) for line in lines[5:]]
        return 1000 * (len(times) - 1) / (times[-1] - times[0])


@dataclass
class Peer(Contender):
    """DDNet or Teeworlds: offline, in LAN mode, and told to sleep rather than spin."""

    name: str
    programs: tuple[str, str]
    server_settings: list[str]
    client_settings: list[str]
    frame_cap: list[str]
    # A file in the profile, and contents that replace the public master servers.
    masters: tuple[str, str]
    feet = "0,183,640,3"
    in_game = (SKY, "700,150,20,20")
    joined_line = "has entered the game"

    def server(self, lab: Lab) -> Process:
        home = lab.folder()
        (home / "maps").mkdir()
        (home / "maps/room.map").write_bytes(room_map())
        return self._start_server(lab, home, [
            self.programs[1], "sv_register 0", "bindaddr 127.0.0.1", f"sv_port {PORT}", "sv_max_clients 16",
            "sv_max_clients_per_ip 16", "sv_high_bandwidth 1", "sv_map room", *self.server_settings])

    def launch(self, lab: Lab, display: Display, drawn: bool = True, monitor: Monitor | None = None) -> Client:
        """An undrawn client is a real one on Mesa's no-op driver."""
        home = lab.folder()
        masters = home / ".local/share" / self.masters[0]
        masters.parent.mkdir(parents=True)
        masters.write_text(self.masters[1])
        env = {"HOME": str(home), "DISPLAY": display.name, "MESA_SHADER_CACHE_DIR": str(lab.root.parent / "shaders"),
               "GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_PERIOD": "1",
               "GALLIUM_HUD_DUMP_DIR": str(home), "GALLIUM_NOOP": str(int(not drawn))}
        env |= monitor.env if monitor else {}
        process = lab.spawn(
            [self.programs[0], "bindaddr 127.0.0.1", "gfx_fullscreen 0", "gfx_borderless 1",
             *(["gfx_vsync 1"] if monitor else ["gfx_vsync 0", *self.frame_cap]),
             f"gfx_screen_width {display.size[0]}", f"gfx_screen_height {display.size[1]}", *self.client_settings,
             f"connect 127.0.0.1:{PORT}"], env, cwd=home, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return Client(process, display, home)

    def frames_a_second(self, client: Client) -> float:
        return statistics.median(float(value) for value in (client.home / "fps").read_text().split()[-5:])


PEERS = [
    Peer("DDNet", ("DDNet", "DDNet-Server"), ["sv_connlimit 100"],
         ["br_indicate_finished 0", "cl_download_skins 0", "cl_map_download_url https://none.invalid",
          "cl_refresh_rate 1000"],
         ["gfx_refresh_rate 60"],
         ("ddnet/ddnet-serverlist-urls.cfg", "https://none.invalid\n")),
    Peer("Teeworlds", ("teeworlds", "teeworlds-server"), ["sv_player_slots 16"],
         ["cl_version_server none.invalid", "cl_show_welcome 0", "cl_cpu_throttle 1"],
         ["gfx_limitfps 1", "gfx_maxfps 60"],
         ("teeworlds/masters.cfg", "".join(f"m{i}.invalid 127.0.0.1\n" for i in range(4)))),
]
