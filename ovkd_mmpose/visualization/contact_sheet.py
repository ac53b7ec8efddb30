"""Many labelled animals on one sheet."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from ..io.images import read_image
from ..io.poses import Poses
from .labels import font, one_line
from .poses import MIN_SCORE, Canvas, legend, side_by_side

_TILE, _CAPTION, _COLUMNS = 256, 20, 6
_PER_SKELETON, _MAX_SKELETONS = 24, 12


def _tile(path: Path, poses: Poses) -> Image.Image:
    corners = np.vstack([poses.boxes.reshape(2, 2), poses.keypoints[poses.scores > 0]])
    pixels = read_image(path)
    corners = corners.clip(-0.2 * max(pixels.shape), 1.2 * max(pixels.shape))
    side = int(1.1 * np.ptp(corners, axis=0).max()) + 8
    start = ((corners.min(axis=0) + corners.max(axis=0) - side) / 2).astype(int)
    cut = np.asarray(Image.fromarray(pixels).crop(np.append(start, start + side).tolist()))
    moved = replace(poses, keypoints=poses.keypoints - start, boxes=poses.boxes - np.tile(start, 2))
    tile = Image.new("RGB", (_TILE, _TILE + _CAPTION), (24, 24, 24))
    canvas = Canvas(cut, moved, MIN_SCORE, (_TILE - 4, _TILE - 4))
    for index in np.flatnonzero(canvas.shown[0]):
        corner = (canvas.points[0, index] + (5, -7)).tolist()
        canvas.draw.text(corner, str(index + 1), "white", font(11), stroke_width=1, stroke_fill="black")
    tile.paste(canvas.with_points(), (2, _CAPTION))
    ImageDraw.Draw(tile).text((4, 3), one_line(f"{poses.species[:14]}: {path.name[-22:]}"), "white", font(12))
    return tile


def contact_sheet(animals: Sequence[tuple[Path, Poses]]) -> Image.Image:
    """An even sample of the animals of each skeleton, with its names at the side. Each `Poses` has one animal."""
    blocks = []
    skeletons = list(dict.fromkeys(tuple(poses.names) for _, poses in animals))[:_MAX_SKELETONS]
    for names in skeletons:
        own = [animal for animal in animals if tuple(animal[1].names) == names]
        count = min(len(own), _PER_SKELETON if len(skeletons) < 3 else _COLUMNS)
        block = Image.new("RGB", (_COLUMNS * _TILE, -(-count // _COLUMNS) * (_TILE + _CAPTION)), (24, 24, 24))
        for place in range(count):
            corner = (place % _COLUMNS * _TILE, place // _COLUMNS * (_TILE + _CAPTION))
            block.paste(_tile(*own[place * len(own) // count]), corner)
        numbered = tuple(f"{number}  {name}" for number, name in enumerate(names, start=1))
        blocks.append(side_by_side(block, legend(numbered, block.height, 13)))
    sheet = Image.new("RGB", (max(b.width for b in blocks), sum(b.height for b in blocks)), (24, 24, 24))
    for index, block in enumerate(blocks):
        sheet.paste(block, (0, sum(b.height for b in blocks[:index])))
    return sheet
