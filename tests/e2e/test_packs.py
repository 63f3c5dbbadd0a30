"""A level passed on as one file."""
import json
import shutil
import zipfile

from e2e.case import Case
from lab.lab import BIN, says


class Packs(Case):
    def tool(self, *flags):
        code, out, err = self.run_program("piggyback-tool", *flags, "--json")
        self.assertEqual(code, 0, err)
        return json.loads(out)

    def test_a_lone_map_is_packed_zipped_again_and_hosted_by_a_double_click(self):
        folder = self.lab.folder()
        lone, pack = folder / "내 레벨.tmx", folder / "내 레벨.piggy"
        shutil.copy(BIN.parent / "share/piggyback/levels/example.tmx", lone)
        report = self.tool("pack", lone, "--out", pack)
        self.assertEqual(report["out"], str(pack))
        with zipfile.ZipFile(pack) as archive:
            self.assertCountEqual(archive.namelist(), report["files"] + ["piggy.json"])
            archive.extractall(folder / "unzipped")
        again = shutil.make_archive(str(folder / "again"), "zip", folder, "unzipped")
        self.assertEqual(self.tool("map", again), self.tool("map", lone))
        proofs = self.tool("prove", lone, pack, "--players", 2)
        self.assertEqual([(proof["cleared"], proof["hash"]) for proof in proofs], [(True, proofs[0]["hash"])] * 2)

        for level, out in (lone, lone), (pack, pack), (pack, lone), (lone, folder / "nowhere/a.piggy"):
            before = lone.read_bytes(), pack.read_bytes()
            code, _, err = self.run_program("piggyback-tool", "pack", level, "--out", out)
            self.assertEqual((code, lone.read_bytes(), pack.read_bytes()), (1, *before))
            self.assertIn(str(out), err)

        host = self.window(pack, "--port", 0, "--data-dir", folder / "empty")
        says(host.log, "playing 내 레벨.tmx")

    def test_a_server_plays_a_pack_again_when_it_is_replaced(self):
        pack = self.lab.folder() / "a.piggy"
        self.tool("pack", "1-1", "--out", pack)
        _, log = self.lab.logged([BIN / "piggyback-server", "--port", 0, "--level", pack])
        says(log, "playing 1-1.tmx")
        self.tool("pack", "1-2", "--out", pack)
        says(log, "1-2.tmx")
