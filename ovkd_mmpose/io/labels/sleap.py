"""SLEAP's .slp, through sleap-io. Only what a person placed or corrected is a label."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
from PIL import Image

from ...errors import Complain, InputError, optional
from ..coco import Coco
from ..images import IMAGE_SUFFIXES, read_image
from ..video import Video
from .table import LabelTable


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """For frames that are cut out of videos. It is removed when the program ends."""
    return tempfile.TemporaryDirectory(prefix="ovkd-frames-")


def _local(written: str, file: Path) -> Path:
    """A project that moved has stale paths, so ever shorter endings are tried around the file."""
    parts = PureWindowsPath(written).parts
    places = [file.parent / written.replace("\\", "/")]
    places += [folder.joinpath(*parts[start:]) for start in range(1, len(parts)) for folder in file.parents[:2]]
    return next((path for path in places if path.is_file()), places[0])


def _pixels(video: Any, numbers: set[int], file: Path) -> Iterator[tuple[int, np.ndarray]]:
    source = _local(video.filename, file)
    if source.suffix == ".slp":  # a package, which holds its frames
        video.open(str(source))
        yield from ((number, read_image(video[number])) for number in sorted(numbers))
        return
    for number, _, image in Video(source).frames(numbers.__contains__):
        yield number, image
        if number == max(numbers):
            return


def _image_files(video: Any, numbers: set[int], file: Path) -> dict[int, Path]:
    stills = video.filename if isinstance(video.filename, list) else [video.filename]
    if stills[0].lower().endswith(IMAGE_SUFFIXES):
        return {number: _local(stills[number], file) for number in numbers if number < len(stills)}
    folder, paths = Path(tempfile.mkdtemp(dir=_scratch().name)), {}
    for number, pixels in _pixels(video, numbers, file):
        paths[number] = folder / f"{PureWindowsPath(video.filename).name} frame {number}.png"
        Image.fromarray(pixels).save(paths[number], compress_level=1)
    return paths


def read_sleap(file: Path, complain: Complain) -> Coco:
    sleap = optional("sleap_io", "sleap")
    try:
        labels = sleap.load_slp(file, open_videos=False)
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"Can't read {file} as SLEAP labels: {error}") from error
    frames = defaultdict(list)
    for frame in labels.labeled_frames:
        if frame.user_instances:
            frames[frame.video].append(frame)
    if not frames and labels.labeled_frames:
        raise InputError(
            f"{file} holds only predictions. In SLEAP, double-click one to correct it and make it a label."
        )

    table = LabelTable(complain)
    for video, labelled in frames.items():
        try:
            paths = _image_files(video, {int(frame.frame_idx) for frame in labelled}, file)
        except (InputError, OSError, IndexError, KeyError) as error:
            complain(f"{file}: {len(labelled)} labelled frames can't be read. {error}")
            continue
        for frame in labelled:
            if frame.frame_idx not in paths:
                complain(f"{file}: {video.filename} has no frame {frame.frame_idx}.")
                continue
            for instance in frame.user_instances:
                category = table.category("animal", instance.skeleton.node_names, instance.skeleton.edge_names)
                table.add(table.image(paths[frame.frame_idx]), category, instance.numpy())
    return table.coco()
