"""The gestures of the phones' touchpad, in Chromium with touch emulation. The real game hears them."""
import itertools
import json
import math

from e2e import test_phones, test_workshop
from lab.browser import Phone
from lab.lab import until

# Records what the page sends, and lets the test add to the state that it is told.
SPY = """
window.sent = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.socket = this;
    this.addEventListener("message", (event) => {
      const { state, why } = JSON.parse(event.data);
      if (why) throw new Error(`refused: ${why}`);
      if (!state) return;
      window.told = state;
      const value = JSON.stringify({ type: "state", state: { ...state, ...window.more } });
      Object.defineProperty(event, "data", { value });
    });
  }
  send(text) { sent.push(JSON.parse(text)); super.send(text); }
};
"""


class TimedPhone(Phone):
    """Its touches carry their own times, so that a busy machine does not turn a tap into a hold."""
    now = 0.0
    step = 0.016

    def open(self, url):
        super().open(url)
        self.middle_of("#nickname")
        self.now = self.run("Date.now() / 1000")

    def _touch(self, kind, fingers):
        self.now += self.step
        self.call("Input.dispatchTouchEvent", type=kind, timestamp=self.now,
                  touchPoints=[{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()])

    def show(self, **more):
        self.run(f"window.more = {json.dumps(more)};"
                 "socket.onmessage({data: JSON.stringify({type: 'state', state: {...told, ...more}})})")

    def stroke(self, start, by, steps):
        for step in range(steps + 1):
            self.put(0, (start[0] + by * step / steps, start[1]))
        self.lift(0)

    def story(self):
        """What has been sent, in words and without repeats."""
        words, is_pressed = [], False
        for message in self.run("sent"):
            if message["type"] == "slide":
                words.append("move" if message["fingers"] == 1 else "pan" if message["scale"] == 1 else "zoom")
            elif message["type"] == "command":
                words.append(message["what"])
            elif message["type"] == "keys" and is_pressed != ("pressed" in message):
                is_pressed = not is_pressed
                words.append("press" if is_pressed else "release")
        return [word for word, _ in itertools.groupby(words)]


class Touchpad(test_phones.PhoneCase):
    def touchpad(self):
        _, _, url = self.party()
        phone = TimedPhone(self.browser())
        phone.call("Page.enable")
        phone.call("Page.addScriptToEvaluateOnNewDocument", source=SPY)
        phone.open(url)
        phone.join("Mina")
        phone.show(touchpad=True)
        phone.run("sent = []")
        return phone

    def sends(self, phone, *story):
        """Returns the slides among it."""
        until(lambda: len(phone.story()) >= len(story), f"the page sends {story}")
        self.assertEqual(phone.story(), list(story))
        return [message for message in phone.run("sent.splice(0)") if message["type"] == "slide"]

    def test_fingers_move_click_drag_pan_and_pinch_and_no_press_is_left_held(self):
        phone = self.touchpad()
        x, y = middle = phone.middle_of("#surface")
        hold = phone.middle_of("#hold")

        phone.step = 0.1
        phone.stroke(middle, 40, 4)
        slow = sum(slide["x"] for slide in self.sends(phone, "move"))
        self.assertAlmostEqual(slow, 0.04)
        phone.step = 0.008
        phone.stroke(middle, 40, 2)
        self.assertGreater(sum(slide["x"] for slide in self.sends(phone, "move")), 2 * slow)

        phone.stroke(middle, 3, 1)
        self.sends(phone, "press", "release")
        phone.run("window.timer = setTimeout; window.setTimeout = () => 0")  # The finger comes back in time.
        phone.stroke(middle, 0, 1)
        phone.stroke(middle, 60, 2)
        self.sends(phone, "press", "move", "release")
        phone.run("window.setTimeout = timer")
        phone.put(1, hold)
        phone.stroke(middle, 60, 2)
        phone.lift(1)
        self.sends(phone, "press", "move", "release")

        phone.put(0, (x - 50, y))
        phone.put(1, (x + 50, y))
        phone.put(0, (x - 50, y + 30))
        phone.put(1, (x + 50, y + 30))
        phone.lift(0)
        phone.put(1, (x + 90, y))
        phone.lift(1)
        self.assertAlmostEqual(sum(slide["y"] for slide in self.sends(phone, "pan")), 0.06)
        phone.put(0, (x - 50, y))
        phone.put(1, (x + 50, y))
        phone.put(1, (x + 150, y))
        phone.lift(0)
        phone.lift(1)
        self.assertAlmostEqual(math.prod(slide["scale"] for slide in self.sends(phone, "zoom")), 2)

        for button in "undo", "redo", "try":
            phone.tap(f"#{button}")
        self.sends(phone, "undo", "redo", "try")
        phone.put(0, hold)
        phone.show(can=["build"])
        phone.key("jump")
        phone.tap("#build")
        self.sends(phone, "press", "release", "build")
        phone.lift(0)

        phone.show(touchpad=True)
        phone.put(0, hold)
        phone.cancel_touches()
        self.sends(phone, "press", "release")
        phone.put(0, hold)
        phone.run("socket.close()")
        self.sends(phone, "press", "release", "join")
        phone.lift(0)
        phone.put(0, hold)
        phone.set_locked(True)
        self.sends(phone, "press", "release")

    def test_a_phone_places_a_crate_in_the_workshop_and_tries_the_level(self):
        folder = self.lab.folder()
        game = self.window("--host", "--port", self.free_port(), "--mode", "workshop", "--phones", "--data-dir", folder)
        phone = TimedPhone(self.browser())
        phone.open(self.scan(game))
        phone.type("input[name=nickname]", "Mina")
        phone.tap("button[type=submit]")
        self.focus(game.display)
        game.display.xdotool("key", "Escape")
        until(lambda: test_workshop.shows_editor(game), "the invitation has closed")
        x, y = phone.middle_of("#surface")

        def slide(across, down):
            """So slowly that a pixel of the phone is 1.28 of the layout."""
            phone.step = 2
            phone.put(0, (x - across / 2.56, y - down / 2.56))
            phone.put(0, (x + across / 2.56, y + down / 2.56))
            phone.lift(0)
            phone.step = 0.016

        # Into the bottom left corner, and from there to the crate in the bar.
        for _ in range(3):
            slide(-400, 200)
        for _ in range(2):
            slide(372, -18)
        phone.tap("#hold")
        slide(0, -200)
        phone.tap("#hold")
        until(lambda: any('type="crate"' in file.read_text() for file in folder.glob("levels/*.tmx")), "it is saved")
        phone.tap("#try")
        phone.key("jump")
        phone.tap("#build")
        phone.middle_of("#surface")
