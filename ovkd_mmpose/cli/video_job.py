"""What `ovkd predict` does with one video."""

import argparse
import json
import warnings
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from ..errors import InputError
from ..inference import Predictor, smoothed
from ..inference.video_files import video_writers
from ..io.boxes import BoxFile
from ..io.pose_log import append_poses, read_header, read_poses
from ..io.results import Entry
from ..io.video import ShortVideoWarning, Video
from .files import Task

_SETTINGS = ("species", "keypoints", "skeleton", "model", "detector", "detect_every")


class VideoJob:
    """Frames go into a .partial.jsonl as they come. It gets its final name, and then all other files are made of it."""

    def __init__(self, task: Task, box_file: BoxFile | None, args: argparse.Namespace) -> None:
        self.task, self.args = task, args
        self.boxes = box_file.boxes_for(task.source) if box_file else None
        self.log, self.partial = task.output(".jsonl"), task.output(".partial.jsonl")
        self.predicted = args.resume and self.log.exists() and not self.partial.exists()
        writers = video_writers(args.format or ("csv", "dlc"), not args.no_pictures, args.min_score)
        self.writers = {task.output(ending): write for ending, write in writers.items()}
        # A file that exists may have been corrected by hand since.
        self.kept = [path for path in self.writers if self.predicted and path.exists() and not args.overwrite]

    def replaces(self) -> list[Path]:
        if self.partial.exists() and not (self.args.resume or self.args.overwrite):
            raise InputError(f"{self.partial} is of an interrupted run. Add --resume, or --overwrite to start again.")
        return [path for path in self.writers if path not in self.kept] + [self.log] * (not self.predicted)

    def _settings(self) -> dict[str, object]:
        settings = {key: getattr(self.args, key) for key in _SETTINGS}
        return json.loads(json.dumps(settings | {"boxes": self.boxes, "video size": self.task.source.stat().st_size}))

    def _check_settings(self, path: Path) -> None:
        header = read_header(path) if path.exists() else None
        for key, value in self._settings().items() if header else ():
            if header and header.get("settings", {}).get(key) != value:
                raise InputError(f"{path} was made with another {key}, so it can't be resumed. Use --overwrite alone.")

    def _predict(self, predictor: Predictor, video: Video) -> None:
        args = self.args
        resumes = args.resume and self.partial.exists()
        if resumes:
            self._check_settings(self.partial)
        done = sum(1 for _ in read_poses(self.partial)) if resumes else 0
        earlier = read_poses(self.partial) if resumes else ()
        options = dict(skeleton=args.skeleton, detect_every=args.detect_every, after=earlier)
        frames = predictor.predict_video(video.path, args.species, args.keypoints, self.boxes, **options)
        height, width = next(video.frames()).image.shape[:2]
        if not done:
            self.partial.unlink(missing_ok=True)
        about = dict(
            video=str(video.path), width=width, height=height, fps=float(video.rate), settings=self._settings()
        )
        progress = tqdm(frames, video.path.name, video.length or None, unit="frame", initial=done, disable=None)
        append_poses(self.partial, progress, **about)
        self.partial.replace(self.log)

    def _entries(self) -> Iterator[Entry]:
        header = read_header(self.log) or {}
        for poses in smoothed(read_poses(self.log), self.args.smooth, self.args.min_score):
            yield Entry(self.task.source, (header["width"], header["height"]), poses)

    def run(self, predictor: Predictor) -> None:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", ShortVideoWarning)
            if self.predicted:
                self._check_settings(self.log)
            else:
                self._predict(predictor, Video(self.task.source))
            todo = [path for path in self.writers if path not in self.kept]
            for path in tqdm(todo, "writing", unit="file", disable=None, leave=False):
                self.writers[path](path, self._entries)
        counts = [len(poses) for poses in read_poses(self.log)]
        print(f"{self.task.source}: {len(counts)} frames, {counts.count(0)} without an animal. Wrote:")
        for path in [self.log] * (not self.predicted) + todo:
            print(f"  {path}")
        if self.kept:
            print(f"  Kept as they were, without --overwrite: {', '.join(path.name for path in self.kept)}")
        if short := next((warning for warning in caught if warning.category is ShortVideoWarning), None):
            raise InputError(str(short.message))
