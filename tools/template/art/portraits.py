"""Busts for dialogue and cut-ins, in every mood."""
import faces
from props import *

WIDTH, HEIGHT = 320, 360


def robe(cloth, collar, *pattern):
    """Shoulders in a kimono, with the neck at 0."""
    torso = symmetric('M0,-14L40,-14C78,0 100,40 112,150L0,150')
    return group(inked(torso, cloth, *pattern, crescent_shadow(torso, -14, 0),
                       both(line('M66,64Q72,100 70,150', width=3))),
                 inked('M-34,-12L0,52L34,-12Z', CREAM),
                 inked('M-46,-10L-28,-14L8,44L-6,58Z', collar), inked('M46,-10L28,-14L-48,104L-32,118Z', collar),
                 clipped(torso, shadow(oval(0, 0, 66, 30))),
                 inked(box(-70, 104, 140, 50), GOLD, line('M-70,120H70', RED, 6)))


def dotted(motif):
    return [at(x, y, motif) for x, y in [(-66, 34), (-88, 84), (-48, 72), (62, 32), (40, 78), (88, 80)]]


def paw(x, y, fur):
    return inked(oval(x, y, 18, 16), fur) + line(f'M{x - 5},{y - 15}v8M{x + 6},{y - 14}v8', width=3)


def fox(mood):
    bell = inked(oval(0, 46, 13), GOLD, flat(oval(-4, 41, 4), CREAM)) + line('M0,50v8M-12,47h24', width=3)
    scarf = inked('M-56,-6Q0,20 56,-6Q66,10 54,22Q0,50 -54,22Q-66,10 -56,-6Z', RED, shadow(oval(0, -2, 60, 26)))
    return group(at(-74, 186, tail(), turn=-12, scale=0.92),
                 at(0, 62, robe(TEAL, CREAM, *dotted(flat(sparkle(11), '#9fe6d2'))), scarf, bell),
                 at(4, -10, faces.fox(mood), turn=4), at(124, 84, foxfire(0.2), scale=0.8))


def owl(mood):
    body = symmetric('M0,-30L70,-30C106,20 116,80 108,150L0,150')
    down = [line(f'M{x - 9},{y}q9,12 18,0', VIOLET, 4) for x, y in [(-26, 74), (0, 74), (26, 74), (-13, 96), (13, 96)]]
    cape = 'M4,8L76,-16C112,14 130,56 134,100Q116,112 102,98Q84,112 68,94C44,76 18,44 4,8Z'
    letter = at(66, 86, inked(box(-36, -24, 72, 48, 4), 'white'), line('M-34,-22L0,6L34,-22', width=3),
                flat(oval(0, 5, 8), RED), turn=-16)
    bow = both(inked('M0,24L32,10Q40,26 32,42Z', RED)) + inked(oval(0, 25, 8), RED)
    return group(at(0, 62, inked(body, LILAC, flat(oval(0, 100, 58, 84), CREAM), *down),
                    both(inked(cape, INDIGO, line('M134,88Q116,100 102,86Q84,100 72,84', GOLD, 4))), letter),
                 at(2, -8, faces.owl(mood), turn=-5), at(-4, 54, bow))


def frog(mood):
    wings = both(inked('M30,-8L138,8Q134,30 112,44L56,112L30,112Z', '#5b3fa8', flat(oval(88, 30, 12), GOLD),
                       line('M52,0L42,110', VIOLET, 3)))
    return group(at(0, 62, robe(VIOLET, GOLD), wings), at(0, 0, faces.frog(mood), turn=-4, scale=1.05),
                 at(-84, 160, folding_fan(), paw(0, 0, GREEN), turn=-8, scale=0.95))


def rabbit(mood):
    moon = flat('M4,-10A11,11 0 1 0 10,6A9,9 0 0 1 4,-10Z', GOLD)
    return group(at(14, 72, robe(INDIGO, RED, *dotted(moon))), at(20, 8, faces.rabbit(mood), turn=5),
                 at(-62, 150, mallet(), paw(0, 0, 'white'), turn=-20, scale=0.92))


def accent(mood):
    """The mark by a head that comics give to each mood."""
    return {'calm': '',
            'happy': at(-132, -66, flat(sparkle(18), GOLD)) + at(-112, -100, flat(sparkle(10), CREAM)),
            'cross': at(-128, -76, *[at(0, 0, line('M5,-17Q5,-5 17,-5', RED, 6), turn=a) for a in range(15, 360, 90)]),
            'startled': at(-126, -66, inked('M0,-22C22,8 12,18 0,18C-12,18 -22,8 0,-22Z', BLUE), turn=18)}[mood]


def portrait(character, mood):
    return group(character(mood), accent(mood), stroke_width=4.5)


def frames():
    """Each picture by its name: a row for each character."""
    return {f'{character.__name__}_{mood}': portrait(character, mood)
            for character in (fox, owl, frog, rabbit) for mood in faces.MOODS}
