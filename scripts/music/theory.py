"""Keys, chords and lines of notes. Pitches are MIDI numbers, and times are in eighth notes."""
import re
from dataclasses import dataclass, replace
from fractions import Fraction

LETTERS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11)))
# How many sharps a mode has more than the major key of the same name.
MODES = {"lydian": 1, "major": 0, "mixolydian": -1, "dorian": -2, "minor": -3, "phrygian": -4}
# The root, third and fifth come first.
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus2": (0, 2, 7), "sus4": (0, 5, 7), "dim": (0, 3, 6), "aug": (0, 4, 8),
             "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "7sus4": (0, 5, 7, 10), "m7b5": (0, 3, 6, 10), "dim7": (0, 3, 6, 9), "add9": (0, 4, 7, 2),
             "9": (0, 4, 7, 10, 2), "m9": (0, 3, 7, 10, 2), "maj9": (0, 4, 7, 11, 2)}
PITCH = r"[_^=]?[A-Ga-g][,']*"
NOTE = re.compile(rf"(\(3)?(?:{{({PITCH})}})?(\.?)(z|{PITCH})(\d*)(/?)(-?)")
GRACE = 0.25


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int
    is_short: bool = False
    decibels: float = 0


@dataclass(frozen=True)
class Chord:
    start: float
    root: int
    intervals: tuple[int, ...]
    bass: int

    @property
    def tones(self) -> set[int]:
        return {(self.root + interval) % 12 for interval in self.intervals}

    def voicing(self, low: int) -> list[int]:
        """Within one octave from `low`, so that each voice moves little. A rich chord leaves its root to the bass."""
        is_rich = len(self.intervals) > 4 or 11 in self.intervals
        return sorted(fold(tone, low) for tone in self.tones if not (is_rich and tone == self.root))


def fold(pitch: int, low: int) -> int:
    return low + (pitch - low) % 12


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def chord_at(chords: list[Chord], time: float) -> Chord:
    return next(chord for chord in reversed(chords) if chord.start <= max(time, 0) + 1e-6)


def signature(tonic: str, mode: str) -> dict[str, int]:
    """The pitch of each letter above C."""
    sharps = "FCGDAEB".index(tonic[0]) - 1 + 7 * (tonic.count("#") - tonic.count("b")) + MODES[mode]
    return {letter: LETTERS[letter] + (sharps - place + 6) // 7 for place, letter in enumerate("FCGDAEB")}


def read_chords(bars: list[str], bar_length: int) -> list[Chord]:
    """The names in a bar share it equally, and a dot holds the chord before."""
    chords = []
    for bar, names in enumerate(map(str.split, bars)):
        for place, name in enumerate(names):
            if name == ".":
                continue
            match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
            if not match or match[2] not in QUALITIES:
                raise ValueError(f"no such chord: {name}")
            chords.append(Chord((bar + place / len(names)) * bar_length, pitch_class(match[1]), QUALITIES[match[2]],
                                pitch_class(match[3] or match[1])))
    return chords


def read_pitch(text: str, key: dict[str, int]) -> int:
    letter = text.strip("_^=,'")
    accidental = {"_": -1, "=": 0, "^": 1}.get(text[0])
    above_c = key[letter.upper()] if accidental is None else LETTERS[letter.upper()] + accidental
    return 60 + above_c + 12 * (letter.islower() + text.count("'") - text.count(","))


def read_line(bars: list[str], bar_length: int, key: dict[str, int]) -> list[Note]:
    notes: list[Note] = []
    time, in_triplet, is_tied = Fraction(0), 0, False
    for bar, text in enumerate(bars, 1):
        if stray := NOTE.sub("", text).strip():
            raise ValueError(f"bar {bar} has {stray!r}")
        for triplet, grace, short, name, count, half, tie in NOTE.findall(text):
            in_triplet = 3 if triplet else max(in_triplet - 1, 0)
            length = Fraction(int(count or 1), 2 if half else 1) * (Fraction(2, 3) if in_triplet else 1)
            if is_tied:
                notes[-1] = replace(notes[-1], length=notes[-1].length + float(length))
            elif name != "z":
                delay = GRACE if grace else 0
                if grace:
                    notes.append(Note(float(time), delay, read_pitch(grace, key), decibels=-4))
                notes.append(Note(float(time) + delay, float(length) - delay, read_pitch(name, key), bool(short)))
            time, is_tied = time + length, bool(tie)
        if time != bar * bar_length:
            raise ValueError(f"bar {bar} has {time - (bar - 1) * bar_length} eighths, not {bar_length}")
    return notes
