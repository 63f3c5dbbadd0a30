"""The three programs, from the command line."""
import json
import signal
import struct
import subprocess

from e2e.case import Case
from lab.guest import BYE, PING
from lab.lab import BIN, until


class Commands(Case):
    def test_each_has_help_and_a_version(self):
        for name in "piggyback", "piggyback-server", "piggyback-tool":
            self.assertRegex(self.run_program(name, "--version")[1], rf"^{name} \d+\.\d+\.\d+\n$")
            code, text, _ = self.run_program(name, "--help")
            self.assertEqual((code, "--data-dir" in text, "--loopback" in text), (0, True, True))

    def test_a_failure_is_one_line_that_names_the_cause(self):
        _, taken = self.lab.server("--port", 0)
        failures = [(["piggyback", "--size", "big"], "WxH"), (["piggyback", "--name", "가" * 17], "16 characters"),
                    (["piggyback", "--name", "Zo\udceb"], "UTF-8"), (["piggyback", "--connect", "a:b"], "port"),
                    (["piggyback", "--playtest", 9], "--playtest"), (["piggyback"], "display"),
                    (["piggyback-server", "--port", taken], "in use"),
                    (["piggyback-server", "--port", 70000], "--port"),
                    (["piggyback-server", "--max-players", 65], "--max-players"), (["piggyback-tool"], "subcommand"),
                    (["piggyback-tool", "map", "gone.tmx"], "gone.tmx: it cannot be read"),
                    (["piggyback-tool", "bots", "--connect", f"127.0.0.1:{self.free_port()}"], "Nobody is hosting")]
        for command, cause in failures:
            with self.subTest(command):
                code, _, errors = self.run_program(*command)
                ours = [line for line in errors.splitlines() if "XDG_RUNTIME_DIR" not in line]  # from libwayland
                self.assertEqual((code, len(ours)), (1, 1), errors)
                self.assertIn(cause, errors)

    def test_the_server_says_goodbye_on_a_signal(self):
        for stop in signal.SIGINT, signal.SIGTERM:
            server, port = self.lab.server("--port", 0)
            guest = self.guest(port)
            server.send_signal(stop)
            self.assertEqual(server.wait(20), 0)
            self.assertEqual(until(lambda: guest.bodies(BYE), "BYE")[0]["Reason"], "The host ended the party")

    def test_a_refusal_arrives_even_in_the_middle_of_a_flood(self):
        guest = self.guest(self.lab.server("--port", 0)[1])
        guest.send(PING, "a" * (2 << 20))
        self.assertIn("over the limit", until(lambda: guest.bodies(BYE), "BYE")[0]["Reason"])

    def test_bots_fill_a_party(self):
        _, port = self.lab.server("--port", 0)
        result = self.run_program("piggyback-tool", "bots", "--connect", f"127.0.0.1:{port}", "--count", 66,
                                  "--seconds", 3, "--json")
        self.assertEqual(json.loads(result[1]), {"joined": 64, "dropped": 0})

    def test_a_map_is_counted_and_drawn(self):
        folder = self.lab.folder()
        (folder / "빨강.gif").write_bytes(b"GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;")
        (folder / "a map.tmx").write_text("""<map orientation="orthogonal" width="3" height="1" tilewidth="1"
            tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1"><image source="빨강.gif"/></tileset>
            <layer name="땅" width="3" height="1"><data encoding="csv">1,0,1</data></layer>
            <objectgroup visible="0"><object type="door"/></objectgroup></map>""")
        code, out, _ = self.run_program("piggyback-tool", "map", folder / "a map.tmx", "--png", folder / "out.png",
                                        "--json")
        problem = "a map.tmx: it has no door and no spawn of this game's, so it can only be roamed"
        self.assertEqual((code, json.loads(out)), (0, {"tileLayers": [{"name": "땅", "cells": 2}], "objects": 1,
                                                       "kinds": {"door": 1}, "problems": [problem], "proven": [],
                                                       "contentKey": "439e049dfe966d98"}))
        self.assertEqual(struct.unpack_from(">II", (folder / "out.png").read_bytes(), 16), (3, 1))

    def test_the_server_links_no_sdl(self):
        self.assertNotIn("SDL", subprocess.check_output(["ldd", BIN / "piggyback-server"], text=True))
