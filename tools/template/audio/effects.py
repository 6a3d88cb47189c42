"""The template's sound effects, in mono. The tuned ones keep to D and A, which every tune's key has."""
import numpy as np

from instruments import RATE, bell, drum, gate, hall, hertz, mix, noise, phase, struck, times


def finish(sound, seconds, peak, room=0.0):
    sound = mix((0, sound), (0, room * hall(sound, 0.9, 1)[:, 0]))[:round(seconds * RATE)]
    sound *= gate(times(seconds), 0.0005, 0.6 * seconds, 0.4 * seconds)
    return sound * peak / np.abs(sound).max()


def chimes(pitches, gap):
    return mix(*[(i * gap, bell(hertz(pitch), 0.1)) for i, pitch in enumerate(pitches)])


def wind(t, centre):
    """Noise about a frequency that moves."""
    bands = 150 * 2 ** (np.arange(11) / 2)
    return sum(noise(t, 0.85 * band, 1.15 * band, seed) * np.exp(-(np.log2(band / centre) / 0.6) ** 2)
               for seed, band in enumerate(bands))


def drop():
    """A bubble's pitch rises as it nears the surface."""
    t = times(0.2)
    bubble = np.sin(phase(620 * 2 ** (np.minimum(t, 0.1) * 14))) * np.exp(-t / 0.035) * gate(t, 0.002, 0.1, 0.1)
    return finish(bubble, 0.35, 0.3, room=0.2)


def wind_bell():
    glass = struck(hertz(86), [(1, 1, 0.22), (1.004, 0.4, 0.2), (1.5, 0.35, 0.15), (2.76, 0.25, 0.07), (5.4, 0.1, 0.03)])
    return finish(glass, 0.9, 0.22, room=0.25)


def pound():
    wood = struck(310, [(1, 1, 0.03), (2.3, 0.6, 0.02), (3.9, 0.3, 0.01)])
    return finish(mix((0, drum(75, 0.09, 0.25)), (0, 0.7 * wood)), 0.45, 0.65, room=0.2)


def firefly():
    glint = [(1, 1, 0.03), (2, 0.15, 0.015)]
    return finish(mix((0, 0.7 * struck(hertz(93), glint)), (0.035, struck(hertz(98), glint))), 0.14, 0.16)


def flare():
    t = times(1.2)
    shimmer = wind(t, 1200 * 2 ** (2 * t)) * gate(t, 0.1, 0.1, 0.8)
    return finish(mix((0, drum(90, 0.12, 0.2)), (0, 0.15 * shimmer), (0.02, 0.5 * chimes([74, 81, 86, 88, 93, 98], 0.055))),
                  1.2, 0.6, room=0.3)


def foxfire():
    t = times(1.5)
    flame = wind(t, 250 + 1500 * gate(t, 0.2, 0.2, 1.2)) * (1 + 0.3 * noise(t, 9, 30)) * gate(t, 0.1, 0.25, 1.25)
    return finish(mix((0, 2.5 * drum(58, 0.25, 0.1)), (0, flame)), 1.5, 0.75, room=0.2)


def gust():
    t = times(1.5)
    swell = gate(t, 0.3, 0.5, 1)
    whistle = np.sin(phase(hertz(74) * (1 + 0.5 * swell) * (1 + 0.01 * noise(t, 3, 12))))
    return finish((wind(t, 400 + 2000 * swell) + 0.4 * whistle) * swell, 1.5, 0.7, room=0.2)


def clack():
    """The two strokes of wooden clappers that open a play, and a drum under the second."""
    wood = struck(hertz(93), [(1, 1, 0.035), (1.19, 0.7, 0.028), (2.1, 0.5, 0.015), (3.3, 0.3, 0.008)])
    return finish(mix((0, 0.8 * wood), (0.17, wood), (0.17, 0.9 * drum(68, 0.14, 0.1))), 0.9, 0.65, room=0.4)


EFFECTS = {'drop.ogg': drop, 'bell.ogg': wind_bell, 'pound.ogg': pound, 'firefly.wav': firefly, 'flare.ogg': flare,
           'foxfire.ogg': foxfire, 'gust.mp3': gust, 'clack.ogg': clack}
