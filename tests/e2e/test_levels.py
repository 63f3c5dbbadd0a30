"""Making, proving and playing levels with the real programs, and with Tiled."""
import base64
import json
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree
import zlib

from e2e.case import Case
from lab.guest import STATUS
from lab.lab import BIN, says, until
from lab.screen import ORANGE, YELLOW

LEVELS = BIN.parent / "share/piggyback/levels"
MAGENTA, LIME = (255, 0, 255), (0, 255, 0)


def room(colour=MAGENTA, plan="all: enter"):
    return f"""<map orientation="orthogonal" width="20" height="10" tilewidth="50" tileheight="50"
                    backgroundcolor="#{bytes(colour).hex()}">
      <properties><property name="piggyback" value="1"/><property name="plan" value="{plan}"/></properties>
      <objectgroup name="solid"><object id="1" x="0" y="400" width="1000" height="100"/></objectgroup>
      <objectgroup><object id="2" type="spawn" x="50" y="350" width="500" height="50"/>
                   <object id="3" type="door" x="800" y="300" width="100" height="100"/></objectgroup></map>"""


def meaning(element):
    """What a map says, whatever its layout and whichever Tiled wrote it."""
    def plain(value):
        try:
            return round(float(value), 2)
        except ValueError:
            return value
    attributes = {name: plain(value) for name, value in element.attrib.items() if name != "tiledversion"}
    return element.tag, attributes, (element.text or "").split(), [meaning(child) for child in element]


class Levels(Case):
    def tool(self, *flags):
        process = self.lab.spawn([BIN / "piggyback-tool", *flags, "--json"], stdout=subprocess.PIPE)
        return json.loads(process.communicate(timeout=120)[0]), process.returncode

    def test_a_save_reaches_every_window_and_a_broken_one_keeps_the_level(self):
        file, port = self.lab.folder() / "내 레벨.tmx", self.free_port()
        file.write_text(room())
        host = self.window("--level", file, "--port", port)
        says(host.log, "player 1 joined")
        guest = self.window("--connect", f"127.0.0.1:{port}").display
        watcher = self.watcher(port)
        self.sees(guest, ORANGE)
        self.sees(guest, MAGENTA)

        level = watcher.world().level
        file.write_text(room()[:200])
        errors = until(lambda: [each["Error"] for each in watcher.bodies(STATUS) if "Error" in each], "it is refused")
        self.assertIn("내 레벨.tmx", errors[0])
        self.guest(port)
        self.assertEqual(watcher.sees(lambda world: 3 in world.players, "a third player joins").level, level)
        self.sees(guest, YELLOW)  # so this frame was drawn after the broken save
        self.assertTrue(guest.x_of(MAGENTA))

        file.write_text(room(LIME))
        for display in host.display, guest:
            self.sees(display, LIME)

    def test_prove_passes_a_campaign_level_and_fails_a_wrong_plan(self):
        results, code = self.tool("prove", "1-1")
        self.assertEqual([(each["players"], each["cleared"], each["rushed"]) for each in results],
                         [(players, True, False) for players in range(2, 9)])
        self.assertEqual(code, 0)
        file = self.lab.folder() / "easy.tmx"
        file.write_text(room(plan="all: pause 1"))
        (result,), code = self.tool("prove", file, "--players", 2)
        self.assertEqual((code, result["cleared"], result["rushed"]), (1, False, True))
        self.assertIn("plan", result["trouble"])

    def test_a_kept_run_proves_a_level_without_a_plan_also_after_tiled_has_saved_it(self):
        file = self.lab.folder() / "kept.tmx"
        level = room(plan="").replace('x="800" y="300" width="100"', 'x="0" y="300" width="600"')
        file.write_text(level)
        # As docs/plans.md has it: two are cast, the level begins, and both press Up.
        run = base64.b64encode(zlib.compress(b"6\n0 0 0 5 0\n2 2 3 0 0\n1 2 0 1 2\n0 0 0 8 8")).decode()
        proof = f'<property name="proof_2" value="1 {self.tool("map", file)[0]["contentKey"]} {run}"/>'
        file.write_text(level.replace("</properties>", proof + "</properties>"))
        saved = file.with_name("saved.tmx")
        self.lab.spawn(["tiled", "--export-map", "tmx", file, saved], {"QT_QPA_PLATFORM": "offscreen"},
                       stderr=subprocess.DEVNULL).wait(60)
        self.assertEqual(self.tool("map", saved)[0]["proven"], [2])
        (result,), code = self.tool("prove", saved, "--players", 2)
        self.assertEqual((code, result["cleared"], result["steps"], result["by"]), (0, True, 6, "proof"))
        (result,), code = self.tool("prove", saved, "--players", 3)
        self.assertEqual((code, result["trouble"]), (1, "it has no plan, and no proof for 3 players"))

    def test_tiled_saves_every_level_without_loss(self):
        folder = shutil.copytree(LEVELS, self.lab.folder() / "levels")
        levels = sorted(folder.glob("*.tmx"))
        self.assertEqual(len(levels), 66, "the campaign, the example and the starter")
        for level in levels:
            with self.subTest(level.name):
                saved = level.with_name("saved.tmx")
                tiled = self.lab.spawn(["tiled", "--export-map", "tmx", level, saved], {"QT_QPA_PLATFORM": "offscreen"},
                                       stderr=subprocess.DEVNULL)
                self.assertEqual(tiled.wait(60), 0)
                self.assertEqual(*(meaning(ElementTree.parse(each).getroot()) for each in (level, saved)))
