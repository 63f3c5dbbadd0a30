"""Writes Impulse Tracker modules. All share one bank of samples: a module is a piece's file followed by the bank."""
import math
import struct
from collections import defaultdict
from itertools import accumulate

import numpy as np

from .arrange import Arrangement
from .instruments import INSTRUMENTS
from .mix import Sound, Zone, sample_of
from .score import Score

CHANNELS, DRY_CHANNELS, PATTERN_ROWS = 64, 8, 64
NOTE_FADE, JUMP, EXTENDED, NOTE_DELAY = 246, 2, 19, 0xD0
# What each channel does in a row: a mask of what follows, and those bytes.
Row = dict[int, bytes]
# What one of the module's instruments plays, and its pan.
Voice = tuple[Zone, float]


def write_bank(zones: set[Zone]) -> tuple[bytes, dict[Zone, int]]:
    """Also returns where each sample starts."""
    waves = {zone: np.round(sample_of(zone).wave * 32767).astype("<i2").tobytes() for zone in sorted(zones)}
    return b"".join(waves.values()), dict(zip(waves, accumulate(map(len, waves.values()), initial=0)))


def sample_header(zone: Zone, place: int) -> bytes:
    sample = sample_of(zone)
    flags = 0x03 if sample.loop is None else 0x13
    return struct.pack("<4s13x3B26s2B7I4x", b"IMPS", 64, flags, 64, f"{zone[0]} {zone[1]}".encode(), 1, 32,
                       len(sample.wave), sample.loop or 0, len(sample.wave), sample.rate, 0, 0, place)


def instrument_header(voice: Voice, sample_number: int, volume: int, tick: float) -> bytes:
    (name, pitch), pan = voice
    instrument, decay = INSTRUMENTS[name], sample_of(voice[0]).decay_seconds
    levels = [] if math.isinf(decay) else [64, 52, 42, 33, 26, 20, 15, 11, 8, 5, 3, 2, 1]
    nodes = {round(decay * math.log(64 / level) / tick): level for level in reversed(levels)}
    if nodes:
        nodes[round(5.5 * decay / tick)] = 0
    envelope = struct.pack("<2B4x", bool(nodes), len(nodes))
    envelope += b"".join(struct.pack("<BH", level, at) for at, level in sorted(nodes.items()))
    keys = b"".join(bytes([min(max(key + 60 - pitch, 0), 119), sample_number]) for key in range(120))
    fade = min(256, round(1024 * tick / instrument.release))
    # A note goes on sounding when its channel gets another.
    header = struct.pack("<4s13xB2xH2x2B6x26s6x", b"IMPI", 1, fade, volume, round(32 + 32 * pan), name.encode())
    return (header + keys + envelope).ljust(554, b"\0")


def reverberation(score: Score) -> bytes:
    """OpenMPT's extension for plugins, with its built-in I3DL2Reverb on all but the dry channels."""
    millibels = 100 * score.room_decibels
    parameters = [1, 0.95, 0, (score.room_seconds - 0.1) / 19.9, 0.26, (millibels - 500 + 10000) / 11000, 0.05,
                  (millibels + 10000) / 12000, 0.2, 1, 1, 0.25, 1]
    data = struct.pack("<I13f", 0, *parameters)
    adds_dry = 4
    plugin = struct.pack("<4sI4B20x32s64s", b"OMXD", 0xEF985E71, adds_dry, 0, 10, 0, b"Room", b"I3DL2Reverb")
    plugin += struct.pack("<I", len(data)) + data + bytes(4)
    routes = struct.pack(f"<{CHANNELS}I", *(channel >= DRY_CHANNELS for channel in range(CHANNELS)))
    return b"FX00" + struct.pack("<I", len(plugin)) + plugin + b"CHFX" + struct.pack("<I", len(routes)) + routes


def place_notes(sounds: list[Sound], volumes: dict[Voice, int], count: int, speed: int, tick: float) -> list[Row]:
    """A note takes the first free channel, and keeps it until the row in which it is let go. Channel 0 is spare."""
    rows: list[Row] = [{} for _ in range(count)]
    numbers = {voice: number for number, voice in enumerate(volumes, 1)}
    busy_until = [-1] * CHANNELS
    for sound in sorted(sounds, key=lambda each: each.stroke.start):
        stroke, instrument = sound.stroke, INSTRUMENTS[sound.zone[0]]
        row, delay = divmod(round(stroke.start / tick), speed)
        if row >= count:
            continue
        pool = range(1, DRY_CHANNELS) if instrument.is_dry else range(DRY_CHANNELS, CHANNELS)
        channel = next(channel for channel in pool if busy_until[channel] < row)
        voice = (sound.zone, stroke.pan)
        volume = max(1, round(64 * 128 * sound.amplitude / volumes[voice]))
        rows[row][channel] = bytes([0x0F, stroke.pitch, numbers[voice], volume, *delayed(delay)])
        if not instrument.is_drum:
            end = max(round((stroke.start + stroke.length) / tick), (row + 1) * speed)
            if row + 1 == count and math.isinf(sample_of(sound.zone).decay_seconds):
                # No row is left in which to let it go.
                del rows[row][channel]
            elif row + 1 < count:
                row, delay = divmod(min(end, count * speed - 1), speed)
                rows[row][channel] = bytes([0x09, NOTE_FADE, *delayed(delay)])
        busy_until[channel] = row
    return rows


def delayed(ticks: int) -> tuple[int, int]:
    return (EXTENDED, NOTE_DELAY + ticks) if ticks else (0, 0)


def pattern(rows: list[Row]) -> bytes:
    data = b"".join(b"".join(bytes([0x81 + channel]) + cell for channel, cell in sorted(row.items())) + b"\0"
                    for row in rows)
    return struct.pack("<2H4x", len(data), len(rows)) + data


def timing(score: Score) -> tuple[int, int]:
    """A row is a sixteenth. Returns its ticks, as many as the format allows, and the ticks in 2.5 s."""
    speed = min(15, int(255 * score.eighth_seconds / 5))
    return speed, round(5 * speed / score.eighth_seconds)


def write_piece(score: Score, arrangement: Arrangement, sounds: list[Sound], bank: dict[Zone, int]) -> bytes:
    speed, tempo = timing(score)
    tick = score.eighth_seconds / 2 / speed
    volumes: dict[Voice, int] = defaultdict(int)
    for sound in sounds:
        voice = (sound.zone, sound.stroke.pan)
        volumes[voice] = max(volumes[voice], math.ceil(128 * sound.amplitude))
    if too_loud := {zone[0] for (zone, _), volume in volumes.items() if volume > 128}:
        raise SystemExit(f"{score.name}: too loud for a module: {', '.join(too_loud)}")

    rows, loop = place_notes(sounds, volumes, 2 * arrangement.length, speed, tick), 2 * arrangement.loop_start
    starts = [*range(0, loop, PATTERN_ROWS), *range(loop, len(rows), PATTERN_ROWS)]
    rows[-1][0] = bytes([0x08, JUMP, starts.index(loop)])
    patterns = [pattern(rows[start:end]) for start, end in zip(starts, starts[1:] + [len(rows)])]
    zones = sorted({zone for zone, _ in volumes})
    instruments = [instrument_header(voice, zones.index(voice[0]) + 1, volume, tick)
                   for voice, volume in volumes.items()]

    orders = bytes([*range(len(patterns)), 255])
    stereo_with_instruments, version = 0x0D, 0x0214
    head = struct.pack("<4s26s2B8H6B10x", b"IMPM", score.title.encode()[:25], 2 * score.beat, 2 * score.bar,
                       len(orders), len(instruments), len(zones), len(patterns), version, version,
                       stereo_with_instruments, 0, 128, 128, speed, tempo, 128, 0)
    head += bytes([32] * CHANNELS + [64] * CHANNELS) + orders
    sizes = [*map(len, instruments), *(len(sample_header(zone, 0)) for zone in zones), *map(len, patterns)]
    room = reverberation(score)
    *places, end = accumulate(sizes, initial=len(head) + 4 * len(sizes) + len(room))
    samples = [sample_header(zone, end + bank[zone]) for zone in zones]
    return b"".join([head, struct.pack(f"<{len(places)}I", *places), room, *instruments, *samples, *patterns])
