"""The Tiled project, in Tiled's own window."""
import json
import subprocess
import xml.etree.ElementTree as ElementTree

from e2e.case import Case
from lab.lab import BIN, until

MAGENTA, BLACK, PROMPT = (255, 0, 255), (0, 0, 0), (207, 207, 144)
COLUMNS, ROWS = 8, 6
MAP = f"""<map orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" tilewidth="100" tileheight="100"
               backgroundcolor="#ff00ff" nextlayerid="3" nextobjectid="2">
  <properties><property name="look" propertytype="look" value="moon"/></properties>
  <tileset firstgid="1" source="tilesets/meadow.tsx"/>
  <layer id="1" name="any name" width="{COLUMNS}" height="{ROWS}">
    <data encoding="csv">{",".join("0" * COLUMNS * ROWS)}</data></layer>
  <objectgroup id="2"><object id="1" template="templates/door.tx" x="130" y="220"/></objectgroup></map>"""


def box_around(places):
    xs, ys = zip(*places)
    return min(xs), min(ys), max(xs), max(ys)


def map_border(screen):
    """The black line around the map, in the magenta view."""
    shot = screen.screenshot()
    if not (view := shot.places_of(MAGENTA)):
        return None
    left, top, right, bottom = box_around(view)
    line = [(x, y) for x, y in shot.places_of(BLACK) if left < x < right and top + 60 < y < bottom]
    return line and box_around(line)


class Tiled(Case):
    def setUp(self):
        super().setUp()
        self.folder = self.lab.folder()
        self.project = self.folder / "piggyback.tiled-project"
        self.assertEqual(self.run_program("piggyback-tool", "project", self.folder)[0], 0)

    def test_two_dragged_rows_make_one_floor_and_props_snap(self):
        file, settings = self.folder / "mine.tmx", self.lab.folder()
        file.write_text(MAP)
        (settings / "mapeditor.org").mkdir()
        (settings / "mapeditor.org/tiled.conf").write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
        screen = self.display((1280, 800), manager=True)
        # Without the flag it hands the file to any other Tiled that runs on the machine.
        self.lab.spawn(["tiled", "--new-instance", self.project, file],
                       {"DISPLAY": screen.name, "XDG_CONFIG_HOME": str(settings)}, stderr=subprocess.DEVNULL)

        def presses_enable():
            if not (prompt := screen.places_of(PROMPT)):
                return True
            _, top, right, bottom = box_around(prompt)
            screen.xdotool("mousemove", right - 150, (top + bottom) // 2, "click", 1)

        until(lambda: map_border(screen) and screen.places_of(PROMPT), "Tiled asks about the extension")
        until(presses_enable, "the extension is enabled")
        _, top, _, bottom = border = map_border(screen)

        def pixel(*at):
            return tuple(round(start + along * (bottom - top) / ROWS) for start, along in zip(border, at))

        def is_empty(*at):
            return screen.screenshot().colour_at(pixel(*at)) == MAGENTA

        # Qt merges the moves that queue up while it is busy, so each one that matters is waited for.
        screen.xdotool("key", "t")
        for row in 3.5, 4.5:
            screen.xdotool("mousemove", *pixel(1.8, row), "mousedown", 1)
            for x in 2.5, 3.5, 4.5, 5.5:
                screen.xdotool("mousemove", *pixel(x, row))
                until(lambda: not is_empty(x, row), "the stroke follows the pointer")
            screen.xdotool("mouseup", 1)
        screen.xdotool("key", "ctrl+Prior", "key", "s", "key", "ctrl+a", "key", "ctrl+j", "key", "ctrl+j")
        handle = 2, -0.2
        until(lambda: not is_empty(*handle), "the copy is selected")
        # Tiled measures a drag from the move that starts it, at which it hides the handles.
        screen.xdotool("mousemove", *pixel(2, 1), "mousedown", 1, "mousemove", *pixel(2.3, 1))
        until(lambda: is_empty(*handle), "the drag starts")
        screen.xdotool("mousemove", *pixel(5.4, 1.2), "mouseup", 1)
        screen.xdotool("key", "ctrl+s")
        until(lambda: "tiledversion" in file.read_text(), "it is saved")

        saved = ElementTree.parse(file)
        cells = [[int(cell) - 1 for cell in row.strip(",").split(",")] for row in saved.findtext(".//data").split()]
        # Tiles are numbered by their open sides, and 20 to 23 are variants of 1.
        self.assertEqual([[1 if tile >= 20 else tile for tile in row[1:6]] for row in cells[3:5]],
                         [[9, 1, 1, 1, 3], [12, 4, 4, 4, 6]])
        self.assertEqual([(each.get("x"), each.get("y")) for each in saved.iter("object")],
                         [("130", "220"), ("100", "200"), ("400", "200")], "as it was, a new copy, and a moved one")
        self.assertEqual(saved.find(".//property").get("propertytype"), "look", "the project has that choice")
        problems = json.loads(self.run_program("piggyback-tool", "map", file, "--json")[1])["problems"]
        self.assertEqual(problems, ["mine.tmx: it has no spawn"])

    def test_what_the_workshop_writes_comes_back_byte_for_byte(self):
        maker = self.lab.spawn([BIN.parent / "tests/unit_tests", "--gtest_filter=DraftMap.GivesBackWhatWasMadeInIt"],
                               {"PIGGYBACK_MADE_LEVELS": str(self.folder)}, stdout=subprocess.DEVNULL)
        self.assertEqual(maker.wait(120), 0)
        made = sorted(self.folder.glob("made-*.tmx"))[:20]
        self.assertGreaterEqual(len(made), 4)
        again, env = self.folder / "again.tmx", {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(self.folder)}
        for file in made:
            tiled = self.lab.spawn(["tiled", "--export-map", "tmx", file, again], env, stderr=subprocess.DEVNULL)
            self.assertEqual(tiled.wait(60), 0)
            self.assertEqual(again.read_bytes().decode(), file.read_bytes().decode(), file.name)

    def test_an_older_project_gets_the_choices_and_keeps_its_own(self):
        shipped = json.loads(self.project.read_text())
        own = [{"id": 7, "name": "weather", "type": "enum", "values": ["rain"]},
               {"id": 2, "name": "look", "type": "enum", "values": ["mine", "moon"]}]
        self.project.write_text(json.dumps(shipped | {"propertyTypes": own}))
        self.assertEqual(self.run_program("piggyback-tool", "project", self.folder)[0], 0)
        types = json.loads(self.project.read_text())["propertyTypes"]
        self.assertEqual(types[0], own[0])
        self.assertEqual(types[1]["values"][:3], ["mine", "moon", "meadow"])
        self.assertEqual(len({each["id"] for each in types}), len(shipped["propertyTypes"]) + 1)
