"""The ZIP under Wine, beside the Linux archive, in networks of our own making."""
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

from bench import busy_phones
from e2e.case import SMALL, Case
from lab import sandbox
from lab.lab import Lab, says, until
from lab.screen import ORANGE, RED
from packages.dist import archive


class UnderWine(Case):
    @classmethod
    def setUpClass(cls):
        lab = cls.enterClassContext(Lab())
        folder = lab.folder() / "내 게임 Игры"
        with zipfile.ZipFile(archive("*.zip")) as windows, tarfile.open(archive("*.tar.gz")) as linux:
            windows.extractall(folder / "windows")
            linux.extractall(folder / "linux")
        cls.windows, cls.linux = folder / "windows/Piggyback", folder / "linux/Piggyback/bin"
        cls.networks = sandbox.Networks(lab, ["pc", "box"])
        cls.networks.plug("pc", "lan", "10.1.0.1/24")
        cls.networks.plug("box", "lan", "10.1.0.2/24")
        cls.screens = {host: lab.display(SMALL, inside=cls.networks.on(host)) for host in ("pc", "box")}
        cls.prefix = lab.folder()
        cls.wine = {"WINEPREFIX": str(cls.prefix), "WINEDEBUG": "-all", "USER": "김 민아",
                    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d"}
        wineserver = [*cls.networks.on("pc"), "env", f"WINEPREFIX={cls.prefix}", "wineserver"]
        cls.addClassCleanup(subprocess.run, [*wineserver, "--kill"])
        subprocess.run([*wineserver, "--persistent"], check=True)
        lab.spawn([*cls.networks.on("pc"), "wine", "wineboot", "--init"], cls.environment("pc"),
                  stderr=subprocess.DEVNULL).wait(300)

    @classmethod
    def environment(cls, host):
        return cls.wine | {"DISPLAY": cls.screens[host].name}

    def command(self, host, name, *flags):
        program = ["wine", self.windows / f"{name}.exe"] if host == "pc" else [self.linux / name]
        return [*self.networks.on(host), "env", "-u", "PIGGYBACK_LOOPBACK", *program, *flags]

    def start(self, host, name, *flags):
        return self.lab.logged(self.command(host, name, *flags), self.environment(host))

    def game(self, host, name, *flags):
        return self.start(host, "piggyback", "--size", "640x360", "--fps", 30, "--name", name, *flags)

    def tool(self, host, *flags):
        tool = self.lab.spawn(self.command(host, "piggyback-tool", "--json", *flags), self.environment(host),
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        return json.loads(tool.communicate(timeout=600)[0])

    def close(self, *games):
        """The displays are shared, so what these games drew must be gone before the next ones start."""
        for game in games:
            game.kill()
        until(lambda: not any(screen.x_of(RED) or screen.x_of(ORANGE) for screen in self.screens.values()),
              "the windows close")

    def setUp(self):
        super().setUp()
        self.close()

    def test_each_finds_and_joins_the_other_and_takes_the_party_on(self):
        for host, guest in ("pc", "box"), ("box", "pc"):
            with self.subTest(host=host):
                hosting, host_log = self.game(host, "민아", "--host")
                says(host_log, "joined: 민아")
                [party] = self.tool(guest, "find")
                self.assertIn("민아", party["name"])
                joining, guest_log = self.game(guest, "Guest", "--connect", f"{party['address']}:{party['port']}")
                for screen in self.screens.values():
                    self.sees(screen, RED)
                    self.sees(screen, ORANGE)
                hosting.kill()
                says(guest_log, "Guest is back")
                self.assertEqual([found["players"] for found in self.tool(host, "find")], [1])
                self.close(joining)
                until(lambda: not self.tool(host, "find"), "the party ends")

    def test_a_level_of_ones_own_reaches_a_guest_on_the_other_system(self):
        level = self.windows / "assets/levels/내 레벨.tmx"
        shutil.copy(level.with_name("example.tmx"), level)
        for host, guest, address in ("pc", "box", "10.1.0.1"), ("box", "pc", "10.1.0.2"):
            with self.subTest(host=host):
                hosting, log = self.game(host, "Host", "--level", level)
                says(log, "playing 내 레벨.tmx")
                says(log, "joined: Host")
                joining, _ = self.game(guest, "Guest", "--connect", address)
                says(log, "joined: Guest")
                self.sees(self.screens[guest], ORANGE)
                self.close(joining, hosting)

    def test_it_serves_the_page_on_a_port_of_its_own_and_takes_a_phone(self):
        def invite():
            output = self.lab.folder() / "output"
            with output.open("w") as file:
                self.lab.spawn(self.command("pc", "piggyback", "--size", "640x360", "--fps", 30, "--host", "--phones"),
                               self.environment("pc"), stdout=file, stderr=file)
            return until(lambda: re.search(r"phones: (\S+)\n", output.read_text()), "it invites", 60)[1], output

        url, log = invite()
        self.assertRegex(url, r"^http://10\.1\.0\.1:5008/#\w{22}$")
        python = [*self.networks.on("box"), sys.executable, "-B"]
        fetch = "import sys, urllib.request; sys.stdout.buffer.write(urllib.request.urlopen(sys.argv[1]).read())"
        page = subprocess.check_output([*python, "-c", fetch, url], env={"PATH": os.environ["PATH"]}, timeout=60)
        self.assertEqual(page, (self.windows / "assets/phone/index.html").read_bytes())
        self.lab.spawn([*python, busy_phones.__file__, url, "--count", 1, "--seconds", 60])
        says(log, "player 1 is now called Phone 1")
        self.assertIn(":5009/", invite()[0])

    def test_every_proof_has_the_same_hash(self):
        proofs = self.tool("box", "prove")
        self.assertEqual(len({proof["hash"] for proof in proofs}), 64 * 7)
        self.assertEqual(self.tool("pc", "prove"), proofs)

    def test_dash_gives_the_same_replay_and_each_verifies_the_others(self):
        files = {host: self.linux / f"달리기 {host}.json" for host in ("pc", "box")}
        for host, file in files.items():
            self.tool(host, "dash", "--seed", 7, "--seconds", 600, "--players", 4, "--out", file)
        self.assertEqual(files["pc"].read_bytes(), files["box"].read_bytes())
        verdict = self.tool("pc", "verify", files["box"])
        self.assertTrue(verdict["ok"])
        self.assertEqual(verdict, self.tool("box", "verify", files["pc"]))

    def test_two_servers_never_share_a_port_and_a_vanished_client_stalls_nobody(self):
        self.start("pc", "piggyback-server", "--name", "One")
        until(lambda: self.tool("box", "find"), "the first listens")
        clash, log = self.start("pc", "piggyback-server", "--port", 5000)
        self.assertEqual(clash.wait(60), 1)
        says(log, "cannot listen on port 5000")
        vanishing, _ = self.start("box", "piggyback-tool", "bots", "--connect", "10.1.0.1", "--seconds", 60)
        until(lambda: self.tool("box", "find")[0]["players"], "a bot joins")
        vanishing.kill()
        self.assertEqual(self.tool("box", "bots", "--connect", "10.1.0.1", "--count", 4, "--seconds", 7),
                         {"joined": 4, "dropped": 0})

    def test_settings_records_and_replays_are_kept_in_a_hangul_profile(self):
        self.game("pc", "Mina", "--host", "--mode", "dash")
        data = self.prefix / "drive_c/users/김 민아/AppData/Roaming/Piggyback"
        until(lambda: list(data.glob("replays/*.json")) and (data / "records.sqlite").exists(), "a run is kept", 120)
        self.assertTrue(self.tool("box", "verify", next(data.glob("replays/*.json")))["ok"])

    def test_a_level_and_a_data_folder_can_be_on_a_share(self):
        share = self.prefix / "dosdevices/unc/nas/share"
        shutil.copytree(self.windows / "assets/levels", share / "levels")
        [proof] = self.tool("pc", "prove", r"\\nas\share\levels\1-1.tmx", "--players", 2)
        self.assertTrue(proof["cleared"])
        self.game("pc", "Mina", "--host", "--mode", "dash", "--data-dir", r"\\nas\share\data")
        until(lambda: list(share.glob("data/replays/*.json")) and (share / "data/records.sqlite").exists(),
              "a run is kept", 120)

    def test_a_map_on_a_share_finds_its_tileset_and_its_project(self):
        share = self.prefix / "dosdevices/unc/nas/maps"
        shutil.copytree(self.windows / "assets/levels", share / "levels", ignore=shutil.ignore_patterns("*-project"))
        on_share = r"\\nas\maps\levels\1-1.tmx"
        self.assertEqual(self.tool("pc", "map", on_share), self.tool("box", "map", share / "levels/1-1.tmx"))
        (share / "ours.tiled-project").write_text('{"folders": ["levels"], "objectTypesFile": "lost.xml"}')
        [problem] = self.tool("pc", "map", on_share)["problems"]
        self.assertIn("lost.xml: its classes are not used", problem)

    def test_started_from_inside_the_zip_it_says_to_unpack(self):
        lone, data = self.lab.folder() / "piggyback.exe", self.lab.folder()
        shutil.copy(self.windows / "piggyback.exe", lone)
        game = self.lab.spawn([*self.networks.on("pc"), "wine", lone, "--data-dir", data], self.environment("pc"),
                              stderr=subprocess.DEVNULL)
        self.focus(self.screens["pc"])
        self.assertIn("Unpack the whole archive", (data / "piggyback.log").read_text())
        self.assertIsNone(game.poll())

    def test_only_the_game_has_no_console(self):
        for name, kind in ("piggyback", "GUI"), ("piggyback-server", "CUI"), ("piggyback-tool", "CUI"):
            headers = subprocess.check_output(["objdump", "-p", self.windows / f"{name}.exe"], text=True,
                                              env=os.environ | {"LC_ALL": "C"})
            self.assertIn(f"(Windows {kind})", headers)
