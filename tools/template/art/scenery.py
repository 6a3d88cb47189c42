"""Layers that repeat without a seam. They are dark and low in contrast, so that bullets stand out."""
import random

from props import *


def tiled(width, height, *inside):
    return ''.join(at(x, y, *inside) for x in (-width, 0, width) for y in (-height, 0, height))


def scatter(seed, width, height, count):
    """Places that keep apart, also across the edges, each with a source of random numbers."""
    rng, places = random.Random(seed), []

    def room(place):
        return min((math.hypot(math.remainder(place[0] - x, width), math.remainder(place[1] - y, height))
                    for x, y in places), default=0)
    for _ in range(count):
        places.append(max(((rng.randrange(width), rng.randrange(height)) for _ in range(12)), key=room))
    return [(x, y, rng) for x, y in places]


def koi():
    fin = 'M8,-16Q28,-12 26,2Q14,0 8,-6Z'
    body = 'M0,-38C18,-34 14,10 6,30Q20,40 22,56Q8,50 2,44Q-4,54 -14,56Q-10,40 -2,30C-12,8 -18,-34 0,-38Z'
    return both(flat(fin, '#1b2c4c')) + flat(body, '#1b2c4c') + \
        flat(oval(0, -22, 7, 9), '#3a2c48') + flat(oval(2, 2, 6, 10), '#3a2c48')


def water(width, height):
    currents = [at(x, y, *[line(f'M{7 * i},{-70 + 9 * i}c22,40 -22,{90 - 9 * i} 0,{140 - 20 * i}', '#102544', 2)
                           for i in range(3)], scale=rng.uniform(0.7, 1.3))
                for x, y, rng in scatter(1, width, height, 16)]
    rings = [at(x, y, *[line(oval(0, 0, r), '#14304f', 1.5, opacity=1.1 - r / 40) for r in (8, 18, 30)],
                scale=rng.uniform(0.6, 1.2))
             for x, y, rng in scatter(2, width, height, 6)]
    fish = [at(x, y, koi(), turn=rng.uniform(-50, 50), scale=rng.uniform(0.6, 0.9), opacity=0.8)
            for x, y, rng in scatter(3, width, height, 3)]
    return flat(box(0, 0, width, height), '#0a1730') + tiled(width, height, *fish, *currents, *rings)


def blossom():
    """A lotus from above."""
    whorls = [(1, 0, '#41305c'), (0.7, 22, '#553a68')]
    return ''.join(at(0, 0, flat(symmetric('M0,-26Q11,-14 0,0'), color), turn=a + start, scale=size)
                   for size, start, color in whorls for a in range(0, 360, 45)) + flat(oval(0, 0, 4), '#6b5a55')


def lilies(width, height):
    """They crowd along the banks, and leave the middle clear."""
    pads, flowers = [], []
    for x, y, rng in scatter(5, width, height, 130):
        bank = abs(x - width / 2) / (width / 2)
        if rng.random() > bank ** 3 * 1.5 + 0.03:
            continue
        radius = rng.uniform(16, 26) + 22 * bank * rng.random()
        leaf, vein = rng.choice([('#10363f', '#17474b'), ('#0e2d3b', '#143d46'), ('#143f44', '#1b5050')])
        pads.append(at(x, y, flat(oval(3, 5, radius), '#050b1c', opacity=0.6),
                       at(0, 0, lily_pad(radius, leaf, vein), turn=rng.randrange(360))))
        if bank > 0.6 and rng.random() < 0.2:
            flowers.append(at(x + 12, y - 8, blossom(), scale=rng.uniform(0.8, 1.2)))
    return tiled(width, height, *pads, *flowers)


def mist(width, height):
    """Small, since it is enlarged."""
    return tiled(width, height, *[blurred(7, flat(oval(x, y, rng.uniform(24, 44), rng.uniform(5, 9)), '#7fa8e0'))
                                  for x, y, rng in scatter(7, width, height, 5)])


def stars(width, height):
    dust = [flat(oval(x, y, rng.uniform(0.6, 1.3)), rng.choice(['#34386e', '#4a4a86', '#2a2c5c']))
            for x, y, rng in scatter(8, width, height, 170)]
    bright = [at(x, y, flat(sparkle(rng.uniform(4, 7)), '#57549a')) for x, y, rng in scatter(9, width, height, 9)]
    return flat(box(0, 0, width, height), '#0e0d2b') + tiled(width, height, *dust, *bright)


def clouds(width, height):
    return tiled(width, height, *[at(x, y, cloud(rng.uniform(170, 300), '#221d4e', '#2f2862'),
                                     squeeze=rng.choice([-1, 1]))
                                  for x, y, rng in scatter(11, width, height, 6)])


def frame(width, height):
    """The pattern of waves called seigaiha."""
    scale = flat(oval(0, 0, 40), NIGHT) + ''.join(line(oval(0, 0, r), '#181b42', 2) for r in (38, 28, 18, 8))
    return ''.join(at(x + y % 40 * 2, y, scale) for y in range(0, height + 41, 20) for x in range(0, width + 41, 80))
