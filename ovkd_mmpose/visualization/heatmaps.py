"""A sheet with one heatmap a keypoint."""

import math

import matplotlib
import numpy as np
from PIL import Image, ImageDraw

from ..errors import InputError
from ..io.images import ImageSource, read_image
from ..io.poses import Poses
from .labels import font, one_line

_TILE = 260
_CAPTION = 24


def _cut(picture: Image.Image, box: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return np.asarray(picture.transform(size, Image.Transform.EXTENT, box.tolist(), Image.Resampling.BILINEAR))


def draw_heatmaps(image: ImageSource, poses: Poses) -> Image.Image:
    """Each tile shows all the animals. A map is as bright as its point's score, so a faint one means doubt."""
    if poses.heatmaps is None or poses.heatmap_boxes is None:
        raise InputError("These poses have no heatmaps: predict with heatmaps=True.")
    photo = Image.fromarray(read_image(image)).convert("L")
    covered = poses.heatmap_boxes + 0.5 if len(poses) else np.array([[0, 0, *photo.size]])  # Pillow counts edges
    region = np.concatenate([covered[:, :2].min(axis=0), covered[:, 2:].max(axis=0)])
    sides = region[2:] - region[:2]
    width, height = (max(1, round(side)) for side in sides * _TILE / sides.max())
    shrink = max(1, int(sides.max() / _TILE))
    backdrop = _cut(photo.reduce(shrink), region / shrink, (width, height))[..., None] * 0.6

    columns = math.ceil(math.sqrt(len(poses.names)))
    sheet = Image.new("RGB", (columns * _TILE, math.ceil(len(poses.names) / columns) * (height + _CAPTION)))
    for index, name in enumerate(poses.names):
        heat = np.zeros((height, width))
        for maps, box, score in zip(poses.heatmaps, covered, poses.scores[:, index], strict=False):
            scaled = Image.fromarray(maps[index].clip(0) / max(maps[index].max(), 1e-12) * score)
            window = (region.reshape(2, 2) - box[:2]) / (box[2:] - box[:2]) * scaled.size
            heat = np.maximum(heat, _cut(scaled, window.ravel(), (width, height)))
        opacity = np.sqrt(heat)[..., None]
        tile = backdrop * (1 - opacity) + 255 * matplotlib.colormaps["plasma"](heat)[..., :3] * opacity
        left, top = index % columns * _TILE, index // columns * (height + _CAPTION)
        sheet.paste(Image.fromarray(tile.astype(np.uint8)), (left + (_TILE - width) // 2, top + _CAPTION))
        caption = f"{poses.scores[:, index].max(initial=0):.2f}  {one_line(name)}"
        ImageDraw.Draw(sheet).text((left + 4, top + 4), caption, fill="white", font=font(14))
    return sheet
