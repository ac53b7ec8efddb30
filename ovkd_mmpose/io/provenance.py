"""The record of what made a result, which keeps it from being taken for the result of something else."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..errors import InputError
from .coco import Record

_MODEL_FILES = ("*config.json", "*.safetensors", "*.bin", "*.onnx", "*.npz")


@dataclass(frozen=True)
class Provenance:
    """Everything that a result depends on. Files count by their content, so they may be moved, but not changed."""

    input: str
    model: str
    finder: str  # the shipped model, which looks for animals on behalf of the others
    detector: str | None
    detect_every: int | None
    fps: float | None  # as given for a raw stream
    boxes: str | None
    species: str
    names: tuple[str, ...] | None  # None where the first animal's looks choose the skeleton, like the next two
    prompts: tuple[str, ...] | None
    edges: tuple[tuple[int, int], ...] | None
    smooth: int | None
    min_score: float

    def record(self) -> Record:
        """The same as JSON holds it."""
        return json.loads(json.dumps(asdict(self)))

    def differences(self, stored: Record) -> dict[str, str]:
        """Each field in which a stored record differs, with the words that say how that result was made."""
        return {
            field: _DIFFERENCES[field].format(then=_shown(stored.get(field)), now=_shown(value))
            for field, value in self.record().items()
            if stored.get(field) != value
        }


# These change only the tables and pictures, which can be made again without predicting.
PRESENTATION = frozenset({"smooth", "min_score"})
_DIFFERENCES = {
    "input": "an input of other content",
    "model": "another model",
    "finder": "another release of the shipped model, which finds the animals",
    "detector": "another --detector",
    "detect_every": "--detect-every {then}, not {now}",
    "fps": "--fps {then}, not {now}",
    "boxes": "other boxes",
    "species": 'the species "{then}", not "{now}"',
    "names": "other keypoints ({then}; and now {now})",
    "prompts": "other words for its keypoints",
    "edges": "other lines between its keypoints",
    "smooth": "--smooth {then}, not {now}",
    "min_score": "--min-score {then}, not {now}",
}


def _shown(value: Any) -> str:
    if value is None:
        return "the default"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def file_digest(*paths: Path) -> str:
    """The SHA-256 of these files' bytes."""
    digest = hashlib.sha256()
    for path in paths:
        try:
            with path.open("rb") as file:
                while block := file.read(2**20):
                    digest.update(block)
        except OSError as error:
            raise InputError(f"Can't read {path}: {error.strerror}.") from error
    return digest.hexdigest()


def model_digest(path: Path) -> str:
    """The digest of a checkpoint, or of the weights and configs in a model's folder, whatever else lies there."""
    if path.is_file():
        return file_digest(path)
    return file_digest(*(file for pattern in _MODEL_FILES for file in sorted(path.glob(pattern))))


def boxes_digest(boxes: Any) -> str | None:
    """The digest of one input's boxes, however their file is laid out, and whether it says 7 or 7.0."""
    if boxes is None:
        return None
    as_floats = json.loads(json.dumps(boxes), parse_int=float)
    return hashlib.sha256(json.dumps(as_floats, sort_keys=True).encode()).hexdigest()
