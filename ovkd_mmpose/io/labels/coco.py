"""COCO labels, with their images found."""

from pathlib import Path, PureWindowsPath

from ...errors import Complain
from ..coco import Coco, read_coco, with_coco_edges


def read_coco_labels(file: Path, images: str | Path | None, complain: Complain, note: Complain) -> Coco:
    """Of the usual places, the one that has most of the images is taken for all."""
    coco = read_coco(file, complain)
    coco.categories = [
        with_coco_edges(category, note) if "skeleton" in category else category for category in coco.categories
    ]
    written = [PureWindowsPath(str(image["file_name"])) for image in coco.images]
    folders = [Path(images)] if images else [up / down for up in file.parents[:2] for down in ("", "images", "data")]
    layouts = [(folder, whole) for whole in (True, False) for folder in folders]
    if images and not any(name.anchor for name in written):
        del layouts[1:]

    def place(name: PureWindowsPath, folder: Path, whole: bool) -> Path:
        return folder.absolute() / (name.as_posix() if whole else name.name)

    # Names from another computer keep only their last part, unless that would make two images one.
    usable = layouts if len({name.name for name in written}) == len(set(written)) else layouts[: len(folders)]
    sample = written[:: len(written) // 50 + 1]
    layout = max(usable, key=lambda layout: sum(place(name, *layout).is_file() for name in sample))
    for image, name in zip(coco.images, written, strict=True):
        image["file_name"] = str(place(name, *layout))
    return coco
