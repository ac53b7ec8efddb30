"""A picture's result, and its JSON file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..files import check_format_version, read_json, write_json
from .coco import Record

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

    @property
    def ids(self) -> list[int]:
        """Each animal's track id, or in a still picture its place."""
        return list(range(len(self))) if self.track_ids is None else self.track_ids.tolist()

    def header(self) -> Record:
        """What the frames of a video share."""
        return {"species": self.species, "names": self.names, "edges": self.edges}

    def record(self) -> Record:
        """The rest, with every point whatever its score."""
        animals: list[Record] = [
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
        for animal, spreads in zip(animals, [] if self.spreads is None else self.spreads.tolist(), strict=False):
            for point, spread in zip(animal["keypoints"], spreads, strict=True):
                point["spread"] = round(spread, 2)
        if self.frame is None:
            return {"animals": animals}
        animals = [{"track_id": id_, **animal} for id_, animal in zip(self.ids, animals, strict=True)]
        return {"frame": self.frame, "time": self.time, "animals": animals}

    @classmethod
    def from_record(cls, content: Record) -> "Poses":
        """From a `header` and a `record` together."""
        animals, names = content["animals"], content["names"]
        points = [point for animal in animals for point in animal["keypoints"]]

        def column(*keys: str) -> np.ndarray:
            values = np.array([[point[key] for key in keys] for point in points], dtype=np.float32)
            return values.reshape(len(animals), len(names), len(keys))

        return cls(
            species=content["species"],
            names=names,
            keypoints=column("x", "y"),
            scores=column("score")[..., 0],
            boxes=np.array([animal["box"] for animal in animals], dtype=np.float32).reshape(-1, 4),
            edges=tuple((a, b) for a, b in content["edges"]),
            spreads=column("spread")[..., 0] if points and "spread" in points[0] else None,
            track_ids=np.array([animal["track_id"] for animal in animals], dtype=int) if "frame" in content else None,
            frame=content.get("frame"),
            time=content.get("time"),
        )

    def save(self, path: str | Path, **about: object) -> None:
        """Write JSON. `about` is added at the top level."""
        write_json(path, {"format_version": POSES_FORMAT, **about, **self.header(), **self.record()}, indent=1)

    @classmethod
    def load(cls, path: str | Path) -> "Poses":
        """Read a file of `save`, or one that `ovkd predict` wrote for a picture."""
        content = read_json(path)
        try:
            check_format_version(content["format_version"], POSES_FORMAT, str(path))
            return cls.from_record(content)
        except (KeyError, TypeError) as error:
            raise InputError(f"{path} is not a result of ovkd predict: {error!r}.") from error
