"""Text that stays readable on any photo, placed where it hides little."""

from functools import cache
from pathlib import Path

import matplotlib
import numpy as np
from PIL import ImageDraw, ImageFont

Color = tuple[int, ...]
_MAX_LETTERS = 40
_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_GAPS = np.array([0.6, 1.5, 3, 5, 8, 12])  # from a point to its label, in letter heights


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), size)


def one_line(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _MAX_LETTERS else text[: _MAX_LETTERS - 1] + "…"


class LabelPlacer:
    """Puts each label at the nearest place that covers no point and no earlier label."""

    def __init__(self, canvas: tuple[int, int], points: np.ndarray, letter_size: int) -> None:
        self.canvas = np.array(canvas)
        self.letter_size = letter_size
        self.taken = np.hstack([points - letter_size / 2, points + letter_size / 2])
        self.middle = points.mean(axis=0) if len(points) else self.canvas / 2

    def place(self, point: np.ndarray, text: str) -> np.ndarray:
        """The label's box, x1, y1, x2, y2."""
        half = np.array([font(self.letter_size).getlength(text) + 0.6 * self.letter_size, 1.35 * self.letter_size]) / 2
        offsets = (_GAPS[:, None, None] * self.letter_size + half) * _DIRECTIONS
        centres = np.maximum(np.minimum(point + offsets.reshape(-1, 2), self.canvas - half), half)
        boxes = np.hstack([centres - half, centres + half])
        shared = np.minimum(boxes[:, None, 2:], self.taken[:, 2:]) - np.maximum(boxes[:, None, :2], self.taken[:, :2])
        overlap = (shared + 2).clip(0).prod(axis=2).sum(axis=1)
        reach = np.linalg.norm(point.clip(boxes[:, :2], boxes[:, 2:]) - point, axis=1)
        outward = np.linalg.norm(centres - self.middle, axis=1)
        best = boxes[np.argmin(3 * overlap + reach - 0.3 * outward)]
        self.taken = np.vstack([self.taken, best])
        return best


def draw_label(draw: ImageDraw.ImageDraw, box: np.ndarray, text: str, letter_size: int, color: Color) -> None:
    draw.rounded_rectangle(box.tolist(), radius=letter_size / 4, fill=(0, 0, 0, 185), outline=color)
    draw.text(((box[:2] + box[2:]) / 2).tolist(), text, fill="white", font=font(letter_size), anchor="mm")
