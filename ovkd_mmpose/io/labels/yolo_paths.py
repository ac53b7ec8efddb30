"""Where the images of a YOLO data set are, by Ultralytics' rules, and where they went if it has moved."""

from pathlib import Path, PureWindowsPath
from typing import Any

from ...errors import Complain, InputError
from ...files import read_text
from ..images import files_in
from .paths import endings, exists, find_files, portable

_NOTHING = ("", "~", "null", "None")


def _entries(config: dict[str, Any], key: str) -> list[str]:
    """Return the paths under a key, which holds one, a list of them, or none."""
    value = config.get(key, "")
    return [portable(str(entry)) for entry in (value if isinstance(value, list) else [value]) if entry not in _NOTHING]


def _stated_place(root: Path, entry: str) -> Path | None:
    """Roboflow writes "../train/images" for a folder that is inside the root, which Ultralytics tries second."""
    return next(filter(exists, (root / entry, root / entry.removeprefix("../"))), None)


def _root(file: Path, config: dict[str, Any], entries: list[str], note: Complain) -> Path:
    """Return the folder that the splits' paths start from: the one that `path` names, or else the file's own."""
    here, above = file.parent, file.parent.parent
    if not (paths := _entries(config, "path")):
        return here
    # Ultralytics takes a relative path from where it runs, or from its "datasets" folder.
    starts = (here, Path.cwd(), here / "datasets", above, above / "datasets")
    if root := next(filter(exists, (start / paths[0] for start in starts)), None):
        return root
    shorter = endings(paths[0])[1:]
    guesses = [*(here / ending for ending in shorter), here, *(above / ending for ending in shorter)]
    root = next((guess for guess in guesses if any(_stated_place(guess, entry) for entry in entries)), here)
    note(f"{file}: its path {paths[0]} is not on this computer, so {root} is read in its place.")
    return root


def _sources(root: Path, entries: list[str], note: Complain) -> dict[str, Path]:
    """Return the folder or list of images for each entry that can be found."""
    stated = {entry: place for entry in entries if (place := _stated_place(root, entry))}
    from_elsewhere = [entry for entry in entries if PureWindowsPath(entry).anchor or entry.startswith("../")]
    return find_files((entry for entry in from_elsewhere if entry not in stated), [root], note) | stated


def _listed_images(source: Path, root: Path, note: Complain) -> list[Path]:
    names = [line.strip() for line in read_text(source).splitlines() if line.strip()]
    found = find_files(names, [source.parent, root], note)
    return [found.get(name, source.parent / portable(name)) for name in names]


def labels_file(image: Path) -> Path:
    """Return the text file of an image: the last folder "images" on its path becomes "labels"."""
    folders = list(image.parent.parts)
    if "images" in folders:
        last = max(place for place, folder in enumerate(folders) if folder == "images")
        folders[last] = "labels"
    return Path(*folders) / f"{image.stem}.txt"


def _images(source: Path, root: Path, complain: Complain, note: Complain) -> list[Path]:
    if not source.is_dir():
        images = _listed_images(source, root, note)
        if missing := [image for image in images if not exists(image)]:
            complain(f"{source}: {len(missing)} of its {len(images)} images are missing, such as {missing[0]}.")
        return [image for image in images if exists(image)]
    images = list(files_in(source))
    texts = set(map(labels_file, images))
    for folder in sorted({text.parent for text in texts}):
        for text in sorted(set(folder.glob("[!.]*.txt")) - texts - {folder / "classes.txt"}):
            note(f"{text} has no image, and is left out.")
    return images


def split_of_images(file: Path, config: dict[str, Any], complain: Complain, note: Complain) -> dict[Path, str]:
    """Return "train", "val" or "test" for each image. One that is in several splits belongs to the first of them."""
    splits = {
        "train": _entries(config, "train"),
        "val": _entries(config, "val") or _entries(config, "validation"),
        "test": _entries(config, "test"),
    }
    entries = [entry for listed in splits.values() for entry in listed]
    if not entries:
        raise InputError(f"{file} has neither `train` nor `val`, which say where its images are.")
    if not splits["train"]:
        note(f"{file} has no `train`, so its images can only be scored.")
    root = _root(file, config, entries, note)
    sources = _sources(root, entries, note)

    images: dict[Path, str] = {}
    for split, listed in splits.items():
        for entry in listed:
            if entry in sources:
                for image in _images(sources[entry], root, complain, note):
                    images.setdefault(image, split)
            elif split == "train":
                complain(f"{file}: the train images {entry} are not in {root}.")
            elif split == "val":
                note(f"{file}: the val images {entry} are not in {root}, and are left out.")
    return images
