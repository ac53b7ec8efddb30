"""What `ovkd predict` does with its still images."""

import argparse
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from ..errors import InputError
from ..files import read_json
from ..inference import Predictor
from ..inference.batching import read_ahead
from ..inference.predictor import Job
from ..io.boxes import BoxFile, checked_boxes
from ..io.images import read_image, save_picture
from ..io.poses import Poses
from ..io.results import FORMATS, Entry
from ..visualization import draw_heatmaps, draw_poses
from ..vocabulary.skeletons import Skeleton
from .files import HEATMAPS, PICTURE, POINTS, TABLES, Task


class ImageJob:
    def __init__(self, tasks: list[Task], box_file: BoxFile | None, args: argparse.Namespace) -> None:
        self.tasks, self.box_file, self.args = tasks, box_file, args
        self.endings = [POINTS] + [PICTURE] * (not args.no_pictures) + [HEATMAPS] * args.heatmaps
        self.todo = [t for t in tasks if not (args.resume and all(t.output(end).exists() for end in self.endings))]
        tables = {
            args.out / (TABLES + end): write for name in args.format or () for end, write in FORMATS[name].items()
        }
        self.tables = {
            path: write for path, write in tables.items() if self.todo or args.overwrite or not path.exists()
        }
        self.failed: list[Task] = []

    def replaces(self) -> list[Path]:
        """The files that it writes, but for those that an interrupted run left of an unfinished image."""
        own = (task for task in self.todo if not (self.args.resume and self._made_before(task)))
        return [task.output(ending) for task in own for ending in self.endings] + list(self.tables) * bool(self.tasks)

    def _made_before(self, task: Task) -> bool:
        content = read_json(task.output(POINTS)) if task.output(POINTS).exists() else None
        return isinstance(content, dict) and "animals" in content

    def _readable(self) -> Iterator[tuple[np.ndarray, Any, Task]]:
        for task in self.todo:
            try:
                image = read_image(task.source)
                boxes = self.box_file.boxes_for(task.source) if self.box_file else None
                yield image, None if boxes is None else checked_boxes(boxes, image), task
            except InputError as error:
                tqdm.write(f"skipped {task.source}: {error}", file=sys.stderr)
                self.failed.append(task)

    def _write(self, task: Task, image: np.ndarray, poses: Poses) -> None:
        height, width = image.shape[:2]
        about = dict(image=str(task.source), width=width, height=height, model=self.args.model)
        poses.save(task.output(POINTS), **about)
        if PICTURE in self.endings:
            save_picture(draw_poses(image, poses, self.args.min_score), task.output(PICTURE))
        if HEATMAPS in self.endings:
            save_picture(draw_heatmaps(image, poses), task.output(HEATMAPS))

    def _entries(self) -> Iterator[Entry]:
        failed = set(self.failed)
        for task in (task for task in self.tasks if task not in failed):
            content = read_json(task.output(POINTS))
            ids = self.box_file.coco_ids(task.source) if self.box_file else ()
            yield Entry(task.source, (content["width"], content["height"]), Poses.from_record(content), *ids)

    def _check_kept(self, asked: Skeleton | None) -> None:
        """Results that are kept must answer the same question as new ones."""
        args, todo = self.args, set(self.todo)
        for task in self.tasks if args.resume else ():
            if task not in todo or self._made_before(task):
                kept = read_json(task.output(POINTS))
                same = isinstance(kept, dict) and (kept.get("species"), kept.get("model")) == (args.species, args.model)
                if not same or (asked and kept.get("names") != list(asked.names)):
                    raise InputError(f"{task.output(POINTS)} was made with other settings, so it can't be resumed.")

    def run(self, predictor: Predictor) -> list[str]:
        """Returns what went wrong, if anything."""
        args, empty = self.args, 0
        waiting: deque[tuple[np.ndarray, Task]] = deque()

        def jobs() -> Iterator[Job]:
            for image, boxes, task in read_ahead(self._readable()):
                waiting.append((image, task))
                yield image, boxes

        asked = predictor.asked(args.species, args.keypoints, args.skeleton)
        self._check_kept(asked)
        results = predictor.predict_jobs(jobs(), args.species, asked, args.heatmaps)
        progress = tqdm(results, total=len(self.todo), unit="image", disable=len(self.todo) < 2 or None)
        for poses in progress:
            image, task = waiting.popleft()
            self._write(task, image, poses)
            empty += not len(poses)
        if count := len(self.tasks) - len(self.failed):
            for path, write in self.tables.items():
                write(path, self._entries)
        print(
            f"Results of {count} image{'s' * (count != 1)} are in {args.out}."
            + f" {empty} had no animal." * bool(empty)
        )
        return [
            f"{len(self.failed)} of {len(self.tasks)} images were skipped, such as {task.source}."
            for task in self.failed[:1]
        ]
