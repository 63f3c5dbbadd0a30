"""The page for phones in Chromium with touch emulation, against the real game."""
import itertools
import signal

from e2e.case import Case
from lab import sandbox
from lab.browser import Chromium, Phone
from lab.guest import BYE, ROSTER, SIGNAL, STATUS
from lab.lab import BIN, says, until
from lab.screen import RED
from lab.snapshot import JUMP, LEFT, RIGHT

KEYS = "left", "right", "up", "down", "jump"


def holding(player, keys):
    return lambda world: player in world.players and world.players[player].keys == keys


def member(watcher, name):
    rosters = watcher.bodies(ROSTER)
    return next((each for each in rosters[-1]["Members"] if each["Nickname"] == name), None) if rosters else None


class PhoneCase(Case):
    def browser(self, inside=()):
        browser = Chromium(self.lab, inside)
        self.addCleanup(lambda: self.assertEqual(browser.errors, []))
        return browser

    def scan(self, game):
        return until(lambda: game.display.screenshot().qr_code(), "a QR code can be read")

    def joined(self, browser, url, name, watcher):
        """Returns the phone, and its player's id."""
        phone = Phone(browser)
        phone.open(url)
        phone.join(name)
        player = until(lambda: member(watcher, name), f"{name} is in the party")["Id"]
        watcher.sees(holding(player, 0), f"{name} is in the world")
        return phone, player

    def party(self, *server_flags):
        """A server's port, a watcher, and the URL on the screen of its guest."""
        _, port = self.lab.server("--port", 0, *server_flags)
        return port, self.watcher(port), self.scan(self.window("--connect", f"127.0.0.1:{port}", "--phones"))


class Playing(PhoneCase):
    def test_a_phone_scans_runs_and_jumps_and_lets_go_whenever_it_is_interrupted(self):
        _, watcher, url = self.party()
        browser = self.browser()
        phone, mina = self.joined(browser, url, "Mina", watcher)
        left, right, jump = map(phone.key, ("left", "right", "jump"))

        watcher.sees(lambda world: mina in world.players and world.players[mina].is_standing, "she stands")
        since = len(watcher.worlds())
        phone.flick(jump)
        until(lambda: any(mina in world.players and world.players[mina].y > 0 for world in watcher.worlds()[since:]),
              "the shortest tap is a jump")

        phone.put(0, left)
        watcher.sees(holding(mina, LEFT), "she runs")
        phone.put(0, right)
        watcher.sees(holding(mina, RIGHT), "a slide turns her round")
        phone.put(0, phone.key("up"))
        phone.put(1, jump)
        watcher.sees(holding(mina, RIGHT | JUMP), "a thumb that has drifted still runs, while the other jumps")
        phone.lift(1)
        watcher.sees(holding(mina, RIGHT), "one thumb lifts alone")
        phone.tap("#emotes button:nth-child(2)")
        until(lambda: [each for each in watcher.bodies(SIGNAL) if each.get("Emote") == 1], "she laughs as she runs")
        phone.cancel_touches()
        watcher.sees(holding(mina, 0), "a cancelled touch lets go")

        def hold_left():
            phone.put(0, phone.key("left"))
            watcher.sees(holding(mina, LEFT), "she runs again")

        def waits_in_a_bubble():
            watcher.sees(lambda world: mina in world.bubbles, "she waits in a bubble")

        for interrupt in [lambda: phone.run("dispatchEvent(new Event('blur'))"), phone.reload,
                          lambda: (phone.set_locked(True), waits_in_a_bubble(), phone.set_locked(False))]:
            hold_left()
            interrupt()
            watcher.sees(holding(mina, 0), "the same piglet is there, with no key held")
            phone.cancel_touches()

        hold_left()
        browser.signal(signal.SIGSTOP)
        waits_in_a_bubble()
        browser.signal(signal.SIGCONT)
        watcher.sees(holding(mina, LEFT), "a phone that stalled plays on")
        phone.cancel_touches()

        phone.set_locked(True)
        scanned_again = Phone(browser, same_as=phone)
        scanned_again.open(url)
        scanned_again.put(0, scanned_again.key("right"))
        watcher.sees(holding(mina, RIGHT), "a new tab takes the piglet over")
        self.assertEqual(list(watcher.names().values()), ["Mina"])

    def test_phones_vote_chat_dress_and_sit_out_and_their_words_stay_text(self):
        name, words = "<img src=x>{1}", "</li><script>alert(1)</script> &amp; $&"
        port, watcher, url = self.party("--mode", "campaign")
        self.guest(port, Native=1)  # who never votes
        browser = self.browser()
        asker, _ = self.joined(browser, url, name, watcher)
        voter, _ = self.joined(browser, url, "Joon", watcher)
        asker.reads("#name", name)

        asker.tap("#open-chat")
        asker.type("#message", words)
        asker.tap("#send")
        voter.tap("#open-chat")
        voter.reads("#lines", name + words)
        voter.tap("#chat .close")

        asker.tap("#open-menu")
        asker.tap("[data-ask=pause]")
        asker.reads("#status", "shall we pause?")
        voter.reads("#motion", name)
        for phone in asker, voter:
            self.assertEqual(phone.run("document.body.querySelectorAll('img, script').length"), 0)
        self.assertEqual(watcher.bodies(STATUS)[-1]["Hold"], "none")
        voter.tap("#yes")
        until(lambda: watcher.bodies(STATUS)[-1]["Hold"] == "pause", "two ballots of three carry the vote")

        voter.tap("#open-menu")
        voter.tap("#open-profile")
        voter.type("#rename", "준")
        for choice in "#colours > :nth-child(7)", "#hats > :nth-child(4)":
            voter.tap(choice)
            voter.middle_of(choice + "[aria-pressed=true]")
        voter.tap("#profile .close")
        until(lambda: member(watcher, "준"), "the party knows the new name")
        self.assertEqual(voter.run("getComputedStyle(document.body).backgroundColor"), "rgb(160, 90, 210)")

        voter.tap("#open-menu")
        voter.tap("#sit-out")
        voter.reads("#status", "Sitting out")
        voter.tap("#open-menu")
        voter.tap("#leave")
        voter.middle_of("input[name=nickname]")
        until(lambda: not member(watcher, "준"), "the party is without them")

    def test_a_phone_plays_on_when_its_computer_becomes_the_host_and_picks_a_level(self):
        port = self.free_port()
        host = self.window("--name", "Host", "--host", "--port", port)
        says(host.log, "joined: Host")
        guest = self.window("--connect", f"127.0.0.1:{port}", "--phones")
        phone, mina = self.joined(self.browser(), self.scan(guest), "Mina", self.watcher(port))
        phone.put(0, phone.key("right"))
        host.process.terminate()
        says(guest.log, "Mina is back")
        [port] = self.party_ports()
        watcher = self.watcher(port)
        watcher.sees(holding(mina, RIGHT), "the thumb that never lifted still runs")
        phone.lift(0)
        watcher.sees(holding(mina, 0), "and lets go")

        phone.tap("#open-menu")
        phone.tap("#levels")
        phone.reads("[data-key=jump]", "OK")
        for _ in "the world", "its level":
            phone.tap("[data-key=jump]")
        watcher.sees(lambda world: world.level != 0, "the level begins")

    def test_a_phone_on_the_bench_shows_its_place(self):
        _, port = self.lab.server("--port", 0, "--mode", "campaign")
        guests = [self.guest(port, Native=1) for _ in range(9)]
        phone = Phone(self.browser())
        phone.open(self.scan(self.window("--connect", f"127.0.0.1:{port}", "--phones")))
        phone.join("Mina")
        phone.reads("#status", "Number 2 in the queue")
        guests[-1].send(BYE, {"Reason": "Bedtime"})
        phone.reads("#status", "You are next")


class OverWifi(PhoneCase):
    def test_a_korean_phone_outside_a_secure_context_fits_every_screen_and_outlasts_lost_wifi(self):
        networks = sandbox.Networks(self.lab, ["tv", "phone"])
        networks.plug("tv", "lan", "10.1.0.1/24")
        networks.plug("phone", "lan", "10.1.0.2/24")
        game = self.window("--host", "--phones", display=self.display(inside=networks.on("tv")),
                           program=[*networks.on("tv"), "env", "-u", "PIGGYBACK_LOOPBACK", BIN / "piggyback"])
        phone = Phone(self.browser(networks.on("phone")), language="ko-KR")
        phone.open("http://10.1.0.1:5008/")
        self.assertIs(phone.run("isSecureContext"), False)
        phone.type("input[name=code]", "123")
        phone.tap("button[type=submit]")
        phone.reads("#join-note", "숫자 여섯 개")
        phone.open("http://10.1.0.1:5008/#stale")
        phone.reads("#join-note", "지난 초대")
        phone.open(self.scan(game))
        until(lambda: not phone.text_of("#code-field"), "the secret takes the code's place")
        phone.join("민아")
        self.sees(game.display, RED)
        missing = "performance.getEntriesByType('resource').filter(e => e.responseStatus != 200).map(e => e.name)"
        self.assertEqual(phone.run(missing), [])

        for is_left_handed in False, True:
            for size, notch in ((320, 460), 0), ((568, 260), 0), ((430, 840), 0), ((932, 380), 59):
                with self.subTest(size=size, is_left_handed=is_left_handed):
                    self.check_layout(phone, size, notch, is_left_handed)
            phone.tap("#open-menu")
            phone.tap("#left-handed")

        phone.call("Input.synthesizePinchGesture", x=466, y=60, scaleFactor=2)
        self.assertEqual(phone.run("visualViewport.scale"), 1)
        phone.tap("#open-menu")
        phone.middle_of("#leave")
        phone.run("history.back()")
        phone.key("jump")  # Going back has closed the menu, and not the page.

        networks.filter("phone", "drop", "drop")
        phone.reads("#status", "컴퓨터를 찾는 중")
        networks.filter("phone")
        until(lambda: not phone.text_of("#status"), "the phone is back by itself")
        before = self.sees(game.display, RED)
        phone.put(0, phone.key("right"))
        until(lambda: (game.display.x_of(RED) or 0) > before + 20, "the same piglet runs")

    def check_layout(self, phone, size, notch, is_left_handed):
        phone.call("Emulation.setSafeAreaInsetsOverride", insets={"left": notch, "right": notch})
        phone.resize(size)
        until(lambda: phone.run("[innerWidth, innerHeight]") == list(size), "the page has its new size")
        until(lambda: (phone.key("jump") < phone.key("left")) == is_left_handed, "jump is on the chosen side")
        self.assertLess(phone.key("left"), phone.key("right"))
        self.assertEqual(phone.run("(e => [e.scrollWidth, e.scrollHeight])(document.scrollingElement)"), list(size))
        boxes = {key: phone.run(f"document.querySelector('[data-key={key}]').getBoundingClientRect().toJSON()")
                 for key in KEYS}
        for key, box in boxes.items():
            self.assertGreaterEqual(min(box["width"], box["height"]), 36 if key in ("up", "down") else 80, key)
            self.assertTrue(notch <= box["left"] and box["right"] <= size[0] - notch and box["bottom"] <= size[1], key)
        for a, b in itertools.combinations(boxes.values(), 2):  # Left and right share an outline of 3 px.
            self.assertLessEqual(min(a["right"] - b["left"], b["right"] - a["left"], a["bottom"] - b["top"],
                                     b["bottom"] - a["top"]), 3.1)
