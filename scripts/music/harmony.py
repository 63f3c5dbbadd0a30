"""Checks a score's lines against its chords, and against each other."""
from collections.abc import Iterator

from .score import Score, Section
from .theory import Note, chord_at

LONG_SECONDS = 0.3


def overlap(note: Note, start: float, end: float) -> float:
    return min(note.start + note.length, end) - max(note.start, start)


def section_clashes(score: Score, section: Section) -> Iterator[tuple[str, Note]]:
    long = LONG_SECONDS / score.eighth_seconds
    ends = [chord.start for chord in section.chords[1:]] + [section.bars * score.bar]
    for name, line in section.lines.items():
        for note, after in zip(line, line[1:] + line[:1]):
            resolves = 0 < abs(after.pitch - note.pitch) <= 2 and note.length < 2.5 * long
            for chord, end in zip(section.chords, ends):
                third = chord.root + chord.intervals[1]
                grates = (note.pitch - 1) % 12 in chord.tones or (note.pitch + 1 - third) % 12 == 0 and (
                    chord.intervals[1] == 4)
                if (grates and note.pitch % 12 not in chord.tones and not resolves
                        and overlap(note, chord.start, end) >= long):
                    yield f"{name} against the chord", note
            if name != "tune" and any((other.pitch - note.pitch) % 12 in (1, 11)
                                      and overlap(note, other.start, other.start + other.length) >= long
                                      for other in section.lines.get("tune", [])):
                yield f"{name} against the tune", note


def clashes(score: Score) -> list[str]:
    """Long notes that are a semitone from the harmony, and do not move on by a step."""
    return [f"{score.name}: section {name}, bar {int(note.start // score.bar) + 1}: {what}"
            for name, section in score.sections.items() for what, note in section_clashes(score, section)]


def share_on_chord(score: Score) -> float:
    """Of the time for which the tune sounds."""
    notes = [(note, chord_at(section.chords, note.start)) for section in score.sections.values()
             for note in section.lines.get("tune", [])]
    return (sum(note.length for note, chord in notes if note.pitch % 12 in chord.tones)
            / sum(note.length for note, _ in notes))
