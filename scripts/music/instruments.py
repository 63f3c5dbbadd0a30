"""The orchestra. Each instrument is made from the frequency of a note."""
import math
from collections.abc import Callable, Sequence
from functools import partial

from .synth import Instrument, Sample, drum, held, plucked, resonance, struck


def bore(slope: float, bright: float, formants: Sequence[tuple[float, float]] = (),
         even: float = 1) -> Callable[[int, float], float]:
    """Harmonics that fall by `slope`, and faster above `bright` hertz. A stopped pipe has weak even ones."""
    return lambda n, frequency: (resonance(frequency, formants) * (1 if n % 2 else even) / math.pow(n, slope)
                                 / (1 + (frequency / bright) ** 4))


def clarinet_bore(n: int, frequency: float) -> float:
    """Only its low even harmonics are weak."""
    return bore(1.05, 2600, even=min(0.7, 0.05 + (frequency / 3000) ** 2))(n, frequency)


def stops(*levels: float) -> Callable[[int, float], float]:
    return lambda n, _: levels[n - 1] if n <= len(levels) else 0


def bar(decay: float, *modes: tuple[float, float, float], knock: float = 0.05, knock_hertz: float = 1500,
        attack: float = 0.002, tremolo: float = 0) -> Callable[[float], Sample]:
    """`decay` is that of the C above middle C. Lower bars ring longer."""
    return lambda frequency: struck(frequency, [(1, 1, 0), *modes], decay * math.sqrt(523 / frequency), knock,
                                    knock_hertz, attack, tremolo)


def wind(make: Callable[[float], Sample], level: float = -8, low: int = 55, lead_level: float = 0) -> Instrument:
    return Instrument(make, 0.07, level, lead_level, low, span=9)


def bass(make: Callable[[float], Sample], low: int = 36) -> Instrument:
    return Instrument(make, 0.07, -3.5, low=low, is_dry=True)


def kit(level: float, pan: float, make: Callable[[], Sample], is_dry: bool = False) -> Instrument:
    return Instrument(lambda _: make(), level=level, pan=pan, is_dry=is_dry, is_drum=True)


def metal(lowest: float, count: int, level: float, decay: float) -> list[tuple[float, float, float]]:
    """Tones with no common pitch, up to 13 kHz."""
    return [(lowest * (13000 / lowest) ** ((n + 0.4 * math.sin(n * n)) / count), level, decay * (1 - 0.5 * n / count))
            for n in range(count)]


MALLETS = {
    "marimba": Instrument(bar(0.26, (4, 0.4, 20), (9.9, 0.1, 55), knock_hertz=900), 0.3, is_wide=True),
    "xylophone": Instrument(bar(0.17, (3, 0.55, 18), (6.2, 0.2, 45), knock=0.16, knock_hertz=2200, attack=0.001),
                            0.2, -11, -2, 72),
    "vibes": Instrument(bar(1.1, (4, 0.22, 5), (10, 0.05, 22), knock=0.02, tremolo=0.2), 0.35, is_wide=True),
    "glock": Instrument(bar(0.9, (2.76, 0.22, 14), (5.4, 0.14, 24), (8.9, 0.06, 40), knock_hertz=4000, attack=0.001),
                        0.7, -15, -4, 79, 40),
    "celesta": Instrument(bar(0.75, (2, 0.14, 3), (3, 0.04, 8), (4, 0.1, 14), knock=0.03), 0.6, -11, -1.5, 72,
                          is_wide=True),
    "musicbox": Instrument(bar(0.9, (2, 0.09, 2), (6.27, 0.28, 18), (12.1, 0.08, 40), knock_hertz=4000, attack=0.001),
                           0.8, -10, -2, 67, is_wide=True),
    "toypiano": Instrument(bar(0.4, (2, 0.2, 6), (3.03, 0.22, 12), (6.3, 0.35, 20), knock=0.16, knock_hertz=1100),
                           0.3, -10, -1, 67),
    "kalimba": Instrument(bar(0.42, (2, 0.08, 6), (5.9, 0.25, 32), (13.4, 0.06, 60), knock_hertz=600), 0.45,
                          is_wide=True),
    "steelpan": Instrument(bar(0.36, (2, 0.85, 1), (3, 0.4, 4), (4, 0.22, 7), (5.04, 0.12, 16), (6.1, 0.06, 22),
                               attack=0.006), 0.25),
    "gong": Instrument(bar(0.9, (2, 0.25, 1), (2.76, 0.3, 11), (4.07, 0.14, 12), (5.2, 0.1, 18), tremolo=0.12), 0.9,
                       -11, low=48, pan=-35),
    "epiano": Instrument(bar(0.85, (2, 0.42, 2), (3, 0.2, 5), (4, 0.1, 8), (5, 0.04, 11), (7, 0.07, 25), knock=0.01),
                         0.12, is_wide=True),
    "timpani": Instrument(bar(0.2, (1.5, 0.55, 2), (2, 0.35, 3), (2.44, 0.2, 12), (0.6, 0.4, 22), knock=0.2,
                              knock_hertz=300), 0.7, -9, low=41, pan=-20),
}
STRINGS = {
    "harp": Instrument(partial(plucked, place=0.33, slope=1.25, bright=4000, damping=1.8, decay=0.9, knock=0.015), 0.7,
                       low=48, strum=0.03, is_wide=True),
    "guitar": Instrument(partial(plucked, place=0.19, slope=1.1, bright=4400, damping=1.1, decay=0.65,
                                 formants=[(200, 0.8), (430, 0.5)]), 0.25, low=52, strum=0.012),
    "uke": Instrument(partial(plucked, place=0.27, slope=1.0, bright=4600, damping=2.0, decay=0.33,
                              formants=[(520, 0.8)], knock=0.07), 0.1, low=59, strum=0.01),
    "banjo": Instrument(partial(plucked, place=0.11, slope=0.9, bright=4800, damping=1.7, decay=0.24,
                                formants=[(800, 1), (2800, 0.5)], knock=0.1), 0.2),
    "oud": Instrument(partial(plucked, place=0.13, slope=1.1, bright=3000, damping=1.9, decay=0.38,
                              formants=[(300, 0.8), (1200, 0.5)], knock=0.09), 0.14, low=48),
    "dulcimer": Instrument(partial(plucked, place=0.12, slope=1.0, bright=5200, damping=0.9, decay=0.7), 0.45, -10, -1,
                           60, is_wide=True),
    "harpsichord": Instrument(partial(plucked, place=0.14, slope=0.7, bright=5500, damping=0.4, decay=0.6), 0.08, -10,
                              -1, strum=0.008),
    "twang": Instrument(partial(plucked, place=0.12, slope=0.95, bright=3400, damping=0.5, decay=0.9,
                                formants=[(2200, 0.9)], knock=0.02), 0.07, -9, strum=0.006),
    "piano": Instrument(partial(plucked, place=0.125, slope=1.25, bright=3200, damping=0.9, decay=1.0, knock=0.025,
                                attack=0.003), 0.16, is_wide=True),
    "pizzicato": Instrument(partial(plucked, place=0.24, slope=1.3, bright=2400, damping=5, decay=0.17,
                                    formants=[(290, 0.8), (480, 0.8)], attack=0.005), 0.2, is_wide=True),
    "blip": Instrument(partial(plucked, place=0.5, slope=1.0, bright=6000, damping=3.5, decay=0.22, knock=0), 0.08, -11,
                       low=60, is_wide=True),
    "upright": bass(partial(plucked, place=0.2, slope=1.3, bright=900, damping=3, decay=0.4, formants=[(180, 0.6)],
                            attack=0.006)),
    "electric": bass(partial(plucked, place=0.16, slope=1.2, bright=1500, damping=1.5, decay=0.6, attack=0.004)),
    "synthbass": bass(partial(plucked, place=0.09, slope=1.3, bright=2200, damping=4, decay=0.7, knock=0), 34),
}
WINDS = {
    "flute": wind(partial(held, harmonic=bore(1.55, 4200), attack=0.05, vibrato=13, breath=0.035, chiff=0.16,
                          bloom=0.15), -11, 67),
    "whistle": wind(partial(held, harmonic=stops(1, 0.2, 0.2, 0.05, 0.03), attack=0.025, vibrato=14, breath=0.025,
                            chiff=0.2, scoop=35), lead_level=-1.5),
    "ocarina": wind(partial(held, harmonic=stops(1, 0.05, 0.06, 0.01), attack=0.035, vibrato=15, breath=0.02,
                            chiff=0.08, scoop=25), lead_level=-0.5),
    "panpipe": wind(partial(held, harmonic=bore(1.7, 3500, even=0.15), attack=0.035, vibrato=10, breath=0.09, chiff=0.7,
                            scoop=20, settle=0.4)),
    "calliope": wind(partial(held, harmonic=stops(1, 0.45, 0.3, 0.14, 0.05, 0.04), attack=0.018, vibrato=14,
                             breath=0.04, chiff=0.3, scoop=30, players=2)),
    "clarinet": wind(partial(held, harmonic=clarinet_bore, attack=0.035, vibrato=4, breath=0.012, bloom=0.08)),
    "oboe": wind(partial(held, harmonic=bore(1.0, 3400, [(1150, 3), (2900, 1.5)]), attack=0.03, vibrato=12,
                         breath=0.01, scoop=20, bloom=0.04), lead_level=-1),
    "bassoon": wind(partial(held, harmonic=bore(0.8, 1500, [(470, 3.5), (1150, 1)]), attack=0.03, vibrato=6,
                            bloom=0.04), -6, 41),
    "sax": wind(partial(held, harmonic=bore(1.05, 3400, [(650, 1.3), (1800, 1.2)]), attack=0.025, vibrato=15,
                        breath=0.025, scoop=55, bloom=0.08, settle=0.25)),
    "trumpet": wind(partial(held, harmonic=bore(0.75, 3100, [(1250, 1.4)]), attack=0.018, vibrato=9, chiff=0.05,
                            scoop=60, bloom=0.3, settle=0.3), lead_level=-0.5),
    "horn": wind(partial(held, harmonic=bore(1.1, 1300, [(450, 1)]), attack=0.04, vibrato=4, scoop=30, bloom=0.25,
                         settle=0.25), low=53),
    "trombone": wind(partial(held, harmonic=bore(0.7, 1900, [(600, 1.4)]), attack=0.022, vibrato=6, scoop=70, bloom=0.2,
                             settle=0.35), low=50),
    "tuba": bass(partial(held, harmonic=bore(0.9, 560, [(230, 1)]), attack=0.025, scoop=50, bloom=0.2, settle=0.45)),
    "accordion": wind(partial(held, harmonic=bore(1.0, 3800, [(1400, 0.7)], 0.6), attack=0.03, bloom=0.04, players=2)),
    "harmonica": wind(partial(held, harmonic=bore(0.9, 3600, [(1700, 1.8)], 0.55), attack=0.035, vibrato=12,
                              breath=0.025, scoop=70, bloom=0.06), lead_level=-1),
    "fiddle": wind(partial(held, harmonic=bore(1.15, 4000, [(480, 1), (2600, 1.3)]), attack=0.04, vibrato=18,
                           breath=0.015, chiff=0.1, scoop=25, bloom=0.04), lead_level=-0.5),
    "organ": Instrument(partial(held, harmonic=stops(1, 0.75, 0.6, 0.35, 0, 0.2, 0, 0.14), attack=0.005, vibrato=9,
                                chiff=0.15), 0.045, -9, low=58, is_wide=True),
    "theremin": Instrument(partial(held, harmonic=stops(1, 0.25, 0.09, 0.03), attack=0.07, vibrato=36, scoop=140),
                           0.16),
    "square": Instrument(partial(held, harmonic=bore(1.1, 4500, even=0.08), attack=0.004, vibrato=16, settle=0.45),
                         0.05, -11, -0.5),
    "saw": Instrument(partial(held, harmonic=bore(1.0, 4200), attack=0.006, vibrato=10, players=2, settle=0.45), 0.06,
                      -10, -0.5, is_wide=True),
    "strings": Instrument(partial(held, harmonic=bore(1.05, 4000, [(450, 0.3), (2400, 0.6)]), attack=0.13, vibrato=11,
                                  bloom=0.04, players=3), 0.3, -10, is_wide=True),
    "choir": Instrument(partial(held, harmonic=bore(1.6, 1700, [(420, 2), (850, 2)]), attack=0.2, vibrato=14,
                                players=3), 0.5, -10, is_wide=True),
}
DRUMS = {
    "kick": kit(-8, 0, partial(drum, 0.26, [(56, 1, 0.075)], 2.2, [(1500, 0.1, 0.005, 1)], rate=12000), True),
    "snare": kit(-10, 8, partial(drum, 0.26, [(190, 1, 0.04), (335, 0.45, 0.03)], 0.3, [(3200, 0.5, 0.055, 1.1)])),
    "brush": kit(-14, 18, partial(drum, 0.28, [(200, 0.3, 0.03)], 0, [(3400, 0.5, 0.07, 1)], 0.008)),
    "rim": kit(-16, -22, partial(drum, 0.1, [(480, 0.8, 0.016), (1650, 0.7, 0.011)], 0, [(2800, 0.2, 0.006, 1)])),
    "clap": kit(-13, -15, partial(drum, 0.22, (), 0, [(1400, 1, 0.008, 0.7), (1700, 0.15, 0.055, 0.8)],
                                  bursts=(0, 0.01, 0.021))),
    "hat": kit(-17, 45, partial(drum, 0.1, metal(5500, 9, 0.25, 0.025), 0, [(9000, 1, 0.018, 0.4)])),
    "openhat": kit(-17, 45, partial(drum, 0.3, metal(5000, 12, 0.3, 0.13), 0, [(8500, 1, 0.09, 0.45)])),
    "ride": kit(-17, 50, partial(drum, 0.8, metal(2600, 30, 0.2, 0.4), 0, [(7500, 0.5, 0.16, 0.5)])),
    "crash": kit(-15, -45, partial(drum, 1.7, metal(900, 50, 0.08, 0.5), 0, [(5500, 1, 0.45, 0.8)], 0.003)),
    "shaker": kit(-18, -50, partial(drum, 0.13, (), 0, [(6500, 1, 0.024, 0.45)], 0.018)),
    "tambourine": kit(-16, 55, partial(drum, 0.24, metal(4600, 9, 0.4, 0.055), 0, [(7500, 0.7, 0.035, 0.4)],
                                       bursts=(0, 0.013))),
    "sleigh": kit(-19, 55, partial(drum, 0.35, metal(2900, 11, 0.4, 0.07), 0, [(7500, 0.4, 0.05, 0.4)], 0.004,
                                   (0, 0.017, 0.04, 0.058))),
    "triangle": kit(-22, 60, partial(drum, 1.0, metal(2700, 6, 1, 0.5))),
    "block": kit(-17, -45, partial(drum, 0.12, [(830, 1, 0.022), (2150, 0.3, 0.009)], 0, [(2000, 0.1, 0.003, 1)])),
    "tick": kit(-19, 50, partial(drum, 0.08, [(1250, 1, 0.015), (3300, 0.35, 0.007)], 0, [(3000, 0.1, 0.003, 1)])),
    "cowbell": kit(-19, -40, partial(drum, 0.28, [(560, 1, 0.06), (845, 0.8, 0.05), (1690, 0.3, 0.03),
                                                  (2530, 0.2, 0.02)])),
    "tom": kit(-11, -25, partial(drum, 0.45, [(98, 1, 0.13), (158, 0.4, 0.07)], 0.6, [(900, 0.15, 0.012, 1)],
                                 rate=12000)),
    "conga": kit(-14, -40, partial(drum, 0.28, [(205, 1, 0.07), (390, 0.3, 0.03)], 0.15, [(1500, 0.15, 0.006, 1)],
                                   rate=16000)),
    "bongo": kit(-16, 45, partial(drum, 0.18, [(410, 1, 0.04), (760, 0.35, 0.02)], 0.15, [(2400, 0.2, 0.005, 1)])),
    "doum": kit(-9, -8, partial(drum, 0.45, [(98, 1, 0.14), (270, 0.25, 0.04)], 0.35, [(700, 0.1, 0.008, 1)],
                                rate=8000)),
    "tek": kit(-15, 30, partial(drum, 0.14, [(690, 0.7, 0.025), (1130, 0.6, 0.022), (1720, 0.4, 0.016)], 0,
                                [(3800, 0.4, 0.012, 0.8)])),
    "drip": kit(-20, -60, partial(drum, 0.16, [(1500, 1, 0.035)], -0.6, attack=0.002, rate=8000)),
}
INSTRUMENTS = MALLETS | STRINGS | WINDS | DRUMS
