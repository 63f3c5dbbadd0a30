#!/usr/bin/env python3
"""Writes a module for each score in a folder, and the bank of samples that they share. The build runs it."""
import argparse
from pathlib import Path

from music.arrange import arrange
from music.harmony import clashes
from music.mix import mix
from music.module import write_bank, write_piece
from music.score import read_score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", type=Path)
    parser.add_argument("out", type=Path)
    folders = parser.parse_args()
    scores = [read_score(path) for path in sorted(folders.scores.glob("*.score"))]
    if found := [clash for score in scores for clash in clashes(score)]:
        raise SystemExit("\n".join(found))
    pieces = [(score, arrangement, mix(arrangement)) for score in scores for arrangement in [arrange(score)]]
    bank, places = write_bank({sound.zone for _, _, sounds in pieces for sound in sounds})
    folders.out.mkdir(parents=True, exist_ok=True)
    for score, arrangement, sounds in pieces:
        (folders.out / f"{score.name}.piece").write_bytes(write_piece(score, arrangement, sounds, places))
    (folders.out / "samples.bank").write_bytes(bank)


if __name__ == "__main__":
    main()
