"""Real processes that quit, die, sleep, lose their links and cannot save."""
import re
import signal
import socket
import unittest

from e2e.case import SMALL, Case
from lab import sandbox
from lab.lab import BIN, ORANGE, RED, until

YELLOW = (250, 214, 60)


def says(log, words, times=1):
    until(lambda: len(re.findall(words, log.read_text())) >= times, f"the log says {words}")


class OneMachine(Case):
    def window(self, name, *flags):
        display = self.lab.display(SMALL)
        game, log = self.lab.logged([BIN / "piggyback", "--size", "640x360", "--fps", 30, "--name", name, *flags],
                                    {"DISPLAY": display.name})
        return game, log, display

    def test_the_party_outlives_a_host_that_quits_and_one_that_is_killed(self):
        port = self.free_port()
        host, log, _ = self.window("Host", "--host", "--port", port, "--password", "oink")
        says(log, "joined: Host")
        guests = []
        for name, colour in ("Second", ORANGE), ("Third", YELLOW):
            guests.append(self.window(name, "--connect", f"127.0.0.1:{port}", "--password", "oink"))
            self.sees(guests[-1][2], colour)
        (second, second_log, _), (_, third_log, display) = guests
        before = self.guest(port, Spectate=True, Password="oink").players()[3]
        host.terminate()
        says(second_log, "Third is back")
        until(lambda: not display.x_of(RED), "the old host is gone from the screen")
        second.kill()
        says(third_log, "Third is back")
        [port] = self.party_ports()
        self.assertEqual(self.guest(port).bodies(8)[0]["Code"], "password_needed")
        returned = self.guest(port, Nickname="Host", Password="oink")
        self.assertEqual(returned.players()[3], before)
        self.focus(display)
        display.xdotool("keydown", "space")
        until(lambda: returned.players()[3]["y"] > 0, "the new host jumps")

    def test_a_stopped_server_and_a_stopped_game_find_each_other_again(self):
        port = self.free_port()
        server, log = self.lab.logged([BIN / "piggyback-server", "--port", port])
        until(lambda: self.listens(port), "the server listens")
        game, _, display = self.window("Mina", "--connect", f"127.0.0.1:{port}")
        self.sees(display, RED)
        game.send_signal(signal.SIGSTOP)
        says(log, "heard nothing")
        game.send_signal(signal.SIGCONT)
        says(log, "Mina is back")
        server.send_signal(signal.SIGSTOP)
        until(lambda: len(display.places_of((255, 243, 212))) > 4000, "a card says why nothing moves")
        server.send_signal(signal.SIGCONT)
        says(log, "Mina is back", 2)
        self.assertEqual(list(self.watcher(port).players()), [1])

    def test_a_crowd_of_idle_connections_keeps_nobody_out(self):
        _, port = self.lab.server("--port", 0)
        for _ in range(600):
            self.enterContext(socket.create_connection(("127.0.0.1", port)))
        self.assertEqual(self.guest(port).bodies(2), [{"Id": 1}])

    def listens(self, port):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0


@unittest.skipUnless(sandbox.is_possible(), "this system does not allow user namespaces")
class SeveralMachines(Case):
    def test_a_guest_returns_at_a_new_address_and_an_unplugged_host_as_a_guest(self):
        names = ["a", "b", "c"]
        networks, logs, games = sandbox.Networks(self.lab, names), {}, {}
        for number, name in enumerate(names, 1):
            networks.plug(name, "lan", f"10.1.0.{number}/24")
            games[name], logs[name] = self.lab.logged(
                [*networks.on(name), "env", "-u", "PIGGYBACK_LOOPBACK", BIN / "piggyback", "--size", "320x180",
                 "--name", name, *(["--host"] if name == "a" else ["--connect", "10.1.0.1"])],
                {"SDL_VIDEODRIVER": "dummy"})
            says(logs["a"], f"joined: {name}")
        networks.ip("-n c address flush dev lan")
        says(logs["a"], "heard nothing")
        networks.ip("-n c address add 10.1.0.33/24 dev lan")
        says(logs["a"], "c is back")
        self.assertNotIn("hosting", logs["c"].read_text())
        networks.ip("link set a-lan down")
        says(logs["b"], "c is back")
        networks.ip("link set a-lan up")
        says(logs["b"], "a is back")
        games["b"].kill()
        says(logs["a"], "c is back", 2)
        self.assertEqual(len(re.findall("joined", "".join(log.read_text() for log in logs.values()))), 3)

    def test_a_full_disk_and_a_read_only_folder_are_reported_and_the_game_plays_on(self):
        for options, cause in ("size=4k", "No space left|is full"), ("ro", "Read-only"):
            folder = self.lab.folder()
            fill = f'mount -t tmpfs -o {options} none "$0" && ip link set lo up && ' \
                   '{ head -c 4096 /dev/zero > "$0/filler"; } 2> /dev/null; exec "$@"'
            game, log = self.lab.logged([*sandbox.UNSHARE, "sh", "-c", fill, folder, BIN / "piggyback", "--size",
                                         "320x180", "--host", "--mode", "dash", "--data-dir", folder],
                                        {"SDL_VIDEODRIVER": "dummy"})
            says(log, f"could not be saved: .*({cause})")
            game.terminate()
            self.assertEqual(game.wait(20), 0)
