"""What the page shows for one upload."""

import tempfile
import warnings
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from ..inference import Predictor
from ..inference.image_files import HEATMAPS, PICTURE, POINTS, write_image_files
from ..inference.video_files import CLIP, PLOT, video_pictures
from ..io.images import read_image
from ..io.pose_log import append_poses
from ..io.poses import Poses
from ..io.results import VIDEO_FORMATS, Entry, Place, format_files
from ..io.video import VIDEO_SUFFIXES, ShortVideoWarning, Video
from ..visualization import MIN_SCORE
from ..vocabulary import split_names

MAX_FRAMES = 600
_FEATURE_BYTES = 700_000_000  # of ovkd-small, a clip of `MAX_FRAMES`

Progress = Callable[[Iterable[Any], int], Iterable[Any]]


class Shown(NamedTuple):
    summary: str
    picture: Path  # the poses, or a clip's plot
    clip: Path | None
    heatmaps: Path | None
    rows: list[list[Any]]  # keypoint, score, x, y
    downloads: list[Path]


def _rows(poses: Poses) -> list[list[Any]]:
    points = zip(poses.names, poses.scores[0].tolist(), poses.keypoints[0].tolist(), strict=True) if len(poses) else ()
    return [[name, round(score, 2), round(x, 1), round(y, 1)] for name, score, (x, y) in points]


class Analyst:
    """Keeps the backbone's recent features, so that new words for the same upload don't run it again."""

    def __init__(self, predictor: Predictor, folder: Path) -> None:
        self.predictor, self.folder = predictor, folder
        predictor.remember_features(_FEATURE_BYTES)

    def __call__(self, upload: Path, species: str, words: str, frames: int, progress: Progress) -> Shown:
        place = Place(Path(tempfile.mkdtemp(dir=self.folder)), Path(upload.stem[:80]))
        asked = (species, split_names(words) or None)
        if upload.suffix.lower() in VIDEO_SUFFIXES:
            return self._clip(upload, asked, place, frames, progress)
        return self._photo(upload, asked, place)

    def _photo(self, upload: Path, asked: Any, place: Place) -> Shown:
        image = read_image(upload)
        poses = self.predictor.predict(image, *asked, heatmaps=True)
        write_image_files(place, (POINTS, PICTURE, HEATMAPS), image, poses, MIN_SCORE, image=upload.name)
        height, width = image.shape[:2]
        tables = format_files(["csv"], place)
        for path, write in tables.items():
            write(path, lambda: [Entry(Path(upload.name), (width, height), poses)])
        drawn = (poses.scores >= MIN_SCORE).sum()
        sure = f"{drawn} of {poses.scores.size} points score {MIN_SCORE} or more, and are drawn."
        summary = sure if len(poses) else "No animal was found. Try a photo in which it is larger."
        downloads = [*tables, place.file(POINTS), place.file(PICTURE)]
        heatmaps = place.file(HEATMAPS) if len(poses) else None
        return Shown(summary, place.file(PICTURE), None, heatmaps, _rows(poses), downloads)

    def _clip(self, upload: Path, asked: Any, place: Place, frames: int, progress: Progress) -> Shown:
        if not 1 <= frames <= MAX_FRAMES:
            raise InputError(f"The page reads 1 to {MAX_FRAMES} frames. For more, use `ovkd predict`.")
        video = Video(upload)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", ShortVideoWarning)
            results = islice(self.predictor.predict_video(upload, *asked, heatmaps=True), frames)
            clip = list(progress(results, min(frames, video.length or frames)))
        first = next((poses for poses in clip if len(poses)), clip[0])
        image = next(video.frames(lambda number: number == first.frame)).image
        height, width = image.shape[:2]
        log = place.file(".jsonl")
        append_poses(log, clip, video=upload.name, width=width, height=height, fps=float(video.require_rate()))
        tables = format_files(VIDEO_FORMATS, place)
        for path, write in tables.items():  # these name the file as the user knows it
            write(path, lambda: (Entry(Path(upload.name), (width, height), poses) for poses in clip))
        for ending, write in video_pictures(MIN_SCORE).items():
            write(place.file(ending), lambda: (Entry(upload, (width, height), poses) for poses in clip))
        write_image_files(place, [HEATMAPS], image, first, MIN_SCORE)
        summary = f"An animal is seen in {sum(map(bool, clip))} of {len(clip)} frames."
        summary += f" The table and heatmaps are of frame {first.frame}."
        if any(warning.category is ShortVideoWarning for warning in caught):
            summary += " The file is cut short or damaged, so some frames are missing."
        elif len(clip) == frames != video.length:
            summary += f" Only the first {frames} frames were read: `ovkd predict` reads a whole video."
        downloads = [*tables, place.file(PLOT), place.file(CLIP), log]
        heatmaps = place.file(HEATMAPS) if len(first) else None
        return Shown(summary, place.file(PLOT), place.file(CLIP), heatmaps, _rows(first), downloads)
