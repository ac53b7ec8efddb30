"""What the page shows for one upload."""

import tempfile
import warnings
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError
from ..inference import Predictor
from ..inference.video_files import CLIP, PLOT, video_writers
from ..io.images import read_image, save_picture
from ..io.pose_log import append_poses
from ..io.poses import Poses
from ..io.results import FORMATS, Entry
from ..io.video import VIDEO_SUFFIXES, ShortVideoWarning, Video
from ..visualization import MIN_SCORE, draw_heatmaps, draw_poses
from ..vocabulary import split_names

MAX_FRAMES = 600
_FEATURE_BYTES = 700_000_000  # of ovkd-small, a clip of `MAX_FRAMES`
_FORMATS = ("csv", "dlc")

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
        prefix = Path(tempfile.mkdtemp(dir=self.folder), upload.stem[:80])

        def output(ending: str) -> Path:
            return prefix.with_name(prefix.name + ending)

        asked = (species, split_names(words) or None)
        if upload.suffix.lower() in VIDEO_SUFFIXES:
            return self._clip(upload, asked, output, frames, progress)
        image = read_image(upload)
        poses = self.predictor.predict(image, *asked, heatmaps=True)
        height, width = image.shape[:2]
        poses.save(output(".json"), image=upload.name, width=width, height=height)
        FORMATS["csv"][".csv"](output(".csv"), lambda: [Entry(Path(upload.name), (width, height), poses)])
        save_picture(draw_poses(image, poses), output(".pose.jpg"))
        drawn = (poses.scores >= MIN_SCORE).sum()
        sure = f"{drawn} of {poses.scores.size} points score {MIN_SCORE} or more, and are drawn."
        summary = sure if len(poses) else "No animal was found. Try a photo in which it is larger."
        downloads = [output(ending) for ending in (".csv", ".json", ".pose.jpg")]
        return Shown(summary, output(".pose.jpg"), None, _heatmaps(image, poses, output), _rows(poses), downloads)

    def _clip(self, upload: Path, asked: Any, output: Callable[[str], Path], frames: int, progress: Progress) -> Shown:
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
        append_poses(output(".jsonl"), clip, video=upload.name, width=width, height=height, fps=float(video.rate))
        writers = video_writers(_FORMATS, True, MIN_SCORE)
        for ending, write in writers.items():
            source = upload if ending == CLIP else Path(upload.name)
            write(output(ending), lambda source=source: (Entry(source, (width, height), poses) for poses in clip))  # type: ignore[misc]
        summary = f"An animal is seen in {sum(map(bool, clip))} of {len(clip)} frames."
        summary += f" The table and heatmaps are of frame {first.frame}."
        if any(warning.category is ShortVideoWarning for warning in caught):
            summary += " The file is cut short or damaged after these frames."
        elif len(clip) == frames != video.length:
            summary += f" Only the first {frames} frames were read: `ovkd predict` reads a whole video."
        downloads = [output(ending) for ending in (*writers, ".jsonl")]
        return Shown(summary, output(PLOT), output(CLIP), _heatmaps(image, first, output), _rows(first), downloads)


def _heatmaps(image: np.ndarray, poses: Poses, output: Callable[[str], Path]) -> Path | None:
    if not len(poses):
        return None
    save_picture(draw_heatmaps(image, poses), output(".heatmaps.jpg"))
    return output(".heatmaps.jpg")
