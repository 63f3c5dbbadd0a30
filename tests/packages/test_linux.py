"""The .tar.gz and the .deb, as an ordinary user of a Debian that has nothing else. Needs root."""
import json
import shutil
import subprocess
import tarfile

from e2e.case import SMALL, Case
from lab.lab import Lab, says
from lab.screen import RED
from packages.dist import archive


class InMinimalRoot(Case):
    @classmethod
    def setUpClass(cls):
        cls.root = cls.enterClassContext(Lab()).folder()
        mirror = subprocess.check_output(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"],
                                         text=True).split()[0]
        subprocess.run(["debootstrap", "--variant=minbase", "--include=libx11-6,libxext6", "bookworm", cls.root,
                        mirror], check=True, stdout=subprocess.DEVNULL)

    def inside(self, *argv, user="65534:65534"):
        return ["unshare", "--mount", f"--mount-proc={self.root}/proc", "chroot", f"--userspec={user}", self.root,
                "env", "HOME=/tmp/home", *argv]

    def plays(self, game, tool):
        self.assertFalse(list(self.root.glob("usr/lib/*/libSDL*")))
        display = self.lab.display(SMALL)
        host = self.window("--host", "--mode", "campaign", display=display, program=self.inside(game))
        says(host.log, "player 1 joined")
        self.sees(display, RED)
        found = self.lab.spawn(self.inside(tool, "find", "--json"), stdout=subprocess.PIPE).communicate(timeout=60)[0]
        self.assertEqual([party["mode"] for party in json.loads(found)], ["campaign"])

    def test_the_tarball_runs_where_it_is_unpacked(self):
        with tarfile.open(archive("*.tar.gz")) as files:
            files.extractall(self.root / "srv/내 게임")
        self.plays("/srv/내 게임/Piggyback/piggyback", "/srv/내 게임/Piggyback/bin/piggyback-tool")

    def test_the_deb_installs_runs_and_leaves_nothing(self):
        shutil.copy(archive("*.deb"), self.root / "piggyback.deb")
        subprocess.run(self.inside("dpkg", "--install", "/piggyback.deb", user="0:0"), check=True,
                       stdout=subprocess.DEVNULL)
        self.plays("piggyback", "piggyback-tool")
        subprocess.run(["desktop-file-validate", self.root / "usr/share/applications/piggyback.desktop"], check=True)
        subprocess.run(self.inside("dpkg", "--purge", "piggyback", user="0:0"), check=True, stdout=subprocess.DEVNULL)
        self.assertEqual(list(self.root.glob("usr/**/*piggyback*")), [])
