"""Labels in any supported format, as one COCO table whose images have absolute paths."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...errors import Complain, InputError, refuse
from ...files import read_yaml
from ..coco import Coco
from . import deeplabcut, yolo
from .coco import read_coco_labels
from .sleap import read_sleap

_FORMATS = "COCO's .json, a DeepLabCut project or its CollectedData .h5 or .csv, SLEAP's .slp, or YOLO's data.yaml"
_YAML = (".yaml", ".yml")


def _warn(text: str) -> None:
    warnings.warn(text, stacklevel=1)


def _config(file: Path) -> dict[str, Any]:
    """Return the settings in DeepLabCut's or YOLO's YAML file, and none for any other file."""
    content = read_yaml(file) if file.suffix.lower() in _YAML and file.is_file() else None
    if not isinstance(content, dict):
        return {}
    settings = {key.strip().lower(): value for key, value in content.items()}
    return settings if deeplabcut.is_config(settings) or yolo.is_config(settings) else {}


def _candidates(folder: Path) -> Iterator[list[Path]]:
    """Yield what a folder holds of each kind of labels, with the surest signs first."""

    def ending_in(*suffixes: str) -> list[Path]:
        return [file for file in sorted(folder.glob("[!.]*")) if file.suffix.lower() in suffixes]

    project = folder.parent if folder.name == "labeled-data" else folder
    yield [file for file in [project / "config.yaml"] if _config(file)]
    yield deeplabcut.tables_in(folder)
    yield [file for file in ending_in(*_YAML) if _config(file)]
    yield ending_in(".slp")
    yield ending_in(".json")
    for labeled_data in (folder / "labeled-data", folder):
        if any(map(deeplabcut.tables_in, labeled_data.glob("[!.]*/"))):
            yield [labeled_data]


def _labels_in(folder: Path) -> Path:
    """Return the file to read, or a DeepLabCut project's folder of tables if it has no config."""
    found = next(filter(None, _candidates(folder)), [])
    if len(found) > 1:
        raise InputError(f"{folder} holds both {found[0].name} and {found[1].name}. Name the one to read.")
    if not found:
        raise InputError(f"{folder} holds no labels: {_FORMATS}.")
    return found[0]


def _read(
    path: Path, keypoints: Sequence[str] | None, images: str | Path | None, complain: Complain, note: Complain
) -> Coco:
    source = _labels_in(path) if path.is_dir() else path
    suffix, config = source.suffix.lower(), _config(source)
    if yolo.is_config(config):
        return yolo.read_yolo(source, config, keypoints, complain, note)
    if keypoints:
        raise InputError(f"Only YOLO labels take keypoint names from outside. {path} has its own.")
    if config or source.is_dir():
        return deeplabcut.read_project(source.parent / "labeled-data" if config else source, config, complain, note)
    if suffix in (".csv", ".h5"):
        return deeplabcut.read_table(source, complain, note, chosen_by_user=source == path)
    if suffix == ".slp":
        return read_sleap(source, complain, note)
    if suffix == ".json":
        return read_coco_labels(source, images, complain, note)
    raise InputError(f"{path} is none of the keypoint labels that can be read: {_FORMATS}.")


def read_labels(
    path: str | Path,
    species: str | None = None,
    keypoints: Sequence[str] | None = None,
    images: str | Path | None = None,
    complain: Complain = refuse,
    note: Complain = _warn,
) -> Coco:
    """Read a labels file, or a folder that holds one.

    Args:
        species: in place of the file's name for its one kind of animal, or of "animal" if it has none.
        keypoints: the names that a YOLO file lacks.
        images: the folder that a COCO file's names are relative to. By default it is looked for around the file.
        complain: hears of each record that can't be used. If it returns, the record is left out.
        note: hears of what is no error but worth knowing, such as a folder that a project's config leaves out.
    """
    if not Path(path).exists():
        raise InputError(f"There is no file or folder {Path(path).absolute()}.")
    coco = _read(Path(path).absolute(), keypoints, images, complain, note)
    if species:
        used = coco.with_keypoints().categories
        if len({category["name"] for category in used}) > 1:
            raise InputError(f"{path} has several species, so they can't all be called {species!r}.")
        for category in used:
            category["name"] = species
    return coco
