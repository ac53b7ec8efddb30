"""A picture's result, and its JSON file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..errors import InputError
from .files import check_format_version, read_json, write_json

POSES_FORMAT = 1


@dataclass(frozen=True, eq=False)
class Poses:
    """K points on each of N animals, in pixels of the picture as a viewer shows it."""

    species: str
    names: list[str]
    keypoints: np.ndarray  # (N, K, 2): x, y
    scores: np.ndarray  # (N, K): 0 to 1
    boxes: np.ndarray  # (N, 4): x1, y1, x2, y2
    edges: tuple[tuple[int, int], ...] = ()  # places in `names` that drawings join
    heatmaps: np.ndarray | None = None  # (N, K, H, W), on request
    heatmap_boxes: np.ndarray | None = None  # (N, 4): the part of the picture that each one covers
    spreads: np.ndarray | None = None  # (N, K), in pixels: how far a point moves when PPAP samples its prompts
    track_ids: np.ndarray | None = None
    frame: int | None = None
    time: float | None = None

    def __len__(self) -> int:
        return len(self.boxes)

    def save(self, path: str | Path, **about: object) -> None:
        """Write every point, whatever its score, as JSON. `about` is added at the top level."""
        animals = [
            {
                "box": [round(value, 2) for value in box],
                "keypoints": [
                    {"name": name, "x": round(x, 2), "y": round(y, 2), "score": round(score, 4)}
                    for name, (x, y), score in zip(self.names, points, scores, strict=True)
                ],
            }
            for box, points, scores in zip(
                *(a.tolist() for a in (self.boxes, self.keypoints, self.scores)), strict=True
            )
        ]
        header = {"format_version": POSES_FORMAT, **about, "species": self.species, "names": self.names}
        write_json(path, header | {"edges": self.edges, "animals": animals}, indent=1)

    @classmethod
    def load(cls, path: str | Path) -> "Poses":
        """Read a file of `save` or of `ovkd predict`."""
        content = read_json(path)
        try:
            check_format_version(content["format_version"], POSES_FORMAT, str(path))
            animals, names = content["animals"], content["names"]
            rows = [[point[key] for key in ("x", "y", "score")] for a in animals for point in a["keypoints"]]
            points = np.array(rows, dtype=np.float32).reshape(len(animals), len(names), 3)
            boxes = np.array([animal["box"] for animal in animals], dtype=np.float32).reshape(-1, 4)
            edges = tuple((a, b) for a, b in content["edges"])
            return cls(content["species"], names, points[..., :2], points[..., 2], boxes, edges)
        except (KeyError, TypeError) as error:
            raise InputError(f"{path} is not a result of ovkd predict: {error!r}.") from error
