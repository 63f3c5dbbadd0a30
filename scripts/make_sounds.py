#!/usr/bin/env python3
"""Writes the game's effects to assets/sounds. Run it after changing it, and commit both."""
import math
import random
import struct
import wave
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

RATE = 22050
Samples = list[float]
# The loudness of each harmonic.
FLUTE, MARIMBA, BASS = (1.0, 0.25, 0.08), (1.0, 0.0, 0.0, 0.2), (1.0, 0.4, 0.15)
BRASS = (1.0, 0.7, 0.5, 0.3, 0.15)
WOOD, METAL = (1.0, 2.3, 3.9), (1.0, 1.5, 2.76, 4.1)


def hertz(note: float) -> float:
    """Notes are MIDI numbers: 60 is middle C."""
    return 440 * math.pow(2, (note - 69) / 12)


def voice(pitch: Callable[[float], float], seconds: float, volume: float, timbre: tuple[float, ...]) -> Samples:
    """A plucked note. `pitch` gives the note at each share of the way through."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for i in range(count):
        along = i / count
        phase += math.tau * hertz(pitch(along)) / RATE
        envelope = min(1.0, i / (0.004 * RATE)) * math.exp(-3.5 * along) * (1 - along ** 4)
        samples.append(volume * envelope * sum(level * math.sin(n * phase) for n, level in enumerate(timbre, 1)))
    return samples


def slide(start: float, end: float, seconds: float, volume: float, timbre: tuple[float, ...] = FLUTE) -> Samples:
    return voice(lambda along: start + (end - start) * math.sqrt(along), seconds, volume, timbre)


def mix_into(track: Samples, at: float, sound: Samples) -> None:
    for i, sample in enumerate(sound, int(at * RATE)):
        track[i] += sample


def chime(notes: list[int], gap: float, ring: float, volume: float = 0.3) -> Samples:
    track = [0.0] * (int((gap * (len(notes) - 1) + ring) * RATE) + 1)
    for i, note in enumerate(notes):
        mix_into(track, i * gap, slide(note, note, ring, volume, MARIMBA))
    return track


def hiss(seconds: float, volume: float, brightness: float, decay: float = 4) -> Samples:
    """Noise that fades. `brightness`, up to 1, is how much of each new sample gets through."""
    count, level, dice, samples = int(seconds * RATE), 0.0, random.Random(1), []
    for i in range(count):
        level += brightness * (dice.uniform(-1, 1) - level)
        envelope = min(1.0, i / (0.003 * RATE)) * math.exp(-decay * i / count) * (1 - (i / count) ** 4)
        samples.append(volume * envelope * level / math.sqrt(brightness))
    return samples


def together(*sounds: Samples) -> Samples:
    return [sum(samples) for samples in zip_longest(*sounds, fillvalue=0.0)]


def fanfare(notes: list[tuple[int, float]], chord: list[int], ring: float) -> Samples:
    """Notes with their lengths, and a chord to end on."""
    run = [sample for note, seconds in notes for sample in slide(note, note, seconds, 0.13, BRASS)]
    return run + together(*(slide(note, note, ring, 0.07, BRASS) for note in chord))


def whoosh(centre: Callable[[float], float], seconds: float, volume: float, width: float = 0.3) -> Samples:
    """Noise through a narrow filter, which swells and fades. `centre` gives its note at each share of the way."""
    count, low, band, dice, samples = int(seconds * RATE), 0.0, 0.0, random.Random(2), []
    for i in range(count):
        step = 2 * math.sin(math.pi * hertz(centre(i / count)) / RATE)
        low += step * band
        band += step * (dice.uniform(-1, 1) - low - width * band)
        samples.append(band * math.sin(math.pi * (i / count) ** 0.7) ** 2)
    return scaled(samples, volume)


def knock(note: float, seconds: float, volume: float, modes: tuple[float, ...] = WOOD) -> Samples:
    """Something struck. Each mode is a multiple of the note, and the higher die sooner."""
    count, turn = int(seconds * RATE), math.tau * hertz(note) / RATE
    return scaled([min(1.0, i / 12) * (1 - i / count) * sum(
        math.sin(turn * mode * i) * math.exp(-(4 + 2 * mode) * i / count) / math.sqrt(mode) for mode in modes)
        for i in range(count)], volume)


def scaled(samples: Samples, peak: float) -> Samples:
    highest = max(abs(sample) for sample in samples)
    return [sample * peak / highest for sample in samples]


def after(seconds: float, sound: Samples) -> Samples:
    return [0.0] * int(seconds * RATE) + sound


def steps(notes: list[int], seconds: float, volume: float, bend: float) -> Samples:
    """One short slide after another."""
    return [sample for note in notes for sample in slide(note, note + bend, seconds, volume)]


def mechanic_sounds() -> dict[str, Samples]:
    """For the props of level format 2."""
    # Wood that sticks and slips: knocks that come ever faster.
    creak = together(*(after(0.05 * slip ** 0.68, knock(67 + slip / 3, 0.03, 0.28 * math.sin(0.12 * slip + 0.3)))
                       for slip in range(22)))
    tune = [(67, 0.13), (67, 0.13), (67, 0.13), (72, 0.39), (76, 0.26), (74, 0.13), (72, 0.13), (77, 0.26),
            (81, 0.26), (79, 0.2), (83, 0.2)]
    ends = sum(seconds for _, seconds in tune)
    return {
        "toss": together(whoosh(lambda along: 72 + 26 * along, 0.3, 0.3), slide(60, 76, 0.22, 0.1)),
        "catch": together(slide(57, 45, 0.08, 0.3, BASS), hiss(0.04, 0.15, 0.3),
                          after(0.05, chime([79, 86], 0.06, 0.2, 0.18))),
        "splat": together(slide(55, 31, 0.18, 0.3, BASS), whoosh(lambda along: 92 - 30 * along, 0.16, 0.25, 0.5),
                          after(0.13, steps([66, 61], 0.05, 0.1, 9))),
        "grow": steps([48, 52, 55, 60, 64], 0.07, 0.26, 5) + slide(67, 72, 0.25, 0.26),
        "shrink": steps([91, 88, 84, 81, 79], 0.055, 0.24, -5) + slide(88, 96, 0.1, 0.2),
        "creak": creak,
        "fling": together(knock(50, 0.12, 0.25),
                          voice(lambda along: 55 + 20 * math.sqrt(along) + 4 * (1 - along) * math.sin(55 * along),
                                0.5, 0.16, BRASS)),
        "board": together(knock(60, 0.12, 0.3), after(0.08, knock(64, 0.12, 0.3)), after(0.16, knock(69, 0.2, 0.35))),
        "heave": together(knock(48, 0.2, 0.3), slide(43, 62, 0.3, 0.15, BRASS),
                          whoosh(lambda along: 60 + 20 * along, 0.3, 0.1)),
        "header": together(knock(79, 0.09, 0.22), slide(67, 81, 0.13, 0.2)),
        "egg-break": together(knock(93, 0.03, 0.25), after(0.035, knock(89, 0.03, 0.25)),
                              after(0.06, hiss(0.07, 0.2, 0.8)),
                              after(0.09, whoosh(lambda along: 88 - 28 * along, 0.2, 0.25, 0.4)),
                              after(0.16, slide(64, 50, 0.35, 0.16))),
        # Straw rustles, and a chick cheeps twice.
        "nest": together(hiss(0.16, 0.08, 0.8, 2), after(0.05, chime([77, 81, 84], 0.07, 0.35, 0.2)),
                         after(0.32, steps([96, 98], 0.09, 0.1, 5))),
        "slide": together(whoosh(lambda along: 104 - 7 * along, 0.45, 0.12, 0.25),
                          whoosh(lambda along: 88 - 5 * along, 0.4, 0.06, 0.08)),
        "clack": together(knock(84, 0.07, 0.35), knock(62, 0.09, 0.2)),
        "rumble": together(whoosh(lambda along: 38 + 6 * along, 1.5, 0.35, 0.6),
                           whoosh(lambda along: 58 + 5 * math.sin(30 * along), 1.4, 0.18, 0.7)),
        "lantern": together(knock(91, 0.25, 0.14, METAL), whoosh(lambda along: 64 + 14 * along, 0.3, 0.12, 0.6),
                            after(0.08, chime([76, 83], 0.07, 0.45, 0.16))),
        "gloom": together(voice(lambda along: 62 - 7 * along + 0.4 * math.sin(35 * along), 0.9, 0.14, FLUTE),
                          slide(56, 49, 0.9, 0.12), whoosh(lambda along: 76 - 20 * along, 0.9, 0.12, 0.15)),
        "stone": together(whoosh(lambda along: 80 - 18 * along + 4 * math.sin(90 * along), 0.2, 0.2, 0.8),
                          after(0.16, together(knock(50, 0.25, 0.35, METAL), slide(43, 33, 0.2, 0.2, BASS)))),
        "wake": together(hiss(0.03, 0.2, 0.7), after(0.04, hiss(0.1, 0.14, 0.4)),
                         after(0.06, chime([72, 79, 84, 88], 0.05, 0.3, 0.18))),
        "jinx": together(voice(lambda along: 88 - 30 * (along * 5 % 1) + 8 * along, 0.36, 0.11, BRASS),
                         hiss(0.2, 0.07, 0.95)),
        "flip": together(voice(lambda along: 68 - 13 * math.sin(math.tau * 0.8 * along), 0.36, 0.26, FLUTE),
                         whoosh(lambda along: 70 + 25 * along, 0.32, 0.1)),
        "truffle": together(chime([77, 81, 84, 88, 91, 93], 0.065, 0.5, 0.16),
                            after(0.42, together(*(knock(note, 1.0, 0.1, (1, 2, 4.2)) for note in (84, 89, 93))))),
        "world-done": together(fanfare(tune, [60, 67, 76, 79, 84], 1.5), slide(48, 48, 0.5, 0.16, BASS),
                               after(0.39, slide(48, 48, 0.6, 0.16, BASS)), after(1.3, slide(53, 53, 0.5, 0.16, BASS)),
                               after(1.82, slide(55, 55, 0.4, 0.16, BASS)), after(ends, hiss(1.2, 0.06, 0.95)),
                               after(ends, chime([84, 88, 91, 96], 0.08, 0.9, 0.08))),
    }


def workshop_sounds() -> dict[str, Samples]:
    """Soft and short, as they repeat."""
    return {
        "build_paint": together(slide(60, 53, 0.05, 0.11, BASS), hiss(0.04, 0.04, 0.2)),
        "build_place": together(knock(67, 0.07, 0.13), slide(72, 79, 0.09, 0.09, MARIMBA)),
        "build_erase": together(whoosh(lambda along: 92 - 18 * along, 0.09, 0.08, 0.6), slide(69, 60, 0.07, 0.06)),
        "build_wire": together(knock(86, 0.025, 0.08), after(0.02, chime([79, 86], 0.05, 0.11, 0.11))),
        "build_undo": slide(77, 67, 0.1, 0.13, MARIMBA),
    }


def main() -> None:
    sounds = {
        "jump": slide(62, 79, 0.16, 0.3),
        "land": slide(52, 36, 0.09, 0.35, BASS),
        "tick": slide(84, 84, 0.035, 0.12),
        "click": slide(72, 79, 0.07, 0.25, MARIMBA),
        "join": chime([72, 77, 81], 0.08, 0.3),
        "leave": chime([77, 72, 65], 0.09, 0.3, 0.22),
        "chat": chime([84, 89], 0.06, 0.16, 0.18),
        "marker": slide(91, 81, 0.18, 0.2, MARIMBA),
        # An oink: a nasal grunt that rises and falls.
        "emote": voice(lambda along: 52 + 9 * math.sin(math.pi * along), 0.2, 0.12, (0.5, 0.6, 1.0, 0.9, 0.5, 0.7)),
        "count": chime([77], 0, 0.3, 0.4),
        "go": chime([77, 84, 89], 0.02, 0.6, 0.25),
        "key": chime([84, 88, 91, 96], 0.05, 0.35, 0.2),
        "shield": chime([79, 86], 0.01, 0.25, 0.22),
        "door": slide(45, 40, 0.07, 0.4, BASS) + chime([65, 72, 77, 81], 0.07, 0.5, 0.24),
        "indoors": slide(67, 84, 0.12, 0.22, MARIMBA),
        "switch-on": slide(55, 50, 0.04, 0.35, BASS) + slide(76, 79, 0.1, 0.25, MARIMBA),
        "switch-off": slide(55, 50, 0.04, 0.25, BASS) + slide(71, 67, 0.1, 0.18, MARIMBA),
        "coin": chime([89, 96], 0.05, 0.22, 0.18),
        "spring": voice(lambda along: 50 + 22 * along + 3 * math.sin(38 * along), 0.38, 0.3, FLUTE),
        "out": voice(lambda along: 74 + 8 * math.sin(3 * along) - 26 * along ** 2, 0.45, 0.25, FLUTE),
        "checkpoint": chime([72, 77, 84], 0.07, 0.4, 0.22),
        # The owl clears its throat, and then hoots.
        "amber": slide(64, 67, 0.14, 0.22),
        "red": slide(69, 65, 0.16, 0.35) + slide(69, 62, 0.4, 0.35),
        "timer-won": chime([81, 84, 89, 93], 0.06, 0.45, 0.2),
        "timer-failed": chime([65, 64, 60], 0.14, 0.35, 0.28),
        "cleared": chime([72, 77, 81, 84, 81, 84, 89], 0.11, 0.8, 0.24),
        "rewind": voice(lambda along: 60 + 14 * along + 12 * (along * 6 % 1), 0.5, 0.2, FLUTE)[::-1],
        "vote": chime([77, 82], 0.09, 0.25, 0.22),
        "ready": chime([79, 84], 0.05, 0.16, 0.22),
        "shove": hiss(0.14, 0.3, 0.12, 2),
        "bump": together(slide(58, 40, 0.13, 0.35, BASS), hiss(0.05, 0.25, 0.4)),
        "yuck": voice(lambda along: 55 - 9 * along + 1.5 * math.sin(45 * along), 0.3, 0.1, BRASS),
        "whistle": voice(lambda along: 98 + 0.8 * math.sin(95 * along), 0.42, 0.2, FLUTE),
        "slow": slide(67, 43, 0.6, 0.2),
        "podium": fanfare([(72, 0.11), (72, 0.11), (77, 0.11), (81, 0.2), (79, 0.11)], [65, 77, 81, 84], 0.8),
        "champion": fanfare([(72, 0.13), (77, 0.13), (81, 0.13), (84, 0.3), (81, 0.13), (84, 0.3), (86, 0.13),
                             (88, 0.13)], [65, 77, 81, 84, 89], 1.3),
        "fizz": hiss(0.25, 0.16, 0.95, 2),
        "bang": together(slide(45, 24, 0.4, 0.3, BASS), hiss(0.55, 0.4, 0.2, 5)),
        "crack": hiss(0.03, 0.16, 0.7) + hiss(0.08, 0.12, 0.35),
        "splash": together(slide(60, 76, 0.1, 0.15), hiss(0.35, 0.22, 0.5)),
        "brush": hiss(0.09, 0.05, 0.3, 1),
        "bounce": slide(55, 69, 0.12, 0.35, BASS),
        "drum": together(slide(52, 38, 0.2, 0.5, BASS), hiss(0.03, 0.2, 0.5)),
        **mechanic_sounds(),
        **workshop_sounds(),
    }
    folder = Path(__file__).resolve().parent.parent / "assets/sounds"
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(32767 * sample) for sample in samples)))


if __name__ == "__main__":
    main()
