"""The versus games, from the command line and in a window."""
import json

from e2e.case import CARD, Case
from lab.lab import says, until


class Versus(Case):
    def tool(self, *flags):
        code, out, err = self.run_program("piggyback-tool", *flags, "--json")
        self.assertEqual(code, 0, err)
        return json.loads(out)

    def test_every_listed_game_is_played_by_seed_and_its_replay_verifies(self):
        file, games = self.lab.folder() / "round.json", self.tool("games")
        self.assertEqual({(game["minPlayers"], game["maxPlayers"]) for game in games}, {(2, 16)})
        for game in games:
            flags = ["match", "--game", game["id"], "--players", 3, "--skills", "3,0"]
            rounds = self.tool(*flags, "--seed", 7, "--rounds", 2, "--out", file)
            self.assertEqual([each["seed"] for each in rounds], [7, 8])
            self.assertEqual(self.tool(*flags, "--seed", 8), rounds[1:])
            verdict = self.tool("verify", file)
            self.assertEqual((verdict["hash"], [each["place"] for each in verdict["placings"]]),
                             (rounds[1]["hash"], rounds[1]["places"]))

    def test_a_bad_match_is_refused_with_its_cause(self):
        for flags, cause in ((["--game", "chess"], 'no game "chess"'), (["--game", "tug", "--players", 17], "17"),
                             (["--game", "tug", "--players", 2, "--skills", "1,2,3"], "3 entries, for 2 players"),
                             (["--game", "tug", "--skills", "4"], "--skills")):
            code, out, err = self.run_program("piggyback-tool", "match", *flags)
            self.assertEqual((code, out, err.count("\n")), (1, "", 1), err)
            self.assertIn(cause, err)

    def test_a_dedicated_cup_gives_one_player_a_bot_and_starts_when_they_press_up(self):
        log = self.lab.folder() / "log"
        _, port = self.lab.server("--mode", "cup", "--port", 0, log=log)
        display = self.window("--connect", f"127.0.0.1:{port}").display
        says(log, "bot 2 joined")
        self.focus(display)

        def shows_card():
            return display.screenshot().colour_at((520, 20)) == CARD
        until(shows_card, "the game's card is shown")
        display.xdotool("keydown", "w")
        until(lambda: not shows_card(), "the card goes")
