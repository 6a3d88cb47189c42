"""The palette, and words for drawing. A drawing is a string of SVG; y points down and angles are in degrees."""
import math
import re
import subprocess
import zlib

INK = '#211638'
NIGHT = '#0b0d24'
CREAM = '#fff3dc'
SHADE = '#4a2a78'
ORANGE = '#f58a3c'
RED = '#e2434f'
PINK = '#ff8fb1'
GOLD = '#ffcb52'
GLOW = '#dcff7a'
GREEN = '#7cc860'
TEAL = '#2a9d9a'
BLUE = '#5cc8ff'
INDIGO = '#3d4699'
VIOLET = '#8a63d2'
LILAC = '#c3bdf0'
WOOD = '#b9784a'


def tag(name, *inside, **attributes):
    text = ''.join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f'<{name}{text}>{"".join(inside)}</{name}>'


def group(*inside, **attributes):
    return tag('g', *inside, **attributes)


def at(x, y, *inside, turn=0, scale=1, squeeze=1, **attributes):
    return group(*inside, transform=f'translate({x} {y}) rotate({turn}) scale({scale * squeeze} {scale})', **attributes)


def both(*inside):
    """A drawing and its mirror image."""
    return group(*inside) + at(0, 0, *inside, squeeze=-1)


def flat(d, fill, **attributes):
    return tag('path', d=d, fill=fill, **attributes)


def inked(d, fill, *inside):
    """A shape with an outline, as wide as its group says, and with drawings that show only within it."""
    return flat(d, fill) + (clipped(d, *inside) if inside else '') + line(d)


def line(d, color=INK, width=None, **attributes):
    return flat(d, 'none', stroke=color, **({'stroke_width': width} if width else {}), **attributes)


def shadow(d):
    return flat(d, SHADE, opacity=0.2)


def crescent_shadow(d, x=-9, y=-9):
    """For the inside of a shape: shades the rim that is turned away from the light."""
    return at(x, y, flat(d + 'M-999-999H999V999H-999Z', SHADE, opacity=0.2, fill_rule='evenodd'))


def oval(x, y, rx, ry=None):
    ry = ry or rx
    return f'M{x - rx},{y}a{rx},{ry} 0 1 0 {2 * rx},0a{rx},{ry} 0 1 0 {-2 * rx},0Z'


def box(x, y, width, height, radius=0):
    r, w, h = radius, width - 2 * radius, height - 2 * radius
    return f'M{x + r},{y}h{w}a{r},{r} 0 0 1 {r},{r}v{h}a{r},{r} 0 0 1 {-r},{r}h{-w}a{r},{r} 0 0 1 {-r},{-r}v{-h}' \
           f'a{r},{r} 0 0 1 {r},{-r}Z'


def polar(radius, count=120):
    """The outline whose distance from 0 is radius(angle), with the angle in radians from straight up."""
    angles = [math.tau * i / count for i in range(count)]
    return 'M' + 'L'.join(f'{radius(a) * math.sin(a):.2f},{-radius(a) * math.cos(a):.2f}' for a in angles) + 'Z'


def symmetric(half):
    """Closes an outline of M, L, Q and C that starts and ends on x = 0, with its mirror image."""
    steps = [(word, re.findall(r'(-?[\d.]+),(-?[\d.]+)', rest))
             for word, rest in re.findall(r'([MLQC])([^MLQC]*)', half)]
    back = ''
    for (_, before), (word, points) in zip(steps, steps[1:]):
        back = word + ' '.join(f'{-float(x)},{y}' for x, y in points[-2::-1] + before[-1:]) + back
    return half + back + 'Z'


def _defined(name, *inside, **attributes):
    """A definition, and the words that refer to it."""
    key = f'd{zlib.crc32(repr((name, inside, attributes)).encode())}'
    return tag(name, *inside, id=key, **attributes), f'url(#{key})'


def clipped(d, *inside):
    definition, url = _defined('clipPath', tag('path', d=d))
    return definition + group(*inside, clip_path=url)


def blurred(radius, *inside):
    definition, url = _defined('filter', tag('feGaussianBlur', stdDeviation=radius), x=-1, y=-1, width=3, height=3)
    return definition + group(*inside, filter=url)


def _stops(stops):
    return [tag('stop', offset=place, stop_color=color, stop_opacity=alpha) for place, color, alpha in stops]


def graded(d, *stops):
    """A shape shaded from top to bottom. A stop is (place from 0 to 1, colour, opacity)."""
    definition, url = _defined('linearGradient', *_stops(stops), x2=0, y2=1)
    return definition + flat(d, url)


def glow(x, y, radius, color, strength=0.6):
    definition, url = _defined('radialGradient',
                               *_stops([(i / 5, color, strength * (1 - i / 5) ** 2) for i in range(6)]))
    return definition + flat(oval(x, y, radius), url)


def save(path, width, height, drawing, colors=256):
    """Writes a PNG file with a palette, which is about a quarter of the size."""
    document = tag('svg', drawing, xmlns='http://www.w3.org/2000/svg', width=width, height=height,
                   stroke_linejoin='round', stroke_linecap='round')
    picture = document.encode()
    for command in ['rsvg-convert'], ['pngquant', '--nofs', '--speed', '1', '--strip', str(colors), '-']:
        picture = subprocess.run(command, input=picture, stdout=subprocess.PIPE, check=True).stdout
    path.write_bytes(picture)
    subprocess.run(['optipng', '-quiet', '-o1', path], check=True)
