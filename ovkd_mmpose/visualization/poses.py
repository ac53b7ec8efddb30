"""Points, their names and the skeleton, on a photo or a frame."""

import colorsys
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw

from ..io.images import ImageSource, read_image
from ..io.poses import Poses
from .labels import Color, LabelPlacer, draw_label, font, one_line

MIN_SCORE = 0.3
# Pictures are resized into these ranges, so that labels fit and files stay small.
_PHOTO_SIDE, _FRAME_SIDE = (900, 2000), (640, 1280)


def color_of(index: int) -> Color:
    return tuple(round(255 * value) for value in colorsys.hsv_to_rgb(index * 0.381966 % 1, 0.75, 1))


class Canvas:
    """A picture whose longer side is brought within `sides`, with the poses' boxes and lines on it."""

    def __init__(self, pixels: np.ndarray, poses: Poses, min_score: float, sides: tuple[int, int]) -> None:
        self.zoom = np.clip(max(pixels.shape[:2]), *sides) / max(pixels.shape[:2])
        size = [max(1, round(side * self.zoom)) for side in pixels.shape[1::-1]]
        self.picture = Image.fromarray(
            cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if self.zoom < 1 else cv2.INTER_CUBIC)
        )
        self.draw = ImageDraw.Draw(self.picture, "RGBA")
        self.letter_size = max(12, round(max(size) / 56))
        self.stroke = max(2, self.letter_size // 7)
        self.points = (poses.keypoints + 0.5) * self.zoom - 0.5
        self.shown = poses.scores >= min_score
        for box, animal, seen in zip(poses.boxes * self.zoom, self.points, self.shown, strict=True):
            self.draw.rectangle(box.tolist(), outline=(160, 160, 160, 170), width=self.stroke // 2)
            for edge in map(list, poses.edges):
                if seen[edge].all():
                    self.draw.line(animal[edge].ravel().tolist(), fill=(0, 0, 0, 110), width=self.stroke + 2)
                    self.draw.line(animal[edge].ravel().tolist(), fill=(255, 255, 255, 230), width=self.stroke)

    def with_points(self) -> Image.Image:
        for animal, index in np.argwhere(self.shown):
            self.draw.circle(self.points[animal, index].tolist(), 0.33 * self.letter_size, color_of(index), "black")
        return self.picture


def draw_poses(image: ImageSource, poses: Poses, min_score: float = MIN_SCORE) -> Image.Image:
    """Points under `min_score` are left out. A name has one colour, and is written where it scores highest."""
    canvas = Canvas(read_image(image), poses, min_score, _PHOTO_SIDE)
    placer = LabelPlacer(canvas.picture.size, canvas.points[canvas.shown], canvas.letter_size)
    labels = []
    for index in np.flatnonzero(canvas.shown.any(axis=0)).tolist():
        point, text = canvas.points[poses.scores[:, index].argmax(), index], one_line(poses.names[index])
        box = placer.place(point, text)
        canvas.draw.line([*point.tolist(), *point.clip(box[:2], box[2:]).tolist()], color_of(index), canvas.stroke // 2)
        labels.append((box, text, color_of(index)))
    for box, text, color in labels:
        draw_label(canvas.draw, box, text, canvas.letter_size, color)
    return canvas.with_points()


@lru_cache(maxsize=8)
def legend(names: tuple[str, ...], height: int, letter_size: int) -> Image.Image:
    """Each name beside its colour, in as many columns as it takes. The first line is left free."""
    line, texts = round(1.5 * letter_size), [one_line(name) for name in names]
    rows = max(1, height // line - 2)
    width = round(max(font(letter_size).getlength(text) for text in [*texts, "frame 000000"]) + 2.5 * letter_size)
    panel = Image.new("RGB", (width * -(-len(texts) // rows), height), (24, 24, 24))
    draw = ImageDraw.Draw(panel)
    for index, text in enumerate(texts):
        x, y = index // rows * width + letter_size, (index % rows + 2) * line
        draw.circle((x, y), 0.4 * letter_size, color_of(index))
        draw.text((x + letter_size, y), text, "white", font(letter_size), "lm")
    return panel


def side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    return Image.fromarray(np.hstack([np.asarray(left), np.asarray(right)]))


def draw_frame(pixels: np.ndarray, poses: Poses, min_score: float = MIN_SCORE) -> Image.Image:
    """For video, in which labels would jump about: the names are at the side, and each box has its track's id."""
    canvas = Canvas(pixels, poses, min_score, _FRAME_SIDE)
    size = canvas.letter_size
    for id_, corner in zip(poses.ids, (poses.boxes[:, :2] * canvas.zoom).clip(0), strict=True):
        draw_label(canvas.draw, np.append(corner, corner + size * np.array([1.8, 1.35])), str(id_), size, (255,) * 3)
    panel = legend(tuple(poses.names), canvas.picture.height, size).copy()
    ImageDraw.Draw(panel).text((size / 2, size / 3), f"frame {poses.frame}", "silver", font(size))
    return side_by_side(canvas.with_points(), panel)
