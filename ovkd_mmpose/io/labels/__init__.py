"""Labels in any supported format, as one COCO table whose images have absolute paths."""

from collections.abc import Sequence
from pathlib import Path

from ...errors import Complain, InputError, refuse
from ...files import read_yaml
from ..coco import Coco
from .coco import read_coco_labels
from .deeplabcut import read_deeplabcut
from .sleap import read_sleap
from .yolo import read_yolo

_FORMATS = "COCO's .json, a DeepLabCut project or CollectedData .csv, SLEAP's .slp, or YOLO's data.yaml"


def _labels_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    for pattern in ("config.yaml", "CollectedData*.csv", "*.yaml", "*.slp", "*.json"):
        found = sorted(file for file in path.glob(pattern) if not file.name.startswith("."))
        if len(found) > 1:
            raise InputError(f"{path} holds both {found[0].name} and {found[1].name}. Name the one to read.")
        if found:
            return found[0]
    raise InputError(f"{path} holds no labels: {_FORMATS}.")


def read_labels(
    path: str | Path,
    species: str | None = None,
    keypoints: Sequence[str] | None = None,
    images: str | Path | None = None,
    complain: Complain = refuse,
) -> Coco:
    """Read a labels file, or a folder that holds one.

    Args:
        species: in place of the file's name for its one kind of animal, or of "animal" if it has none.
        keypoints: the names that a YOLO file lacks.
        images: the folder that a COCO file's names are relative to. By default it is looked for around the file.
        complain: hears of each record that can't be used. If it returns, the record is left out.
    """
    if not Path(path).exists():
        raise InputError(f"There is no file or folder {Path(path).absolute()}.")
    file = _labels_file(Path(path).absolute())
    suffix = file.suffix.lower()
    config = read_yaml(file) if suffix in (".yaml", ".yml") else None
    if isinstance(config, dict) and "kpt_shape" in config:
        coco = read_yolo(file, config, keypoints, complain)
    elif keypoints:
        raise InputError(f"Only YOLO labels take keypoint names from outside. {path} has its own.")
    elif suffix == ".csv" or (isinstance(config, dict) and "bodyparts" in config):
        coco = read_deeplabcut(file, config or {}, complain)
    elif suffix == ".slp":
        coco = read_sleap(file, complain)
    elif suffix == ".json":
        coco = read_coco_labels(file, images, complain)
    else:
        raise InputError(f"{path} is none of the keypoint labels that can be read: {_FORMATS}.")
    if species:
        used = coco.with_keypoints().categories
        if len({category["name"] for category in used}) > 1:
            raise InputError(f"{path} has several species, so they can't all be called {species!r}.")
        for category in used:
            category["name"] = species
    return coco
