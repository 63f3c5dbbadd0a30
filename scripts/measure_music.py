#!/usr/bin/env python3
"""Prints the table in docs/music.md, from what the game's own code plays. Needs ffmpeg, and the target render_music."""
import argparse
import math
import re
import resource
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from music.arrange import arrange
from music.harmony import share_on_chord
from music.mix import mix
from music.module import timing, write_bank, write_piece
from music.score import Score, read_score
from music.synth import Wave

RATE = 44100
ROOT = Path(__file__).resolve().parent.parent


def loudness(sound: bytes) -> list[str]:
    """The integrated loudness, its range and the true peak, by EBU R 128."""
    command = f"ffmpeg -nostats -f s16le -ar {RATE} -ac 2 -i - -af ebur128=peak=true:framelog=verbose -f null -"
    report = subprocess.run(command.split(), input=sound, capture_output=True, check=True, timeout=60).stderr.decode()
    return [re.findall(rf"{name}: +(\S+)", report)[-1] for name in ("I", "LRA", "Peak")]


def spectrogram(wave: Wave) -> Image.Image:
    """From 40 Hz to 16 kHz with the octaves evenly spaced, and 60 dB from black to white."""
    size, mono = 4096, wave.sum(axis=1)
    starts = np.linspace(0, len(mono) - size, 1600).astype(int)
    levels = np.abs(np.fft.rfft(np.stack([mono[at:at + size] for at in starts]) * np.hanning(size)))
    rows = np.maximum.reduceat(levels, (np.geomspace(40, 16000, 360) * size / RATE).astype(int), axis=1).T[::-1]
    return Image.fromarray((255 * np.clip(1 + np.log10(rows / rows.max() + 1e-9) / 3, 0, 1)).astype(np.uint8))


def render(build: Path, folder: Path, name: str, seconds: int) -> bytes:
    return subprocess.check_output([build / "tests/render_music", folder, name, str(seconds)])


def written_on(score: Score, build: Path, seconds: int) -> bytes:
    """The same music with no jump: what follows the seam is written out after it."""
    longer = replace(score, turns=[*score.turns, score.turns[score.loop]])
    arrangement = arrange(longer)
    sounds = mix(arrangement)
    bank, places = write_bank({sound.zone for sound in sounds})
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "samples.bank").write_bytes(bank)
        Path(folder, "longer.piece").write_bytes(write_piece(longer, arrangement, sounds, places))
        return render(build, Path(folder), "longer", seconds)


def as_wave(sound: bytes) -> Wave:
    return np.frombuffer(sound, "<i2").reshape(-1, 2).astype(np.float64)


def sharpest(wave: Wave, frame: int) -> float:
    """A click is a sudden bend. This is the greatest third difference within 20 ms."""
    return float(np.abs(np.diff(wave[frame - RATE // 50:frame + RATE // 50], 3, axis=0)).max())


def measure(score: Score, build: Path, pictures: Path | None) -> list[str]:
    speed, tempo = timing(score)
    seam = sum(turn.section.bars for turn in score.turns) * 2 * score.bar * speed * (5 * RATE // (2 * tempo))
    seconds = seam // RATE + 3
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    sound = render(build, build / "share/piggyback/music", score.name, seconds)
    cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    wave = as_wave(sound)
    if pictures:
        spectrogram(wave).save(pictures / f"{score.name}.png")
    width = 20 * math.log10((wave[:, 0] - wave[:, 1]).std() / (wave[:, 0] + wave[:, 1]).std())
    click = 20 * math.log10(sharpest(wave, seam) / sharpest(as_wave(written_on(score, build, seconds)), seam))
    return [f"`{score.name}`", f"{seam / RATE:.0f}", *loudness(sound), f"{width:.0f}", f"{click:+.1f}",
            f"{share_on_chord(score):.0%}", f"{cpu / seconds:.1%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", help="by default all")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    print("| Piece | Seconds | LUFS | Range, LU | Peak, dBTP | Width, dB | Seam, dB | On the chord | CPU |")
    print("|---" * 9 + "|")
    for path in sorted((ROOT / "assets/music").glob("*.score")):
        if path.stem in options.pieces or not options.pieces:
            print("|", " | ".join(measure(read_score(path), options.build, options.spectrograms)), "|", flush=True)


if __name__ == "__main__":
    main()
