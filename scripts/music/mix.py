"""Sets the volume of every note, so that each part is as loud as the score says and every piece as loud as the next."""
import math
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from .arrange import Arrangement, Stroke
from .instruments import INSTRUMENTS
from .synth import Sample, Wave, hertz

TARGET_LUFS = -20
FRAME_SECONDS = 0.01
# An instrument, and the pitch at which one of its samples is made.
Zone = tuple[str, int]


@dataclass(frozen=True)
class Sound:
    zone: Zone
    stroke: Stroke
    # Of full scale, for the two channels together.
    amplitude: float


def zone_of(name: str, pitch: int) -> Zone:
    instrument = INSTRUMENTS[name]
    return name, 60 if instrument.is_drum else 60 + instrument.span * round((pitch - 59.5) / instrument.span)


@cache
def sample_of(zone: Zone) -> Sample:
    sample = INSTRUMENTS[zone[0]].make(hertz(zone[1]))
    return replace(sample, wave=sample.wave / np.abs(sample.wave).max())


def k_weighted(wave: Wave, rate: int) -> Wave:
    """The two filters of ITU-R BS.1770, without their phase."""
    size = 1 << len(wave).bit_length()
    z = np.exp(2j * math.pi * np.fft.rfftfreq(size, 1 / rate) / 48000)
    shelf = np.polyval([1.535125, -2.691696, 1.198393], z) / np.polyval([1, -1.690659, 0.732481], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([1, -1.990047, 0.990072], z)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.abs(shelf * high_pass))[:len(wave)]


@cache
def natural_power(zone: Zone) -> Wave:
    """In each frame of a note that is never let go."""
    sample = sample_of(zone)
    squares, frame = k_weighted(sample.wave, sample.rate) ** 2, int(sample.rate * FRAME_SECONDS)
    power = squares[:len(squares) // frame * frame].reshape(-1, frame).mean(axis=1)
    if sample.loop is not None:
        power = np.concatenate([power, np.full(1000, squares[sample.loop:].mean())])
    return np.asarray(power * np.exp(-2 * FRAME_SECONDS * np.arange(len(power)) / sample.decay_seconds))


@cache
def note_power(zone: Zone, frames: int) -> Wave:
    instrument, power = INSTRUMENTS[zone[0]], natural_power(zone)
    if instrument.is_drum:
        return power
    fade = np.concatenate([np.ones(frames), np.linspace(1, 0, int(instrument.release / FRAME_SECONDS))])[:len(power)]
    return np.asarray(power[:len(fade)] * fade ** 2)


@cache
def evenness(zone: Zone) -> float:
    """The gain that makes this sample start as loud as its neighbours."""
    return 1 / math.sqrt(natural_power(zone)[:20].mean())


def power_of(sounds: list[Sound]) -> Wave:
    """In each 400 ms from the first sound on."""
    first = min(sound.stroke.start for sound in sounds)
    power = np.zeros(int((max(sound.stroke.start for sound in sounds) - first) / FRAME_SECONDS) + 1200)
    for sound in sounds:
        each = note_power(sound.zone, int(sound.stroke.length / FRAME_SECONDS))
        at = int((sound.stroke.start - first) / FRAME_SECONDS)
        power[at:at + len(each)] += each * (sound.amplitude ** 2 * (1 + sound.stroke.pan ** 2) / 2)
    return np.convolve(power, np.full(40, 1 / 40))


def at_loudness(sounds: list[Sound], lufs: float) -> list[Sound]:
    """Rests do not count, as in BS.1770."""
    power = power_of(sounds)
    power = power[power > power.max() / 1000]
    gain = math.sqrt(math.pow(10, (lufs + 0.691) / 10) / power[power > power.mean() / 10].mean())
    return [Sound(sound.zone, sound.stroke, sound.amplitude * gain) for sound in sounds]


def mix(arrangement: Arrangement) -> list[Sound]:
    sounds = []
    for part in arrangement.parts:
        zones = [zone_of(part.instrument, stroke.pitch) for stroke in part.strokes]
        sounds += at_loudness([Sound(zone, stroke, evenness(zone) * math.pow(10, stroke.decibels / 20))
                               for zone, stroke in zip(zones, part.strokes)], part.level)
    return at_loudness(sounds, TARGET_LUFS)
