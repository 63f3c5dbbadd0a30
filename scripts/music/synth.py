"""Makes an instrument's samples by adding sine waves and filtered noise."""
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
# A multiple of the note's frequency, its loudness, and by how many nepers a second it dies sooner than the note.
Mode = tuple[float, float, float]
HIGHEST_RATE = 32000


@dataclass(frozen=True)
class Sample:
    wave: Wave
    rate: int
    # Where the loop to the end begins.
    loop: int | None = None
    # In which the player is to let it fall to 1/e.
    decay_seconds: float = math.inf


@dataclass(frozen=True)
class Instrument:
    make: Callable[[float], Sample]
    # The seconds in which a note fades once it ends.
    release: float = 0.08
    # In decibels beside the tune: of a figure, and what is taken off a line, for a piercing instrument.
    level: float = -7
    lead_level: float = 0
    # The lowest note of its figures.
    low: int = 55
    pan: float = 0
    # The seconds between the notes of a chord.
    strum: float = 0
    # In a figure, low notes go to the left, and high ones to the right.
    is_wide: bool = False
    # It stays out of the reverberation.
    is_dry: bool = False
    is_drum: bool = False
    # How many notes share a sample.
    span: int = 12


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def noise(count: int, rate: int, centre: float, octaves: float, seed: int = 1) -> Wave:
    """A band of noise of unit power, whose end joins its start."""
    frequencies = np.maximum(np.fft.rfftfreq(count, 1 / rate), 1)
    phases = np.random.default_rng(seed).uniform(0, math.tau, len(frequencies))
    wave = np.fft.irfft(np.exp(1j * phases - 0.5 * (np.log2(frequencies / centre) / octaves) ** 2), count)
    return np.asarray(wave / wave.std())


def eased(share: Wave) -> Wave:
    return np.asarray(0.5 - 0.5 * np.cos(math.pi * np.clip(share, 0, 1)))


def layout(frequency: float, highest: float, head: float, loop: float) -> tuple[int, int, int]:
    """The lowest rate that holds `highest`, and the two lengths. The loop has a whole number of cycles."""
    rate = min(HIGHEST_RATE, max(6000, 2.6 * highest))
    cycles = max(1, round(frequency * loop))
    length = round(cycles * rate / frequency)
    return round(length * frequency / cycles), int(head * rate), length


def struck(frequency: float, modes: Sequence[Mode], decay: float, knock: float = 0, knock_hertz: float = 1500,
           attack: float = 0.002, tremolo: float = 0) -> Sample:
    """The modes die away over the head, and what is left of them is looped while the player fades it."""
    modes = [mode for mode in modes if mode[0] * frequency < 11500 and abs(mode[1]) > 0.002]
    highest = max(max(ratio for ratio, _, _ in modes) * frequency, 2.5 * knock_hertz if knock else 0)
    rate, head, loop = layout(frequency, highest, min(0.5, 1.2 * decay), 0.2 if tremolo else 0.06)
    time = np.arange(head + loop) / rate
    slowing = np.minimum(time, head / rate)
    slowing -= slowing ** 3 / (3 * (head / rate) ** 2)
    wave = np.zeros(head + loop)
    for ratio, level, damping in modes:
        cycles = round(ratio * frequency * loop / rate)
        wave += level * np.exp(-damping * slowing) * np.sin(math.tau * cycles * rate / loop * time)
    wave *= 1 + tremolo * np.cos(math.tau * rate / loop * time)
    wave += knock * np.abs(wave).max() * noise(head + loop, rate, knock_hertz, 0.8) * np.exp(-time / 0.006)
    return Sample(wave * eased(time / attack), rate, head, decay)


def resonance(frequency: float, formants: Sequence[tuple[float, float]]) -> float:
    """What a body or a bore adds at that frequency. A formant is a frequency and its gain."""
    return 1 + sum(gain * math.exp(-(math.log2(frequency / centre) / 0.4) ** 2) for centre, gain in formants)


def plucked(frequency: float, place: float, slope: float, bright: float, damping: float, decay: float,
            formants: Sequence[tuple[float, float]] = (), knock: float = 0.04, attack: float = 0.002) -> Sample:
    """A string, plucked at `place` along it. Harmonics fall by `slope`, and faster above `bright` hertz."""
    modes = [(n, math.sin(math.pi * n * place) / n ** slope / (1 + (n * frequency / bright) ** 3)
              * resonance(n * frequency, formants), damping * (n - 1) * math.sqrt(frequency / 260))
             for n in range(1, 48)]
    return struck(frequency, modes, decay * (260 / frequency) ** 0.4, knock, min(bright / 2, 2500), attack)


def held(frequency: float, harmonic: Callable[[int, float], float], attack: float, vibrato: float = 0,
         breath: float = 0, chiff: float = 0, scoop: float = 0, bloom: float = 0, players: int = 1,
         settle: float = 0) -> Sample:
    """A blown or bowed note. `harmonic` gives the loudness of each from its number and frequency.

    `vibrato` and `scoop`, from which it rises, are in cents. Each harmonic starts later than the last by `bloom` of the
    attack, and those above the first lose `settle` of their strength after it. Several players are slightly apart.
    """
    levels = {n: harmonic(n, n * frequency) for n in range(1, min(60, int(11000 / frequency)) + 1)}
    levels = {n: level for n, level in levels.items() if level > 0.004 * max(levels.values())}
    highest = max(max(levels) * frequency, 7000 if breath or chiff else 0)
    waves = 6 if players > 2 else 2
    rate, head, loop = layout(frequency, highest, max(0.28, 1.5 * attack), waves / 5.4)
    time = np.arange(head + loop) / rate
    turn, settled = math.tau * rate / loop * time, eased(time * rate / head)
    dice, wave = np.random.default_rng(int(frequency)), np.zeros(head + loop)
    starts = {n: eased(time / min(attack * (1 + bloom * (n - 1)), head / rate)) * (1 - settle * settled * (1 - 1 / n))
              for n in levels}
    for player in range(players):
        apart = (0, 1, -1)[player]
        sway = (waves + apart) * turn + dice.uniform(0, math.tau)
        phase = (round(frequency * loop / rate) + apart) * turn
        phase += settled * vibrato / 1731 * frequency / 5.4 * np.sin(sway)
        phase += math.tau * frequency * scoop / 1731 * 0.025 * np.exp(-time / 0.025)
        for n, level in levels.items():
            # With the pitch, each harmonic moves along the slopes of the instrument's resonances.
            shimmer = 1 + settled * min(vibrato / 90, 0.25) * dice.uniform(0.3, 1) * np.cos(sway + 0.8 * n)
            wave += (0.6 if player else 1) * level * starts[n] * shimmer * np.sin(n * phase + dice.uniform(0, math.tau))
    air = wave[head:].std() * np.resize(noise(loop, rate, min(3 * frequency, 2800), 0.8), head + loop)
    wave += air * eased(time / 0.008) * (breath + chiff * np.exp(-time / 0.03) * (1 - settled))
    return Sample(wave, rate, head)


def drum(seconds: float, tones: Sequence[tuple[float, float, float]] = (), bend: float = 0,
         hisses: Sequence[tuple[float, float, float, float]] = (), attack: float = 0.0007,
         bursts: Sequence[float] = (0,), rate: int = HIGHEST_RATE) -> Sample:
    """A tone is hertz, loudness and seconds of decay, and starts higher by `bend`. A hiss has its octaves as well."""
    time = np.arange(int(seconds * rate)) / rate
    bent = time + bend * 0.018 * (1 - np.exp(-time / 0.018))
    wave = np.zeros(len(time))
    for index, burst in enumerate(bursts):
        since = np.maximum(time - burst, 0)
        start = eased(since / attack)
        for frequency, level, decay in tones:
            wave += start * level * np.sin(math.tau * frequency * (1 + 0.013 * index) * bent) * np.exp(-since / decay)
        for frequency, level, decay, octaves in hisses:
            wave += start * level * noise(len(time), rate, frequency, octaves, index) * np.exp(-since / decay)
    return Sample(wave * eased((seconds - time) / (0.4 * seconds)), rate)
