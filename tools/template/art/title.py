"""The title picture. Its left side is left calm for the game's name and the menu."""
import random

import faces
import portraits
from props import *

WIDTH, HEIGHT = 1280, 720
SHORE = 520


def sky(rng):
    stars = [flat(oval(rng.randrange(WIDTH), rng.randrange(430), rng.uniform(0.6, 1.5)), LILAC,
                  opacity=rng.choice([0.25, 0.5])) for _ in range(150)]
    return graded(box(0, 0, WIDTH, SHORE), (0, NIGHT, 1), (0.6, '#191848', 1), (1, '#35265e', 1)) + group(*stars)


def moon():
    """With the rabbit in it, at her mortar."""
    rabbit = group(flat(oval(0, 30, 36, 44), 'inherit'), flat(oval(-12, -26, 29, 25), 'inherit'),
                   flat(oval(40, 56, 12), 'inherit'),
                   at(-4, -44, flat(oval(0, -28, 9, 32), 'inherit'), turn=14),
                   at(4, -40, flat(oval(0, -28, 9, 32), 'inherit'), turn=44),
                   flat(oval(-16, 72, 28, 9), 'inherit'),
                   at(-24, 20, flat(box(-4, -70, 8, 80, 4) + box(-26, -88, 52, 26, 8), 'inherit'), turn=-52),
                   flat('M-118,34H-62Q-62,54 -74,60L-66,80H-114L-106,60Q-118,54 -118,34Z', 'inherit'), fill='#ecd39c')
    craters = [flat(oval(x, y, r), '#f5e2b2')
               for x, y, r in [(-84, -84, 20), (-44, -116, 10), (112, -30, 14), (70, 104, 12)]]
    halo = [flat(oval(0, 0, r), '#b79be8', opacity=0.07) for r in (176, 206, 250, 312)]
    return group(*halo) + flat(oval(0, 0, 156), '#fff1c9') + group(*craters) + at(34, -4, rabbit)


def hills():
    far = f'M0,470Q110,410 230,452T470,440Q600,380 720,450T980,446Q1120,370 1280,440V{SHORE}H0Z'
    near = f'M0,490Q160,462 330,496T700,500Q900,520 1040,488T1280,480V{SHORE}H0Z'
    gate = flat('M-34,-52Q0,-46 34,-52L31,-44H-31ZM-27,-36H27V-31H-27ZM-21,-46h6V6h-6ZM15,-46h6V6h-6Z', '#12122f')
    return flat(far, '#1f1b4a') + flat(near, '#12122f') + at(560, 494, gate)


def river(rng):
    gleams = [flat(box(rng.uniform(300, WIDTH), y, rng.uniform(50, 170), 3, 1.5), VIOLET, opacity=0.16)
              for y in range(SHORE + 8, HEIGHT, 6)]
    pads = [group(at(0, 0, lily_pad(r, '#123c46', '#1b5254'), turn=rng.randrange(360)),
                  transform=f'translate({x} {y}) scale(1 0.3)')
            for x, y, r in [(60, 690, 90), (220, 706, 60), (460, 580, 44), (540, 610, 56), (520, 690, 84),
                            (1210, 570, 50)]]
    return graded(box(0, SHORE, WIDTH, HEIGHT - SHORE), (0, '#1c1d4c', 1), (1, '#081228', 1)) + \
        group(*gleams, *pads) + \
        at(540, 608, faces.lotus(), scale=0.7, stroke_width=3)


def fireflies(rng):
    """They stream from the river to the moon."""
    lights = ''
    for i in range(70):
        t = i / 70
        x = 570 + 150 * math.sin(t * 6.2 + 0.6) * (1 - t) + 170 * t + rng.gauss(0, 34 * (1.2 - t))
        y = 620 - 440 * t + rng.gauss(0, 16)
        size = rng.uniform(1.4, 3.6) * (1.25 - 0.8 * t)
        lights += glow(x, y, 6 * size, GLOW, 0.55) + flat(oval(x, y, size), '#f2ffc0')
    return lights


def heroes():
    lantern = line('M-70,190Q-110,60 -196,22', INK, 11) + line('M-70,190Q-110,60 -196,22', WOOD, 5) + \
        line('M-194,24v22', GOLD, 3) + \
        at(-194, 84, paper_lantern(), scale=1.25, stroke_width=3)
    return at(1062, 566, portraits.owl('calm'), scale=0.88, stroke_width=4.5) + \
        at(850, 556, lantern, portraits.fox('happy'), scale=0.94, stroke_width=4.5)


def picture():
    rng = random.Random(4)
    return group(sky(rng), at(900, 215, moon()), at(1090, 320, cloud(330, '#3b3070', '#54468f')),
                 at(700, 110, cloud(210, '#2b255c', '#3f367a'), squeeze=-1),
                 hills(), river(rng), fireflies(rng), heroes())
