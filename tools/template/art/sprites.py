"""Whoever moves on the field, at two pixels to a unit. `beat` goes from -1 to 1 and back through a loop."""
import faces
from props import *


def fox(beat, lean=0, casting=False):
    """From behind, flying up the field."""
    skull = faces.FOX_SKULL
    sleeve = at(30, -18, inked(oval(74, 4, 16), '#59304a'),
                inked('M0,-22L66,-16Q74,30 56,56Q20,50 0,30Z', TEAL, line('M64,-20Q70,30 52,58', CREAM, 16)),
                turn=(-42 if casting else 14) + 7 * beat)
    scarf = at(20, -34, inked('M0,0Q50,-6 96,30L76,36L82,56Q40,22 0,22Z', RED), turn=34 + 12 * beat + 25 * lean)
    body = group(both(inked(oval(32, 78, 15, 22), '#59304a'), sleeve),
                 inked(symmetric('M0,-44L38,-44L54,62Q30,72 0,72'), TEAL, flat(box(-60, 24, 120, 20), GOLD)),
                 at(0, 44, tail(), turn=180 + 14 * beat + 26 * lean, scale=0.86), scarf,
                 inked(box(-46, -50, 92, 30, 15), RED),
                 at(10 * lean, -84, both(faces.fox_ear(ORANGE)),
                    inked(skull, ORANGE, flat('M-120,18Q-70,20 -60,80H60Q70,20 120,18V90H-120Z', CREAM),
                          crescent_shadow(skull)), scale=0.7, stroke_width=11))
    return at(0, 0, body, turn=12 * lean, scale=0.245, squeeze=1 - 0.12 * abs(lean), stroke_width=8) + \
        aura(casting, BLUE)


def owl(beat, lean=0, casting=False):
    """From above, flying up the field."""
    wing = 'M0,-34C40,-74 110,-78 166,-44Q160,-22 138,-22Q142,2 114,2Q114,26 86,22Q80,46 54,36Q30,54 0,34Z'
    feathers = [flat('M0,-90H170V-50Q110,-58 84,-26Q50,8 0,6Z', LILAC),
                line('M138,-22L116,-36M114,2L94,-20M86,22L72,-6M54,36L46,8', width=5)]
    def spread(side):
        return at(0, 0, at(22, -4, inked(wing, CREAM, *feathers), turn=(-34 if casting else 0) + 16 * beat,
                           squeeze=0.95 - 0.08 * abs(beat) - 0.2 * side * lean), squeeze=side)
    skull = symmetric('M0,-112Q22,-112 32,-106L54,-132Q62,-106 54,-88C66,-50 40,-30 0,-30')
    body = group(at(0, 50, *[at(0, 0, inked(oval(0, 46, 16, 42), CREAM), turn=a + 14 * lean) for a in (-26, 26, 0)]),
                 spread(-1), spread(1), inked(oval(0, 10, 46, 70), LILAC),
                 inked(symmetric('M0,-44L42,-44Q58,0 56,44Q40,58 28,48Q14,64 0,54'), INDIGO,
                       line('M-56,36Q0,58 56,36', GOLD, 8)),
                 inked(skull, LILAC, both(flat('M28,-104L60,-140V-84Z', VIOLET)),
                       line('M-10,-84l10,10l10,-10M-28,-66l8,8l8,-8M12,-66l8,8l8,-8', VIOLET, 7)))
    return at(0, 0, body, turn=10 * lean, scale=0.255, stroke_width=8) + aura(casting, GOLD)


def aura(casting, color):
    return ''.join(at(0, 0, at(0, -41, flat(sparkle(6), color)), turn=a)
                   for a in (-130, -50, 50, 130)) if casting else ''


def boss(head, cloth, collar, fur, held, seat, beat, lean, casting):
    """A small body in a kimono under a large head."""
    raised = (-26 if casting else 26) + 6 * beat
    sleeve = inked(oval(84, 2, 17), fur) + \
        inked('M0,-22L74,-18Q82,34 64,62Q24,56 0,30Z', cloth, line('M72,-20Q80,34 62,62', collar, 14))
    torso = symmetric('M0,30L44,30Q66,90 70,146Q36,158 0,158')
    body = group(both(inked(oval(36, 160, 24, 14), fur)), at(34, 66, sleeve, turn=raised),
                 at(0, 0, at(34, 66, at(86, 2, held, turn=18 - raised * 0.8), sleeve, turn=raised), squeeze=-1),
                 inked(torso, cloth, line('M-32,44L0,92M32,44L-14,112', collar, 14),
                       inked(box(-80, 104, 160, 24), GOLD), crescent_shadow(torso)),
                 at(8 * lean, -8 + 2 * beat, head))
    return at(0, -6 + 2 * beat, at(0, 156, seat), body, turn=10 * lean, scale=0.42, stroke_width=6.5)


def frog(beat, lean=0, casting=False):
    pad = inked('M0,0L40,34C150,28 160,-30 0,-30C-160,-30 -150,36 10,36Z', '#3f9a68',
                line('M0,0L-110,10M0,0L110,6M0,0L-56,28', '#7cc860', 4))
    return boss(faces.frog('cross' if casting else 'calm'), VIOLET, GOLD, GREEN, folding_fan(), pad, beat, lean,
                casting)


def rabbit(beat, lean=0, casting=False):
    head = faces.rabbit('happy' if casting else 'calm', flap=5 * beat)
    return boss(head, INDIGO, RED, 'white', at(0, 10, mallet(), scale=0.85), cloud(250, LILAC, VIOLET), beat, lean,
                casting)


def lantern(beat):
    """A paper lantern that has come alive, with fireflies shut in it."""
    tongue = inked(f'M-6,11Q{2 * beat - 9},30 {3 * beat},29Q{2 * beat + 9},28 6,11Z', PINK)
    face = inked(oval(0, -7, 9), 'white') + flat(oval(beat, -6, 4.5), INK) + \
        inked('M-17,7Q0,13 17,7Q0,26 -17,7Z', INK) + tongue
    return at(0, 0, line('M-8,-32Q0,-43 8,-32', GOLD, 2.5), paper_lantern(), face, turn=7 * beat, stroke_width=2.4)


def dragonfly(beat):
    wings = both(*[at(3, y, inked(oval(17, 0, 16, 5.5), '#f3d9b0', line('M2,0H30', ORANGE, 1.5)), turn=a +
                      way * 11 * beat)
                   for y, a, way in [(-1, -18, -1), (5, 10, 1)]])
    body = inked(box(-3.5, -32, 7, 36, 3.5), RED, *[line(f'M-4,{y}h8', CREAM, 2) for y in (-24, -17, -10)])
    head = inked(oval(0, 16, 11, 9), RED) + both(inked(oval(7, 16, 6.5), 'white'), flat(oval(6, 18, 3.2), INK))
    return group(wings, body, inked(oval(0, 3, 7, 9), RED), head, stroke_width=2)


def dumpling(beat):
    """A rice cake with ears, on a cloud."""
    dough = symmetric('M0,-14C18,-14 25,2 24,10C23,20 10,20 0,20')
    ears = both(at(8, -10, inked(oval(0, -11, 5.5, 13), '#5fb36a', line('M0,0V-20', '#bfe8a0', 1.5)), turn=20 +
                   12 * beat))
    face = both(flat(oval(9, 4, 2.8, 3.4), RED), flat(oval(16, 10, 4, 2.4), PINK)) + line('M-3,9Q0,13 3,9', width=1.6)
    return at(0, 20, cloud(60, VIOLET, VIOLET)) + \
        at(0, -beat, ears, inked(dough, 'white', crescent_shadow(dough, -3, -4)), face, squeeze=1 + 0.06 * beat,
           stroke_width=2.2)


def posed(*characters):
    """Animations by their tags."""
    poses = {'': {}, '_left': {'lean': -1}, '_right': {'lean': 1}, '_cast': {'casting': True}}
    return {character.__name__ + suffix: [character(beat, **pose) for beat in (-1, 0, 1)]
            for character in characters for suffix, pose in poses.items()}


def enemies():
    return {enemy.__name__: [enemy(beat) for beat in (-1, 0, 1)] for enemy in (lantern, dragonfly, dumpling)}
