"""Bullets, and the player's gear. All point up, at two pixels to a unit.

Whatever can hit has a white heart, a strong colour and a dark rim. The player's shots have none of these.
"""
from props import *

HOT = {'red': '#ff3d57', 'gold': '#ffae1f', 'blue': '#2f9dff', 'violet': '#b455ff', 'pink': '#ff54b0',
       'aqua': '#19d8e0'}


def bullet(d, color, heart=0.62, lower=0):
    return group(blurred(1.6, line(d, color, 5, opacity=0.55)), line(d, INK, 2.6), flat(d, color),
                 at(0, lower, blurred(1.2, at(0, 0, flat(d, 'white'), scale=heart + 0.08, opacity=0.6)),
                    at(0, 0, flat(d, 'white'), scale=heart)))


def bead(color):
    return bullet(oval(0, 0, 12), color)


def drop(color):
    return bullet(symmetric('M0,-13C12,-13 13,2 0,19'), color, 0.58, -1.5)


def petal(color):
    return bullet(symmetric('M0,-18C13,-7 12,9 4,15L0,11'), color, 0.55, 1)


def sweet(color):
    return bullet(polar(lambda a: 12.5 + 3 * math.cos(5 * a)), color, 0.58)


def crescent(color):
    return bullet('M-15,15A17,17 0 1 1 15,15A15.5,15.5 0 0 0 -15,15Z', color, 0) + \
        flat('M-13,5A13.2,13.2 0 0 1 13,5A21,21 0 0 0 -13,5Z', 'white')


def mochi(color, beat):
    return at(0, 0, bullet(oval(0, 0, 34 + 2 * beat, 34 - 2 * beat), color, 0.8),
              *[at(0, 0, flat(oval(0, -9, 5, 7), color, opacity=0.55), turn=a) for a in range(0, 360, 72)])


# A shot is a comment, its pictures, the side of each, and the rest of its definition. Ids count from 1.
SHOTS = [(f'{shape.__name__}, {name}', [shape(HOT[name])], 48, rest)
         for shape, names, rest in [(bead, ['red', 'gold', 'blue', 'violet'], 'collision = 7 fixed_angle = true'),
                                    (drop, ['blue', 'aqua'], 'collision = (6, 0, -2)'),
                                    (petal, ['pink', 'violet'], 'collision = 6'),
                                    (sweet, ['pink', 'gold', 'aqua'], 'collision = 7 angular_velocity = 3'),
                                    (crescent, ['gold'], 'collision = (6, 0, -2)')]
         for name in names]
SHOTS.append(('mochi, which wobbles', [mochi(HOT['pink'], beat) for beat in (0, 1, 0.3, -1)], 96,
              'collision = 26 fixed_angle = true'))


def firefly(phase):
    beat = math.sin(phase * math.tau)
    wings = both(at(2, -7, flat(oval(0, 8, 4, 9), '#e6f6ff', opacity=0.85), turn=-62 + 22 * beat))
    return group(glow(0, 5, 24, GLOW, 0.9 + 0.1 * beat), flat(oval(0, 6, 7, 8.5), GLOW), wings,
                 inked(oval(0, -5, 5, 5), '#3c5a3a'),
                 inked(oval(0, -11, 4, 3.5), RED), both(line('M2,-14Q3,-19 7,-19', GLOW, 1.2)), stroke_width=1.2)


def maple_leaf():
    lobes = [at(0, 7, flat(symmetric('M0,-27Q9,-13 2,0L0,0'), '#ff9d4a'), turn=a, scale=s)
             for a, s in [(-105, 0.5), (105, 0.5), (-68, 0.78), (68, 0.78), (-33, 0.95), (33, 0.95), (0, 1.08)]]
    return group(*lobes, line('M0,18V-14', '#e2602f', 1.5))


def ember():
    return graded(symmetric('M0,-23Q7,-14 4,4L0,24'), (0, '#ffe9a8', 1), (0.5, '#ffa040', 1), (1, RED, 0.2))


def feather():
    return graded(symmetric('M0,-24Q7,-14 6,-2L3,0L6,3Q5,13 0,18'), (0, '#f0edff', 1), (1, LILAC, 1)) + \
        line('M0,-18V23', INDIGO, 1.2)


def gust():
    blade = graded('M0,-22A20,20 0 0 1 16,8A30,30 0 0 0 0,-22Z', (0, '#e0f6ff', 1), (1, BLUE, 1))
    return ''.join(at(0, 0, blade, turn=a + 50 * size, scale=size) for size in (1, 0.7, 0.4) for a in (0, 120, 240))


def mask(phase):
    """A fox's, as worn at festivals."""
    face = symmetric('M0,-8L5,-8L13,-18Q17,-8 14,2Q10,11 0,16')
    paint = both(flat('M8,-8L12,-14L13,-6Z', RED), line('M3,3L10,-1', RED, 2))
    return at(0, 0, inked(face, CREAM, paint), flat(oval(0, 12, 2), INK), turn=10 * math.sin(phase * math.tau),
              stroke_width=1.5)


def letter(phase):
    wings = both(at(10, 0, inked('M0,0Q6,-10 13,-8Q12,2 0,4Z', LILAC), turn=22 * math.sin(phase * math.tau)))
    return group(wings, inked(box(-12, -8, 24, 17, 2), CREAM), line('M-11,-7L0,2L11,-7'), flat(oval(0, 2, 3), RED),
                 stroke_width=1.5)


def gear():
    """Rows of four cells."""
    loops = [mask, letter, firefly, lambda phase: at(0, 5, foxfire(phase), scale=0.6)]
    return [ember(), maple_leaf(), feather(), gust()] + [loop(i / 4) for loop in loops for i in range(4)]
