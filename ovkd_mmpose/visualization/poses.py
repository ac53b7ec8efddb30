"""Points, their names and the skeleton, on the photo."""

import colorsys

import numpy as np
from PIL import Image, ImageDraw

from ..io.images import ImageSource, read_image
from ..io.poses import Poses
from .labels import Color, LabelPlacer, draw_label, one_line

MIN_SCORE = 0.3
_LONG_SIDE = (900, 2000)  # pictures are resized into this range, so that labels fit and files stay small


def _color(index: int) -> Color:
    return tuple(round(255 * value) for value in colorsys.hsv_to_rgb(index * 0.381966 % 1, 0.75, 1))


def draw_poses(image: ImageSource, poses: Poses, min_score: float = MIN_SCORE) -> Image.Image:
    """Points under `min_score` are left out. A name has one colour, and is written where it scores highest."""
    photo = Image.fromarray(read_image(image))
    zoom = np.clip(max(photo.size), *_LONG_SIDE) / max(photo.size)
    width, height = (max(1, round(side * zoom)) for side in photo.size)
    canvas = photo.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=2)
    draw = ImageDraw.Draw(canvas, "RGBA")
    letter_size = round(max(canvas.size) / 56)
    stroke = max(2, letter_size // 7)
    points = (poses.keypoints + 0.5) * zoom - 0.5
    shown = poses.scores >= min_score

    for box, animal, seen in zip(poses.boxes * zoom, points, shown, strict=True):
        draw.rectangle(box.tolist(), outline=(255, 255, 255, 110), width=stroke // 2)
        for edge in map(list, poses.edges):
            if seen[edge].all():
                draw.line(animal[edge].ravel().tolist(), fill=(0, 0, 0, 110), width=stroke + 2)
                draw.line(animal[edge].ravel().tolist(), fill=(255, 255, 255, 230), width=stroke)

    placer = LabelPlacer(canvas.size, points[shown], letter_size)
    labels = []
    for index in np.flatnonzero(shown.any(axis=0)).tolist():
        point, text = points[poses.scores[:, index].argmax(), index], one_line(poses.names[index])
        box = placer.place(point, text)
        draw.line([*point.tolist(), *point.clip(box[:2], box[2:]).tolist()], fill=_color(index), width=stroke // 2)
        labels.append((box, text, _color(index)))
    for box, text, color in labels:
        draw_label(draw, box, text, letter_size, color)
    for animal, index in np.argwhere(shown):
        draw.circle(points[animal, index].tolist(), 0.33 * letter_size, fill=_color(index), outline="black")
    return canvas
