"""What `ovkd predict` does with its still images."""

import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ..errors import InputError
from ..files import read_json
from ..inference import Predictor
from ..inference.batching import read_ahead
from ..inference.image_files import HEATMAPS, PICTURE, POINTS, write_image_files
from ..inference.predictor import Job
from ..io.boxes import checked_boxes
from ..io.coco import Record
from ..io.images import read_image
from ..io.poses import Poses
from ..io.provenance import Provenance
from ..io.results import Entry, Place, format_files
from .files import TABLES, Task
from .out_folder import other_formats_files, remove, report_untouched
from .question import Question, check_same


class _Loaded(NamedTuple):
    task: Task
    image: np.ndarray
    boxes: np.ndarray | None
    provenance: Provenance


def _earlier_result(task: Task) -> Record | None:
    """None also where a file of another kind has the result's name."""
    path = task.place.file(POINTS)
    content = read_json(path) if path.exists() else None
    return content if isinstance(content, dict) and "animals" in content else None


class ImageJob:
    """Each image gets its own files as it is predicted. The tables of all images are made from those at the end."""

    def __init__(self, tasks: list[Task], question: Question) -> None:
        self.tasks, self.question, self.args = tasks, question, question.args
        self.todo: dict[Task, list[str]] = {}  # the endings of the files to write
        self.failed: list[Task] = []
        self._plan_images()
        self._plan_tables()

    def _plan_images(self) -> None:
        args = self.args
        endings = [POINTS] + [PICTURE] * (not args.no_pictures) + [HEATMAPS] * args.heatmaps
        earlier_names = set()
        for task in self.tasks:
            self.todo[task] = endings
            if args.resume and (earlier := _earlier_result(task)):
                if earlier["animals"]:
                    earlier_names.add(tuple(earlier["names"]))
                if not check_same(task.place.file(POINTS), earlier, self.question.provenance(task), args.overwrite):
                    self.todo[task] = [ending for ending in endings if not task.place.file(ending).exists()]
        self.todo = {task: missing for task, missing in self.todo.items() if missing}
        self.asked = self.question.skeleton_to_go_on(earlier_names)

    def _plan_tables(self) -> None:
        """A table that exists may have been corrected by hand, so it is kept while it has every image's result."""
        args, formats = self.args, self.args.format or ()
        place = Place(args.out, Path(TABLES))
        results = [task.place.file(POINTS) for task in self.tasks]
        times = [path.stat().st_mtime_ns for path in results if path.exists()]
        newest = max(times, default=0)
        changes = any(POINTS in endings for endings in self.todo.values())

        def is_current(table: Path) -> bool:
            return not changes and table.exists() and table.stat().st_mtime_ns >= newest

        tables = format_files(formats, place)
        self.kept = [path for path in tables if is_current(path) and not args.overwrite]
        self.tables = {path: write for path, write in tables.items() if path not in self.kept}
        self.leftovers: list[Path] = []
        self.spared: list[Path] = []
        if changes and times:  # otherwise the tables in other formats are still right, or are of other images
            self.leftovers, self.spared = other_formats_files(place, formats)

    def _outdated(self, task: Task) -> list[Path]:
        """The files of one image that its new result makes wrong."""
        endings = self.todo[task]
        if self.args.overwrite and POINTS in endings:
            endings = [POINTS, PICTURE, HEATMAPS]
        return [task.place.file(ending) for ending in endings]

    def replaces(self) -> list[Path]:
        """The files that it writes or removes."""
        return [path for task in self.todo for path in self._outdated(task)] + [*self.tables, *self.leftovers]

    def _readable(self) -> Iterator[_Loaded]:
        for task in self.todo:
            try:
                image, given = read_image(task.source), self.question.listing(task).boxes
                boxes = None if given is None else checked_boxes(given, image)
                yield _Loaded(task, image, boxes, self.question.provenance(task))
            except InputError as error:
                tqdm.write(f"skipped {task.source}: {error}", file=sys.stderr)
                self.failed.append(task)

    def _write(self, loaded: _Loaded, poses: Poses) -> None:
        """The old files go first, so that an interruption leaves none to be taken for the new result's."""
        task = loaded.task
        remove(path for path in self._outdated(task) if path != task.place.file(POINTS))
        about = dict(image=str(task.source), model=self.args.model, settings=loaded.provenance.record())
        write_image_files(task.place, self.todo[task], loaded.image, poses, self.args.min_score, **about)

    def _entries(self) -> Iterator[Entry]:
        failed = set(self.failed)
        for task in (task for task in self.tasks if task not in failed):
            content, listing = read_json(task.place.file(POINTS)), self.question.listing(task)
            size = (content["width"], content["height"])
            yield Entry(task.source, size, Poses.from_record(content), listing.image_id, listing.categories)

    def run(self, predictor: Predictor) -> None:
        args, empty = self.args, 0
        waiting: deque[_Loaded] = deque()

        def jobs() -> Iterator[Job]:
            for loaded in read_ahead(self._readable()):
                waiting.append(loaded)
                yield loaded.image, loaded.boxes

        results = predictor.predict_jobs(jobs(), args.species, self.asked, args.heatmaps)
        progress = tqdm(results, total=len(self.todo), unit="image", disable=len(self.todo) < 2 or None)
        for number, poses in enumerate(progress):
            if number == 0:
                remove([*self.tables, *self.leftovers])
            self._write(waiting.popleft(), poses)
            empty += not len(poses)
        if count := len(self.tasks) - len(self.failed):
            for path, write in self.tables.items():
                write(path, self._entries)
        print(
            f"Results of {count} image{'s' * (count != 1)} are in {args.out}."
            + f" {empty} had no animal." * bool(empty)
        )
        report_untouched(self.kept, self.spared)
        if self.failed:
            example = self.failed[0].source
            raise InputError(f"{len(self.failed)} of {len(self.tasks)} images were skipped, such as {example}.")
