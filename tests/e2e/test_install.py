"""What `cmake --install` leaves, and what happens when it cannot start."""
import re
import shutil
import subprocess

from e2e.case import SMALL, Case
from lab.lab import BIN, says
from lab.screen import RED

SDL_BOX = (56, 54, 53)


class Installed(Case):
    def setUp(self):
        super().setUp()
        prefix, self.home = self.lab.folder(), self.lab.folder() / "내 게임"
        subprocess.run(["cmake", "--install", BIN.parent, "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
        prefix.rename(self.home)
        self.game, self.data, self.screen = self.home / "bin/piggyback", self.home / "내 자료", self.display()

    def start(self, *flags):
        return self.lab.spawn([self.game, "--size", "640x360", "--data-dir", self.data, *flags],
                              {"DISPLAY": self.screen.name}, stderr=subprocess.PIPE)

    def test_it_plays_after_being_moved(self):
        host = self.window("--data-dir", self.data, "--host", "--port", 0, "--mode", "campaign", display=self.screen,
                           program=[self.game])
        says(host.log, "playing 1-1.tmx")
        says(host.log, "player 1 joined")
        self.sees(self.screen, RED)

    def test_without_its_files_a_double_click_gets_a_box_and_a_log(self):
        shutil.rmtree(self.home / "share/piggyback")
        game = self.start()
        self.sees(self.screen, SDL_BOX)
        self.assertIn("files are missing", (self.data / "piggyback.log").read_text())
        self.assertIsNone(game.poll())
        self.screen.xdotool("mousemove", SMALL[0] // 2, SMALL[1] // 2, "key", "Return")
        self.assertEqual(game.wait(20), 1)

    def test_a_file_named_by_a_flag_is_a_failure_like_any_other(self):
        for flags, cause in (("--host", "--tables", self.home), "stage.json"), (("--replay", "gone.json"), "gone.json"):
            self.assertEqual(self.start(*flags).wait(20), 1)
            self.assertIn(cause, (self.data / "piggyback.log").read_text())

    def test_its_pages_link_only_to_files_that_it_has(self):
        pages = list((self.home / "share/doc").rglob("*.md"))
        links = [page.parent / link for page in pages for link in re.findall(r"]\(([\w./]+)[#)]", page.read_text())]
        self.assertGreater(len(links), len(pages))
        self.assertEqual([link for link in links if not link.exists()], [])

    def test_a_script_gets_one_line_and_no_box(self):
        (self.home / "share/piggyback/fonts/latin.ttf").write_bytes(b"")
        game = self.start("--host")
        self.assertRegex(game.communicate(timeout=20)[1], r"\Apiggyback: cannot open the font .*latin.ttf.*\n\Z")
        self.assertEqual(game.returncode, 1)
        self.assertIn("latin.ttf", (self.data / "piggyback.log").read_text())
