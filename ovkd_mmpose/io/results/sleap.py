"""SLEAP's .slp, through sleap-io, which holds all frames in memory."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from ...errors import InputError, optional
from ...files import atomic_path
from .entries import Entries, Entry, distinct_places, survey
from .place import Place

_SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that exchange width and height


def _is_sideways_tiff(source: Path) -> bool:
    try:
        with Image.open(source, formats=["TIFF"]) as image:
            return image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
    except (OSError, ValueError, Image.DecompressionBombError):
        return False  # it is no TIFF, or a broken one, which is reported in its turn


def check_sleap(source: Path, place: Place) -> None:
    """A .slp only refers to its pictures, so SLEAP must be able to open them."""
    readers = optional("sleap_io.io.video_reading", "sleap")
    suffixes = [f".{suffix}" for suffix in (*readers.ImageVideo.EXTS, *readers.MediaVideo.EXTS)]
    if source.suffix.lower() not in suffixes:
        raise InputError(f"SLEAP can't open {source}. Convert it to one of {' '.join(suffixes)}.")
    if _is_sideways_tiff(source):
        raise InputError(f"SLEAP can't open {source}, a TIFF that is stored on its side. Save it upright.")


def _points_as_sleap_shows(entry: Entry) -> np.ndarray:
    """SLEAP ignores the EXIF tag by which we turned a photo, except in a TIFF. So the points are turned back."""
    if entry.poses.frame is not None:
        return entry.poses.keypoints
    with Image.open(entry.source) as image:
        orientation = 1 if image.format == "TIFF" else image.getexif().get(ExifTags.Base.Orientation)
    width, height = entry.size
    x, y = entry.poses.keypoints[..., 0], entry.poses.keypoints[..., 1]
    if orientation in (2, 3, 6, 7):
        x = width - 1 - x
    if orientation in (3, 4, 7, 8):
        y = height - 1 - y
    if orientation in _SIDEWAYS:
        x, y = y, x
    return np.stack([x, y], axis=-1)


def write_sleap(path: Path, entries: Entries) -> None:
    sleap = optional("sleap_io", "sleap")
    example, ids = survey(entries)
    names, places = example.poses.names, distinct_places(example.poses.names)
    edges = dict.fromkeys((names[a], names[b]) for a, b in example.poses.edges if names[a] != names[b])
    skeleton = sleap.Skeleton([names[place] for place in places], list(edges), name=example.poses.species)
    tracks = {} if example.poses.frame is None else {id_: sleap.Track(f"animal{id_}") for id_ in ids}
    video_of = cache(lambda source: sleap.Video.from_filename(str(source.absolute())))

    frames = []
    for entry in entries():
        poses = entry.poses
        instances = [
            sleap.PredictedInstance.from_numpy(points[places], skeleton, scores[places], scores.mean(), tracks.get(id_))
            for id_, points, scores in zip(poses.ids, _points_as_sleap_shows(entry), poses.scores, strict=True)
        ]
        frames.append(sleap.LabeledFrame(video_of(entry.source), poses.frame or 0, instances))
    with atomic_path(path) as scratch:
        labels = sleap.Labels(frames, skeletons=[skeleton], tracks=list(tracks.values()))
        sleap.save_slp(labels, str(scratch), verbose=False)


def is_uncorrected_slp(path: Path) -> bool:
    """Tell our file from one that holds a person's labels, or SLEAP's own predictions, which name their models."""
    try:
        labels = optional("sleap_io", "sleap").load_slp(str(path), open_videos=False)
    except Exception:  # a file of another kind raises nearly anything
        return False
    has_labels = any(frame.user_instances for frame in labels.labeled_frames)
    return bool(labels.labeled_frames) and not has_labels and labels.provenance.keys() <= {"filename"}
