"""Building together in real windows, with real pointer events."""
import json
import re

from e2e.case import Case, on_screen
from lab import painter
from lab.lab import says, until

GROUND_TOOL, SWITCH, GATE, PLAY_BUTTON = (102, 675), (578, 675), (636, 675), (1190, 675)
MINT = (143, 224, 207)


def shows_editor(window):
    return window.display.screenshot().has_near(MINT, on_screen(PLAY_BUTTON), (30, 12))


class Building(Case):
    def editor(self, *flags):
        folder = self.lab.folder()
        window = self.window("--data-dir", folder, *flags)
        self.focus(window.display)
        until(lambda: shows_editor(window), "the editor shows")
        return window, folder / "levels"

    def drag(self, window, start, end, button=1):
        window.display.xdotool("mousemove", *on_screen(start), "mousedown", button, "mousemove", *on_screen(end),
                               "mouseup", button)

    def saved(self, folder, holds, what):
        def is_so():
            return next((file for file in folder.glob("*.tmx") if holds(file.read_text())), None)
        return until(is_so, what)

    def ground_in(self, text):
        return sum(cell != "0" for cell in re.findall(r"\d+", text.split('name="ground"')[1].split(">")[2]))

    def test_two_build_a_wired_gate_and_the_work_outlasts_a_killed_host(self):
        port = self.free_port()
        host, hosts_levels = self.editor("--host", "--port", port, "--mode", "workshop")
        guest, guests_levels = self.editor("--connect", f"127.0.0.1:{port}")
        for place in GATE, (700, 480):
            self.click(guest.display, place)
        self.saved(hosts_levels, lambda text: 'type="gate"' in text, "the host saves the guest's gate")
        for place in SWITCH, (400, 520):
            self.click(host.display, place)
        self.drag(host, (400, 494), (700, 480))
        file = self.saved(hosts_levels, lambda text: 'name="target"' in text, "the wire is saved")
        self.saved(guests_levels, lambda text: text == file.read_text(), "the guest has the same file")
        ground = self.ground_in(file.read_text())

        host.process.kill()
        self.click(guest.display, GROUND_TOOL)
        self.drag(guest, (300, 200), (300, 200))
        says(guest.log, "hosting the party from here on")
        self.drag(guest, (200, 570), (200, 570), button=3)
        self.drag(guest, (260, 570), (260, 570), button=3)
        kept = self.saved(guests_levels, lambda text: self.ground_in(text) == ground - 1, "the guest's work goes on")
        for level in file, kept:
            read = json.loads(self.run_program("piggyback-tool", "map", level, "--json")[1])
            self.assertEqual((read["objects"], read["problems"]), (5, []))

    def test_an_outside_client_builds_by_the_protocol_alone(self):
        port = self.free_port()
        _, levels = self.editor("--host", "--port", port, "--mode", "workshop")
        outsider = painter.Painter(port, "Script")
        self.addCleanup(outsider.close)
        outsider.edit(painter.resize(48, 20), painter.add(50, "lift", (2000, 300, 300, 40), travel_y=-3),
                      painter.move(50, (2100, 300, 300, 40)))
        text = self.saved(levels, lambda text: 'type="lift"' in text, "the lift is saved").read_text()
        self.assertRegex(text, r'type="lift" gid="\d+" x="2100" y="1700" width="300" height="40"')
        self.assertIn('<property name="travel_y" value="-3"/>', text)
