"""Reads a score."""
from dataclasses import dataclass, field
from pathlib import Path

from .instruments import INSTRUMENTS
from .theory import Chord, Note, pitch_class, read_chords, read_line, signature


@dataclass
class Section:
    bars: int = 0
    chords: list[Chord] = field(default_factory=list)
    lines: dict[str, list[Note]] = field(default_factory=dict)


@dataclass(frozen=True)
class Turn:
    """One playing of a section. `parts` gives each instrument a line or a figure."""
    section: Section
    transposition: int
    parts: dict[str, str]


@dataclass
class Score:
    name: str
    title: str = ""
    key: dict[str, int] = field(default_factory=dict)
    # In eighths.
    bar: int = 8
    beat: int = 2
    tempo: float = 120
    # How far through a pair of notes of `swung` eighths the second comes.
    swing: float = 0.5
    swung: float = 1
    room_seconds: float = 1.2
    room_decibels: float = -14
    # Each by instrument.
    settings: dict[str, dict[str, float]] = field(
        default_factory=lambda: {name: {} for name in ("pan", "level", "low", "echo", "roll")})
    sections: dict[str, Section] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    # The turn to which the end goes back.
    loop: int = 0

    @property
    def eighth_seconds(self) -> float:
        return 60 / self.tempo / self.beat


def pairs(words: list[str]) -> dict[str, str]:
    found = {name: value for name, _, value in (word.partition("=") for word in words)}
    if unknown := found.keys() - INSTRUMENTS.keys():
        raise ValueError(f"no such instrument or band: {', '.join(unknown)}")
    return found


def read_statement(score: Score, bands: dict[str, list[str]], words: list[str]) -> None:
    match words:
        case ["title", *title]:
            score.title = " ".join(title)
        case ["key", tonic, mode]:
            score.key = signature(tonic, mode)
        case ["metre", metre]:
            count, unit = map(int, metre.split("/"))
            score.bar, score.beat = count * 8 // unit, 3 if unit == 8 and count % 3 == 0 else 2
        case ["tempo", tempo]:
            score.tempo = float(tempo)
        case ["swing", share, unit]:
            score.swing, score.swung = float(share), 8 / int(unit)
        case ["room", seconds, decibels]:
            score.room_seconds, score.room_decibels = float(seconds), float(decibels)
        case ["low", *rest]:
            for name, note in pairs(rest).items():
                score.settings["low"][name] = pitch_class(note[:-1]) + 12 * (int(note[-1]) + 1)
        case [setting, *rest] if setting in score.settings:
            score.settings[setting].update({name: float(value) for name, value in pairs(rest).items()})
        case ["band", name, *rest]:
            bands[name] = [part for word in rest for part in bands.get(word, [word])]
        case ["section", name]:
            score.sections[name] = Section()
        case ["loop"]:
            score.loop = len(score.turns)
        case ["play", which, *rest]:
            name, _, up = which.partition("+")
            parts = pairs([part for word in rest for part in bands.get(word, [word])])
            score.turns.append(Turn(score.sections[name], int(up or 0), parts))
        case [name, *rest] if "|" in rest:
            section, bars = list(score.sections.values())[-1], " ".join(rest).split("|")
            if name == "chords":
                section.bars, section.chords = len(bars), read_chords(bars, score.bar)
            elif len(bars) != section.bars:
                raise ValueError(f"{len(bars)} bars, where the chords have {section.bars}")
            else:
                section.lines[name] = read_line(bars, score.bar, score.key)
        case _:
            raise ValueError("not understood")


def read_score(path: Path) -> Score:
    score = Score(path.stem)
    bands: dict[str, list[str]] = {}
    statements: list[tuple[int, list[str]]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith(" "):
            statements[-1][1].extend(line.split())
        elif line and not line.startswith("#"):
            statements.append((number, line.split()))
    for number, words in statements:
        try:
            read_statement(score, bands, words)
        except (ValueError, LookupError) as error:
            raise SystemExit(f"{path}:{number}: {error}") from error
    return score
