"""From a tune's text to looping stereo sound. The notation is that of docs/sound.rst: a bar has sixteen steps."""
import re
from dataclasses import dataclass, replace

import numpy as np
from scipy import signal

from instruments import KANE, RATE, RIM, SHIME, TAIKO, bass, hall, hertz, koto, mix, strings

LETTERS = dict(c=0, d=2, e=4, f=5, g=7, a=9, b=11)
QUALITIES = {'': (0, 4, 7), 'm': (0, 3, 7), 'sus': (0, 5, 7), 'm7': (0, 3, 7, 10), 'maj7': (0, 4, 7, 11)}
DRUMS = dict(taiko=(TAIKO, -6, 0), shime=(SHIME, -13, -0.2), rim=(RIM, -18, 0.3), kane=(KANE, -21, -0.3))


@dataclass
class Section:
    chords: str
    melody: str = ''
    lead: object = None
    double: tuple = None  # An instrument that joins the melody, and how many semitones above it.
    plucks: str = ''      # Like `bass` and the drums, one bar or several, which repeat.
    bass: str = ''
    drums: dict = None
    decibels: float = 0


@dataclass
class Tune:
    tempo: float
    intro: Section
    loop: list
    swing: float = 0  # How many steps late each second quaver comes.
    reverberation: float = 1.3

    def seconds(self, step):
        return (step + self.swing * (1 - abs(step % 4 - 2) / 2)) * 15 / self.tempo


def semitone(letter, accidental):
    return LETTERS[letter.lower()] + {'#': 1, 'b': -1, '': 0}[accidental]


def melody_notes(text):
    """Each note here and below is (step, steps, pitch)."""
    step, steps = 0, 4
    for word in text.split():
        if word == '|':
            assert step % 16 == 0, f'a bar ends on step {step} of {text}'
            continue
        name, _, length = word.partition('/')
        steps = int(length or steps)
        if name != '-':
            yield step, steps, semitone(name[0], name[1:-1]) + 12 * (int(name[-1]) + 1)
        step += steps


def chord_spans(text):
    """Each is (step, steps, root, intervals)."""
    for bar, word in enumerate(text.split()):
        names = word.split(',')
        for i, name in enumerate(names):
            letter, accidental, quality = re.fullmatch('(.)([#b]?)(.*)', name).groups()
            yield 16 * bar + 8 * i, 16 // len(names), semitone(letter, accidental), QUALITIES[quality]


def from_pitch(lowest, pitch):
    return lowest + (pitch - lowest) % 12


def strokes(line, bars):
    """Each is (step, steps, digit)."""
    steps = (line.replace(' ', '') * bars)[:16 * bars]
    return [(found.start(), len(found[0]), int(found[0][0])) for found in re.finditer(r'\d\.*', steps)]


def broken_chords(line, chords, lowest):
    """A digit counts up the chord's triad from its root."""
    for step, steps, digit in strokes(line, len(chords.split())):
        *_, root, intervals = [span for span in chord_spans(chords) if span[0] <= step][-1]
        yield step, steps, from_pitch(lowest, root) + intervals[digit % 3] + 12 * (digit // 3)


def held_chords(chords):
    """All within one octave, so that each voice moves by a step. A seventh leaves its root to the bass."""
    return [(step, steps, from_pitch(55, root + interval))
            for step, steps, root, intervals in chord_spans(chords) for interval in intervals[-3:]]


def perform(tune, instrument, notes, shift=0):
    def note(step, steps, pitch):
        accent = 1 if step % 4 == 0 or steps > 3 else 0.8
        return accent * instrument(hertz(pitch + shift), tune.seconds(step + steps) - tune.seconds(step))
    return [(tune.seconds(each[0]), note(*each)) for each in notes]


def parts(tune, section):
    """Each is (placed sounds, decibels beside the melody, pan, share of reverberation)."""
    yield perform(tune, section.lead, melody_notes(section.melody)), 0, 0, 0.35
    if section.double:
        yield perform(tune, section.double[0], melody_notes(section.melody), section.double[1]), -8, -0.25, 0.35
    yield perform(tune, koto, broken_chords(section.plucks, section.chords, 50)), -6, 0.3, 0.25
    yield perform(tune, strings, held_chords(section.chords)), -10, -0.2, 0.3
    yield perform(tune, bass, broken_chords(section.bass, section.chords, 35)), -6, 0, 0
    for name, line in (section.drums or {}).items():
        sound, decibels, pan = DRUMS[name]
        hits = strokes(line, len(section.chords.split()))
        yield [(tune.seconds(step), sound * force / 9) for step, _, force in hits], decibels, pan, 0.15


def loudness(sound):
    """The root mean square while it sounds, with the weights of ITU-R BS.1770, roughly."""
    def above(frequency):
        return signal.sosfilt(signal.butter(1, frequency, 'highpass', fs=RATE, output='sos'), sound, axis=0)
    weighted = above(60) + 0.58 * above(1700)
    windows = np.array([np.mean(weighted[at:at + RATE] ** 2) for at in range(0, len(sound), RATE // 4)])
    return np.sqrt(windows[windows > windows.max() / 20].mean())


def render_section(tune, section):
    """Each part is brought to its loudness, so the balance does not depend on an instrument or its register."""
    dry, wet = [], []
    for placed, decibels, pan, room in parts(tune, section):
        if placed:
            sound = mix(*placed)
            sound *= 10 ** ((decibels + section.decibels) / 20) / loudness(sound)
            dry.append((0, np.outer(sound, np.sqrt([1 - pan, 1 + pan]))))
            wet.append((0, room * sound))
    # A narrow hall takes fewer bits than a wide one.
    return mix(*dry, (0, hall(mix(*wet), tune.reverberation) @ [[0.9, 0.45], [0.45, 0.9]]))


def steps_of(sections):
    return 16 * sum(len(each.chords.split()) for each in sections)


def in_whole_blocks(tune):
    """Vorbis codes both sides of the seam alike if the loop is a whole number of its blocks, so the tempo gives way."""
    blocks = tune.seconds(steps_of(tune.loop)) * RATE / 512
    return replace(tune, tempo=tune.tempo * blocks / round(blocks))


def render(tune):
    """The samples, and the loop's start and length among them."""
    def seconds_of(sections):
        return round(tune.seconds(steps_of(sections)) * RATE) / RATE
    tune = in_whole_blocks(tune)
    body = mix(*[(seconds_of(tune.loop[:i]), render_section(tune, each)) for i, each in enumerate(tune.loop)])
    intro, loop = seconds_of([tune.intro]), seconds_of(tune.loop)
    sound = mix((0, render_section(tune, tune.intro)), (intro, body), (intro + loop, body))
    # The loop starts two beats into the tune, over which what rings on from its end turns into what rang on from the
    # intro. A little more follows, so that the encoder sees no edge at the seam.
    lap, length, spare = round(tune.seconds(8) * RATE), round(loop * RATE), RATE // 10
    first = round(intro * RATE)
    blend = np.clip(np.arange(lap + spare) / lap, 0, 1)[:, None]
    sound = sound[:first + length + lap + spare]
    sound[first + length:] += blend * (sound[first:first + lap + spare] - sound[first + length:])
    return sound * 10 ** (-17 / 20) / loudness(sound), first + lap, length
