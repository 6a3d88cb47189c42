"""Lays pictures out on sheets, and describes them as Aseprite, TexturePacker and Danmakufu do."""
import json

from svg import at, box, clipped, save


def rectangle(x, y, width, height):
    return {'x': x, 'y': y, 'w': width, 'h': height}


def grid(path, drawings, width, height, columns, colors=256):
    """Writes drawings that are centred on 0 into cells. Gives the cells, and the sheet's size."""
    cells = [rectangle(i % columns * width, i // columns * height, width, height) for i in range(len(drawings))]
    size = {'w': columns * width, 'h': cells[-1]['y'] + height}
    window = box(-width / 2, -height / 2, width, height)
    sheet = ''.join(at(cell['x'] + width / 2, cell['y'] + height / 2, clipped(window, drawing))
                    for cell, drawing in zip(cells, drawings))
    save(path, size['w'], size['h'], sheet, colors)
    return cells, size


def entry(name, cell, **more):
    return {'filename': name, 'frame': cell, 'rotated': False, 'trimmed': False,
            'spriteSourceSize': rectangle(0, 0, cell['w'], cell['h']), 'sourceSize': {'w': cell['w'], 'h': cell['h']},
            **more}


def describe(path, frames, size, tags=None):
    """Writes the JSON file beside a sheet, with a line for each frame and each tag."""
    def listed(items):
        return '[\n' + ',\n'.join('  ' + json.dumps(item) for item in items) + '\n]'
    meta = json.dumps({'image': path.name, 'format': 'RGBA8888', 'size': size, 'scale': '1'})
    if tags:
        meta = f'{meta[:-1]}, "frameTags": {listed(tags)}}}'
    path.with_suffix('.json').write_text(f'{{"frames": {listed(frames)},\n"meta": {meta}}}\n')


def aseprite(path, animations, side, columns, milliseconds):
    """Each animation swings to and fro through its frames."""
    drawings, tags = [], []
    for name, frames in animations.items():
        tags.append({'name': name, 'from': len(drawings), 'to': len(drawings) + len(frames) - 1,
                     'direction': 'pingpong'})
        drawings += frames
    cells, size = grid(path, drawings, side, side, columns, 128)
    describe(path, [entry(f'{path.stem} {i}.aseprite', cell, duration=milliseconds) for i, cell in enumerate(cells)],
             size, tags)


def texture_packer(path, drawings, width, height, columns):
    cells, size = grid(path, list(drawings.values()), width, height, columns)
    describe(path, [entry(name, cell) for name, cell in zip(drawings, cells)], size)


def danmakufu(path, shots, width):
    """Pictures go in rows, so those of one size must come together."""
    sheet, x, y, side = '', 0, 0, 0
    text = f'#UserShotData\n\nshot_image = "./{path.name}"\n\n' \
           '// A rect is (left, top, right, bottom) in pixels, and its picture points up.\n'
    for number, (comment, drawings, next_side, rest) in enumerate(shots, 1):
        rects = []
        for drawing in drawings:
            if x + next_side > width or next_side != side:
                x, y, side = 0, y + side, next_side
            sheet += at(x + side / 2, y + side / 2, drawing)
            rects.append(f'{x}, {y}, {x + side}, {y + side}')
            x += side
        loop = ''.join(f'        animation_data = (6, {rect})\n' for rect in rects)
        if len(rects) == 1:
            text += f'ShotData{{ id = {number} rect = ({rects[0]}) {rest} }}  // {comment}\n'
        else:
            text += f'ShotData{{ id = {number} {rest}  // {comment}\n    AnimationData{{\n{loop}    }}\n}}\n'
    save(path, width, y + side, sheet)
    path.with_suffix('.txt').write_text(text)
