"""From a score to what each instrument plays, and when."""
import random
import re
from dataclasses import dataclass, replace

from .instruments import INSTRUMENTS
from .score import Score, Turn
from .theory import Chord, Note, chord_at, fold

# In decibels below the first instrument that has the tune.
DOUBLING, SECOND_LINE = -6, -5.5
DRUM_STROKES = {"X": 3, "x": 0, "o": -7}


@dataclass(frozen=True)
class Stroke:
    """Times are in seconds, and `pan` is from -1 to 1."""
    start: float
    length: float
    pitch: int
    decibels: float
    pan: float


@dataclass(frozen=True)
class Part:
    """What an instrument plays in one turn, and how loud that is beside the tune."""
    instrument: str
    level: float
    strokes: list[Stroke]


@dataclass(frozen=True)
class Arrangement:
    parts: list[Part]
    # In eighths.
    loop_start: int
    length: int


def harmonise(line: list[Note], chords: list[Chord], scale: set[int]) -> list[Note]:
    """A tone of the chord, a third below if there is one. Passing notes may use the rest of the scale."""
    def below(note: Note) -> int:
        tones = set(chord_at(chords, note.start).voicing(0))
        if note.pitch % 12 not in tones and note.length < 2:
            tones |= scale - {(tone + step) % 12 for tone in tones - scale for step in (-1, 1)}
        return note.pitch - next((down for down in (3, 4, 8, 9, 5, 7) if (note.pitch - down) % 12 in tones), 12)
    return [replace(note, pitch=below(note)) for note in line if note.length > 0.3]


def figure_pitches(sign: str, chord: Chord, following: Chord, low: int, scale: set[int]) -> list[int]:
    voicing, root, bass = chord.voicing(low), fold(chord.root, low), fold(chord.bass, low)
    if sign in "xXo":
        return voicing
    if sign in "abcdefgh":
        octave, place = divmod(ord(sign) - ord("a"), len(voicing))
        return [voicing[place] + 12 * octave]
    if sign == ">":
        goal = fold(following.bass, low)
        way = -1 if goal > bass else 1
        near = [goal + way, goal + 2 * way, goal - way, goal - 2 * way]
        return [next((pitch for wanted in (chord.tones, scale) for pitch in near
                      if pitch % 12 in wanted and pitch != bass), goal - 1)]
    _, third, fifth, *more = chord.intervals
    return [{"1": bass, "3": root + third, "5": root + fifth, "7": root + (more[0] if more and more[0] > 8 else 12),
             "8": bass + 12, "t": root + third + 12, "w": root + fifth + 12,
             "v": fold(root + fifth, low - 2) if chord.bass == chord.root else root}[sign]]


def play_figure(figure: str, turn: Turn, score: Score, name: str, next_chord: Chord) -> list[Note]:
    """Each bar of the figure is cut into as many equal steps as it has signs."""
    instrument, chords = INSTRUMENTS[name], turn.section.chords
    bars = [signs for bar in figure.split("|") for signs, _, times in [bar.partition("*")]
            for _ in range(int(times or 1))]
    steps = [(sign, (bar + place / len(signs)) * score.bar, score.bar / len(signs))
             for bar in range(turn.section.bars) for signs in [bars[bar % len(bars)]]
             for place, sign in enumerate(signs)]
    held: list[tuple[str, float, float]] = []
    for sign, start, length in steps:
        if sign == "-" and held:
            held[-1] = (held[-1][0], held[-1][1], held[-1][2] + length)
        elif sign != ".":
            held.append((sign, start, length))
    if instrument.is_drum:
        return [Note(start, length, 60, decibels=DRUM_STROKES[sign]) for sign, start, length in held]

    low = int(score.settings["low"].get(name, instrument.low)) - turn.transposition
    scale = {pitch % 12 for pitch in score.key.values()}
    notes: list[Note] = []
    last = None
    for sign, start, length in held:
        # What is held into another chord moves with it.
        cuts = [start] + [chord.start for chord in chords if start + 1e-6 < chord.start < start + length - 1e-6]
        for begin, end in zip(cuts, cuts[1:] + [start + length]):
            chord = chord_at(chords, begin)
            following = next((later for later in chords if later.start > begin + 1e-6), next_chord)
            is_new, last = chord != last, chord
            pitches = figure_pitches("1" if is_new and sign in "35v" else sign, chord, following, low, scale)
            strum = instrument.strum / score.eighth_seconds
            notes += [Note(begin + strum * place, end - begin - strum * place, pitch,
                           decibels=DRUM_STROKES.get(sign, 0)) for place, pitch in enumerate(pitches)]
    return notes


def rolled(notes: list[Note], step: float) -> list[Note]:
    """Long notes are struck again and again, as on a mandolin."""
    return [each for note in notes for each in ([note] if note.length < 2.5 else [
        Note(note.start + step * count, step, note.pitch, decibels=-5 - 2 * (count % 2) if count else 0)
        for count in range(int(note.length / step) - 1)])]


def perform(notes: list[Note], offset: int, score: Score, name: str, is_wide: bool,
            dice: random.Random) -> list[Stroke]:
    """Adds swing, accents, articulation and echoes."""
    instrument = INSTRUMENTS[name]

    def seconds(time: float) -> float:
        pairs, along = divmod(time / (2 * score.swung), 1)
        along = 2 * along * score.swing if along < 0.5 else 1 - 2 * (1 - along) * (1 - score.swing)
        return (offset + (pairs + along) * 2 * score.swung) * score.eighth_seconds

    middle = sum(note.pitch for note in notes) / len(notes)
    strokes = []
    for note in notes:
        start = seconds(note.start)
        length = seconds(note.start + note.length) - start
        length = min(length / 2, 0.11) if note.is_short else length - min(0.04, length / 5)
        accent = 1 if note.start % score.bar < 0.2 else 0 if note.start % score.beat < 0.2 else -1.5
        decibels = note.decibels + accent + 0.08 * (note.pitch - middle) + dice.uniform(-0.7, 0.7)
        pan = score.settings["pan"].get(name, instrument.pan) / 100
        if is_wide:
            pan = max(-0.9, min(0.9, pan + 0.3 * max(-2, min(2, round((note.pitch - middle) / 4)))))
        strokes.append(Stroke(start, length, note.pitch, decibels, pan))
        if delay := score.settings["echo"].get(name, 0) * score.eighth_seconds:
            far = -0.85 if pan > 0 else 0.85
            strokes += [Stroke(start + count * delay, min(length, delay), note.pitch, decibels - 4 - 7 * count, side)
                        for count, side in ((1, far), (2, -far))]
    return strokes


def arrange(score: Score) -> Arrangement:
    dice = random.Random(score.name)
    scale = {pitch % 12 for pitch in score.key.values()}
    parts, time, loop_start = [], 0, 0
    for index, turn in enumerate(score.turns):
        if index == score.loop:
            loop_start = time
        after = score.turns[index + 1 if index + 1 < len(score.turns) else score.loop]
        next_chord = after.section.chords[0]
        next_chord = replace(next_chord, bass=next_chord.bass + after.transposition - turn.transposition)
        has_tune = False
        for name, text in turn.parts.items():
            instrument = INSTRUMENTS[name]
            match = re.fullmatch(r"([a-z]+)(~?)([,']*)", text)
            is_line = match is not None and match[1] in turn.section.lines
            if match and is_line:
                notes, level = turn.section.lines[match[1]], SECOND_LINE
                if match[2]:
                    notes = harmonise(notes, turn.section.chords, scale)
                elif match[1] == "tune":
                    level, has_tune = DOUBLING if has_tune else 0, True
                octaves = match[3].count("'") - match[3].count(",")
                notes = [replace(note, pitch=note.pitch + 12 * octaves) for note in notes]
                if name in score.settings["roll"]:
                    notes = rolled(notes, score.settings["roll"][name])
                level += instrument.lead_level
            else:
                try:
                    notes = play_figure(text, turn, score, name, next_chord)
                except (KeyError, ValueError, ZeroDivisionError) as error:
                    raise SystemExit(f"{score.name}: {name}={text} is neither a line nor a figure") from error
                level = score.settings["level"].get(name, instrument.level)
            if not instrument.is_drum:
                notes = [replace(note, pitch=note.pitch + turn.transposition) for note in notes]
            if notes:
                strokes = perform(notes, time, score, name, instrument.is_wide and not is_line, dice)
                parts.append(Part(name, level, strokes))
        time += turn.section.bars * score.bar
    return Arrangement(parts, loop_start, time)
