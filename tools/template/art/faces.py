"""The four characters' heads, about 200 wide and centred on 0. Portraits and sprites share them."""
from svg import *

MOODS = ['calm', 'happy', 'cross', 'startled']
FOX_SKULL = symmetric('M0,-72C40,-72 72,-55 84,-18C88,-4 98,8 112,14L99,24L108,37C84,60 50,75 0,77')


def eye(mood, iris, skin, side, rx=17, ry=21, drowsy=False):
    """`side` is 1 for the one on the right, and -1 for the other."""
    if mood == 'happy':
        return line(f'M{-rx},6Q0,{-ry - 2} {rx},6', width=7)
    ball = oval(0, 0, rx, ry)
    if mood == 'startled':
        return inked(oval(0, -1, rx + 2, ry + 1), 'white') + flat(oval(-2 * side, 0, 6, 7), INK)
    inside = [flat(oval(0, ry * 0.5, rx * 0.85, ry * 0.7), iris), flat(oval(0, -1, rx * 0.55, ry * 0.6), INK),
              flat(oval(-rx * 0.35, -ry * 0.3, rx * 0.36), 'white'),
              flat(oval(rx * 0.4, ry * 0.42, rx * 0.16), 'white')]
    drawing = inked(ball, INK, *inside)
    if mood == 'cross' or drowsy:
        inner, outer = (-ry * 0.1, -ry * 0.9) if mood == 'cross' else (-ry * 0.4, -ry * 0.35)
        edge = f'M{-rx - 3},{inner}L{rx + 3},{outer}'
        lid = clipped(oval(0, 0, rx + 5, ry + 5), flat(edge + f'V-50H{-rx - 3}Z', skin))
        drawing += at(0, 0, lid, line(edge, width=6), squeeze=side)
    return drawing


def eyes(x, y, mood, iris, skin, **shape):
    return ''.join(at(side * x, y, eye(mood, iris, skin, side, **shape)) for side in (-1, 1))


def blush(x, y):
    return both(flat(oval(x, y, 14, 8), PINK, opacity=0.7))


def muzzle(mood, nose):
    """A small nose at 0, and the mouth under it."""
    lips = line('M-18,12Q-9,22 0,10Q9,22 18,12', width=4)
    tongue = flat(oval(0, 36, 12, 11), PINK)
    mouth = {'calm': lips,
             'happy': inked('M-14,15Q-7,20 0,10Q7,20 14,15C14,42 -14,42 -14,15Z', '#8c2447', tongue) + lips,
             'cross': line('M-13,22Q-4,19 0,12Q4,19 13,22', width=4),
             'startled': inked(oval(0, 25, 8, 10), '#8c2447', tongue)}[mood]
    return mouth + line('M0,2V10', width=4) + flat(symmetric('M0,-5Q10,-5 9,-1Q5,6 0,6'), nose)


def fox_ear(inner=CREAM):
    ear = 'M18,-60C32,-98 56,-126 86,-140C102,-106 100,-64 78,-26Z'
    lining = 'M42,-58C50,-82 62,-100 78,-112C86,-92 85,-66 74,-42Z'
    return inked(ear, ORANGE, flat('M30,-112L62,-104L70,-112L82,-98L120,-96V-150H30Z', '#59304a'), flat(lining, inner))


def fox(mood):
    cheeks = symmetric('M0,12C14,12 20,28 42,28C70,28 84,8 120,2L120,90L0,90')
    brows = both(at(31, -38, flat(oval(0, 0, 10, 6.5), CREAM), turn={'cross': -25, 'startled': 20}.get(mood, 8)))
    tuft = flat('M-20,-66Q-20,-84 -6,-94Q-6,-84 0,-78Q6,-88 18,-88Q13,-78 17,-66Z', ORANGE) + \
        line('M-19,-71Q-18,-85 -6,-94Q-6,-84 0,-78Q6,-88 18,-88Q13,-78 16,-71')
    return group(both(fox_ear()),
                 inked(FOX_SKULL, ORANGE, flat(cheeks, CREAM), crescent_shadow(FOX_SKULL, -7, -8)), tuft, brows,
                 flat('M0,-60Q9,-46 0,-36Q-9,-46 0,-60Z', RED), blush(64, 38),
                 eyes(42, 2, mood, '#35d0c0', ORANGE), at(0, 30, muzzle(mood, INK)))


def owl(mood):
    skull = symmetric('M0,-76C30,-76 48,-72 60,-68C70,-76 78,-88 80,-100Q88,-92 88,-82Q98,-88 106,-96'
                      'Q108,-80 100,-68L112,-68Q106,-52 92,-44C104,-22 106,6 100,28C90,64 50,78 0,78')
    mask = symmetric('M0,-22C10,-44 34,-52 56,-44C92,-30 96,26 66,48C48,62 20,64 0,60')
    flecks = [line(f'M{x - 6},{y}l6,6l6,-6', VIOLET, 4) for x, y in [(0, -48), (-16, -62), (16, -62)]]
    spectacles = both(line(oval(43, 4, 35), '#b8791f', 8), line(oval(43, 4, 35), GOLD, 4)) + \
        line('M-9,0Q0,-7 9,0', '#b8791f', 5)
    gape = inked(oval(0, 46, 9, 11), '#8c2447') if mood in ('happy', 'startled') else ''
    return group(inked(skull, LILAC, both(flat('M56,-62L76,-110H120V-40H92Q78,-58 56,-62Z', VIOLET)),
                       flat(mask, CREAM), *flecks, crescent_shadow(skull, -7, -8)),
                 blush(62, 46), eyes(43, 4, mood, '#ffb02e', CREAM, rx=21, ry=23), spectacles, gape,
                 inked(symmetric('M0,22Q12,23 12,30Q8,41 0,48'), ORANGE))


def lotus(petal=PINK):
    """A flower from the side, standing on 0."""
    leaf = symmetric('M0,-44C14,-30 16,-10 0,0')
    return group(*[at(0, 0, inked(leaf, petal, flat(oval(0, 0, 14, 20), CREAM)), turn=a)
                   for a in (-66, 66, -34, 34, 0)])


def frog(mood):
    skull = symmetric('M0,-44L22,-44C26,-84 88,-88 92,-40C93,-28 92,-24 94,-18C122,16 112,76 0,76')
    mouth = {'calm': line('M-58,22Q-10,42 40,26Q54,21 60,12'),
             'happy': inked('M-58,16Q0,28 58,16C48,70 -48,70 -58,16Z', '#8c2447', flat(oval(0, 60, 30, 19), PINK)),
             'cross': line('M-54,38Q0,10 54,38'),
             'startled': inked(oval(0, 38, 20, 21), '#8c2447', flat(oval(0, 58, 18, 14), PINK))}[mood]
    whiskers = both(inked('M4,6C20,-4 30,10 46,4Q54,0 54,-8C66,10 44,24 22,17Q8,14 4,6Z', '#2f6b52'))
    spots = [flat(oval(x, y, r), '#57a857') for x, y, r in [(-92, 2, 7), (-80, -10, 4), (92, 2, 7), (80, -10, 4)]]
    return group(at(0, -42, lotus(), scale=1.25),
                 inked(skull, GREEN, flat('M-120,30Q0,24 120,30V90H-120Z', '#e9f2b4'), *spots,
                       crescent_shadow(skull, -7, -8)),
                 blush(80, 24), eyes(57, -42, mood, GOLD, GREEN, rx=20, ry=21, drowsy=True), mouth, at(0, -6, whiskers))


def rabbit(mood, flap=0):
    skull = symmetric('M0,-66C46,-66 76,-44 84,-4C104,20 98,76 0,76')
    ear = 'M-16,8C-34,-36 -28,-92 0,-108C28,-92 34,-36 16,8Z'
    long_ear = inked(ear, 'white', flat('M-6,0C-17,-36 -14,-72 0,-88C14,-72 17,-36 6,0Z', PINK),
                     crescent_shadow(ear, -6, 0))
    bent_ear = inked('M-16,8C-28,-24 -28,-56 -14,-76C20,-84 30,-40 16,8Z', 'white',
                     flat(oval(0, -28, 10, 36), PINK)) + \
        inked('M-14,-76C4,-100 52,-84 66,-44C36,-38 4,-52 -14,-76Z', 'white')
    band = 'M-78,-32Q0,-60 78,-32L70,-50Q0,-78 -70,-50Z'
    twists = [line(f'M{x},-28l16,-44', CREAM, 7) for x in range(-78, 70, 24)]
    knot = at(76, -42, inked('M0,0Q14,-24 34,-22Q28,-2 0,0Z', RED), inked('M0,0Q26,-2 36,16Q12,20 0,0Z', RED),
              inked(oval(0, 0, 9), RED))
    return group(at(-34, -56, long_ear, turn=-12 - flap),
                 at(34, -56, long_ear if mood == 'startled' else bent_ear, turn=12 + flap),
                 inked(skull, 'white', crescent_shadow(skull, -7, -8)), inked(band, RED, *twists), knot,
                 blush(62, 40), eyes(41, 8, mood, '#ff5d8f', 'white'), at(0, 31, muzzle(mood, '#e8608c'), scale=0.9))
