"""Things that appear in more than one picture, each centred on 0."""
from svg import *


def tail():
    """The fox's, with its root at 0 and its tip upward."""
    fur = 'M-8,0C-58,-24 -66,-92 -24,-128C-10,-140 -4,-152 -6,-168C44,-146 66,-92 48,-48C40,-26 26,-8 8,0Z'
    tip = 'M-70,-96L-34,-106L-20,-88L-2,-106L18,-84L30,-102L70,-84V-180H-70Z'
    return inked(fur, ORANGE, flat(tip, CREAM), crescent_shadow(fur))


def foxfire(phase=0):
    lick = 7 * math.sin(phase * math.tau)
    flame = f'M0,18C-22,18 -22,-6 -10,-16C-4,-22 {lick - 2},-26 {lick},-36' \
            f'C{10 + lick},-26 17,-12 17,1C17,12 10,18 0,18Z'
    return glow(0, 0, 40, BLUE, 0.5) + flat(flame, '#39b5d8') + at(0, 5, flat(flame, '#b8fff0'), scale=0.6)


def mallet():
    """Held at 0."""
    head = box(-52, -150, 104, 56, 14)
    return inked(box(-7, -110, 14, 135, 6), '#e0b07a') + \
        inked(head, WOOD, flat(box(-38, -150, 9, 56), GOLD), flat(box(29, -150, 9, 56), GOLD),
              crescent_shadow(head, 0, -12))


def folding_fan():
    """Held at 0."""
    leaf = 'M0,0L-62,-52A81,81 0 0 1 62,-52Z'
    ribs = [at(0, 0, line('M0,0V-82', '#d19a35', 2), turn=a) for a in range(-33, 34, 22)]
    return inked(leaf, GOLD, *ribs, flat(oval(0, -52, 16), RED), flat(oval(0, 0, 24), WOOD))


def paper_lantern(paper=RED):
    body = symmetric('M0,-26L14,-26C34,-18 34,18 14,26L0,26')
    ribs = [line(f'M-32,{y}Q0,{y * 1.3 + 3} 32,{y}', INK, 1.2, opacity=0.25) for y in range(-18, 19, 9)]
    return inked(box(-14, -32, 28, 64, 3), '#59304a') + inked(body, paper, glow(0, 2, 40, '#fff0a0', 1), *ribs)


def lily_pad(radius, leaf, vein):
    pad = f'M0,{-0.1 * radius}L{0.14 * radius},{-radius}A{radius},{radius} 0 1 1 {-0.14 * radius},{-radius}Z'
    veins = [at(0, 0, line(f'M0,{-radius * 0.15}V{-radius * 0.82}', vein, radius / 28), turn=a)
             for a in range(40, 340, 40)]
    return flat(pad, leaf) + group(*veins)


def cloud(width, fill, curl):
    """A cloud as on a painted screen: lobes with a curl in each, over a level foot."""
    lobes = [(-52, 4, 20), (52, 6, 18), (-22, -10, 28), (20, -4, 25)]
    body = flat(box(-100, 8, 190, 16, 8), fill) + flat(box(-30, 20, 150, 14, 7), fill)
    for x, y, r in lobes:
        body += flat(oval(x, y, r), fill)
    for x, y, r in lobes:
        body += at(x, y, line('M-14,5A14,14 0 1 1 13,2A8,8 0 1 1 2,-4', curl, 2.2), scale=r / 22)
    return at(0, 0, body, scale=width / 200)


def sparkle(radius):
    return f'M0,{-radius}Q0,0 {radius},0Q0,0 0,{radius}Q0,0 {-radius},0Q0,0 0,{-radius}Z'
