"""Dash, its tables and its replays, from the command line and in a window."""
import json
import sqlite3
from contextlib import closing

from e2e.case import FOCUSED, PLAY, Case
from lab.lab import until
from lab.screen import RED

DASH, AGAIN, WATCH, RECORDS, SUBMIT = (177, 478), (328, 636), (560, 636), (767, 636), (1086, 190)


class Dash(Case):
    def tool(self, *flags):
        code, out, err = self.run_program("piggyback-tool", *flags, "--json")
        return code, json.loads(out), err

    def tables(self, stages, items=(), unlocks=()):
        folder = self.lab.folder()
        for name, rows in ("stage", stages), ("item", items), ("item_unlock", unlocks):
            (folder / f"{name}.json").write_text(json.dumps({"name": name, "version": "1.0.0", "data": rows}))
        return folder

    def test_the_bot_passes_many_seeds_and_each_replay_verifies(self):
        file, scores = self.lab.folder() / "run.json", set()
        for seed in range(40):
            _, run, _ = self.tool("dash", "--seed", seed, "--seconds", 600, "--out", file)
            self.assertEqual((run["seconds"], run["out"]), (600, False), seed)
            code, verdict, _ = self.tool("verify", file)
            self.assertEqual((code, verdict["ok"], verdict["score"]), (0, True, run["score"]))
            scores.add(run["score"])
        self.assertGreater(len(scores), 35)
        file.write_text(json.dumps(json.loads(file.read_text()) | {"score": 1e6}))
        code, verdict, err = self.tool("verify", file)
        self.assertEqual((code, verdict["ok"], verdict["code"], err.count("\n")), (1, False, "wrong_total", 1))

    def test_other_tables_are_shown_played_and_told_apart(self):
        folder = self.tables([{"id": 5, "score": 0, "scorePerSecond": 0.1},
                              {"id": 6, "score": 1, "scorePerSecond": 2.5}])
        self.assertEqual(self.tool("tables", folder)[1]["stages"][1],
                         {"id": 6, "from": 1, "perSecond": 2.5, "items": []})
        _, run, _ = self.tool("dash", "--seconds", 21, "--tables", folder, "--out", folder / "run")
        self.assertEqual((run["score"], run["stage"]), (28.5, 6))
        other = self.tables([{"id": 5, "score": 0}])
        self.assertEqual(self.tool("verify", folder / "run", "--tables", other)[1]["code"], "other_tables")
        bad = self.tables([{"id": 1, "score": 3}], unlocks=[{"stage_id": 2, "items": []}])
        code, _, err = self.run_program("piggyback-server", "--tables", bad)
        self.assertEqual(code, 1)
        self.assertRegex(err, r"^.*stage.json: row 1: .*item_unlock.json: row 1: .*\n$")

    def test_a_run_from_the_menu_is_kept_watched_and_submitted(self):
        data = self.lab.folder()
        display = self.window("--data-dir", data, "--port", 0).display
        self.sees(display, FOCUSED)
        self.focus(display)
        display.xdotool("key", "space")
        self.focus_is_at(display, PLAY)
        self.click(display, DASH)
        self.focus_is_at(display, AGAIN)
        until(lambda: any(data.glob("replays/*.json")), "the replay is saved")
        [file] = (data / "replays").iterdir()
        self.assertTrue(self.tool("verify", file)[1]["ok"])
        self.click(display, WATCH)
        self.focus_is_at(display, (640, 40))
        self.sees(display, RED)
        display.xdotool("key", "Escape")
        self.focus_is_at(display, WATCH)

        def boards():
            with closing(sqlite3.connect(data / "records.sqlite", isolation_level=None)) as database:
                return sorted(board for board, in database.execute("SELECT board FROM high_scores"))
        until(lambda: boards() == ["own", "server"], "the game and its server have both listed the run")
        with closing(sqlite3.connect(data / "records.sqlite", isolation_level=None)) as database:
            database.execute("DELETE FROM high_scores WHERE board = 'server'")
        self.click(display, RECORDS)
        self.focus_is_at(display, (224, 124))
        self.click(display, SUBMIT)
        until(lambda: boards() == ["own", "server"], "the run is back on the server's board")
