"""Instruments. Each turns a frequency and a length in seconds into samples, which may ring on past that length."""
import numpy as np
from scipy import signal

RATE = 24000
TAU = 2 * np.pi


def times(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def hertz(pitch):
    return 440 * 2 ** ((pitch - 69) / 12)


def phase(frequency):
    return TAU * np.cumsum(frequency) / RATE


def gate(t, attack, length, release):
    """Rises, holds until `length`, and falls to nothing."""
    return np.sin(np.pi / 2 * np.clip(t / attack, 0, 1)) ** 2 * np.clip(1 - (t - length) / release, 0, 1) ** 2


def noise(t, low, high, seed=0):
    white = np.random.RandomState(seed).standard_normal(len(t))
    band = signal.sosfilt(signal.butter(2, [low, high], 'bandpass', fs=RATE, output='sos'), white)
    return band / band.std()


def partials(angle, t, frequency, table):
    """Rows of (multiple, level, seconds to fall to 1/e)."""
    return sum(level * np.exp(-t / decay) * np.sin(multiple * angle)
               for multiple, level, decay in table if multiple * frequency < 0.45 * RATE)


def plucked(frequency, length, ring, place, slope):
    """A string plucked at a `place` along it. It starts sharp, since the pluck stretches it."""
    t = times(length + ring)
    angle = phase(frequency * (1 + 0.005 * np.exp(-t / 0.03)))
    table = [(n * (1 + 0.0001 * n * n), np.sin(np.pi * n * place) / n ** slope, ring / (0.5 + n * frequency / 900))
             for n in range(1, 17)]
    return partials(angle, t, frequency, table) * gate(t, 0.003, length, ring)


def koto(frequency, length):
    return plucked(frequency, length, ring=0.55, place=0.14, slope=1.25)


def shamisen(frequency, length):
    return plucked(frequency, length, ring=0.3, place=0.09, slope=0.95)


def flute(frequency, length):
    """It scoops up to a long note, and a vibrato grows on it."""
    t = times(length + 0.08)
    cents = -70 * min(length, 0.7) * np.exp(-t / 0.045) + 17 * np.clip((t - 0.22) / 0.4, 0, 1) * np.sin(TAU * 5.4 * t)
    table = [(1, 1, 4), (2, 0.24, 2), (3, 0.17, 1.5), (4, 0.04, 1), (5, 0.025, 1)]
    tone = partials(phase(frequency * 2 ** (cents / 1200)), t, frequency, table)
    breath = noise(t, frequency * 1.5, frequency * 3) * 0.09 * np.exp(-t / 0.04)
    return (tone + breath) * gate(t, 0.035, length - 0.03, 0.11)


def bell(frequency, length):
    t = times(length + 1)
    table = [(1, 1, 0.55), (2, 0.12, 0.3), (4, 0.2, 0.12), (5.4, 0.06, 0.05)]
    return partials(TAU * frequency * t, t, frequency, table) * gate(t, 0.002, length, 1)


def strings(frequency, length):
    t = times(length + 0.3)
    table = [(n, 1 / n ** 1.6, 9) for n in range(1, 7)]
    tone = sum(level * partials(TAU * frequency * detune * t, t, frequency, table)
               for detune, level in [(0.997, 0.4), (1, 1), (1.0035, 0.4)])
    return tone * gate(t, 0.2, length - 0.05, 0.35)


def bass(frequency, length):
    t = times(length + 0.03)
    table = [(1, 1, 1.2), (2, 0.6, 0.6), (3, 0.3, 0.3), (4, 0.15, 0.15), (5, 0.08, 0.1)]
    return partials(TAU * frequency * t, t, frequency, table) * gate(t, 0.006, length - 0.03, 0.06)


def drum(frequency, decay, slap):
    """The modes of a round skin, which falls in pitch as it slackens."""
    t = times(5 * decay)
    table = [(1, 1, decay), (1.59, 0.45, decay / 2), (2.14, 0.3, decay / 3), (2.65, 0.2, decay / 4)]
    skin = partials(phase(frequency * (1 + 0.5 * np.exp(-t / 0.02))), t, frequency, table)
    return (skin + noise(t, 300, 2500) * slap * np.exp(-t / 0.015)) * gate(t, 0.002, 3 * decay, 2 * decay)


def struck(frequency, table):
    """Wood or metal, by the table of its modes."""
    t = times(5 * table[0][2])
    return partials(TAU * frequency * t, t, frequency, table) * gate(t, 0.001, 0.6 * t[-1], 0.4 * t[-1])


TAIKO = drum(68, 0.14, 0.18)
SHIME = drum(290, 0.04, 0.5)  # The small, tight drum.
RIM = struck(1150, [(1, 1, 0.016), (1.7, 0.6, 0.011), (2.9, 0.3, 0.007)])
KANE = struck(2350, [(1, 1, 0.05), (1.5, 0.6, 0.04), (2.3, 0.5, 0.03), (3.1, 0.3, 0.02)])  # A festival's hand gong.


def hall(sound, seconds, channels=2):
    """Only the reverberation, which falls by 60 dB in `seconds`. It is longer than the sound."""
    t = times(seconds)
    shape = 10 ** (-3 * t / seconds) * np.clip((t - 0.015) / 0.02, 0, 1)
    responses = [noise(t, 250, 3500, seed) * shape for seed in range(1, channels + 1)]
    return np.stack([signal.fftconvolve(sound, r / np.linalg.norm(r)) for r in responses], axis=1)


def mix(*placed):
    """The sum of (seconds, samples) pairs."""
    starts = [round(at * RATE) for at, _ in placed]
    out = np.zeros((max(start + len(sound) for start, (_, sound) in zip(starts, placed)),) + placed[0][1].shape[1:])
    for start, (_, sound) in zip(starts, placed):
        out[start:start + len(sound)] += sound
    return out
