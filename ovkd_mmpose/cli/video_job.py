"""What `ovkd predict` does with one video."""

import warnings
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from ..errors import InputError
from ..inference import Predictor, smoothed
from ..inference.video_files import video_pictures
from ..io.pose_log import append_poses, read_header, read_poses, update_header
from ..io.provenance import Provenance
from ..io.results import VIDEO_FORMATS, Entry, format_files
from ..io.video import ShortVideoWarning, Video
from .files import Task
from .out_folder import other_formats_files, remove, report_untouched
from .question import Question, check_same


class VideoJob:
    """Frames go into a .partial.jsonl as they come. It gets its final name, and then all other files are made of it."""

    def __init__(self, task: Task, question: Question) -> None:
        self.task, self.question, self.args = task, question, question.args
        self.log, self.partial = task.place.file(".jsonl"), task.place.file(".partial.jsonl")
        self.asked = question.asked
        self.goes_on = False  # from the frames in `partial`
        self.predicted = False
        self.changes = True  # whether the files that were made of an earlier log become wrong
        self._check_earlier()
        self._plan_files()

    @cached_property
    def _provenance(self) -> Provenance:
        return self.question.provenance(self.task)

    def _check_earlier(self) -> None:
        args = self.args
        if self.partial.exists():
            if not (args.resume or args.overwrite):
                raise InputError(
                    f"{self.partial} is of an interrupted run. Add --resume, or --overwrite to start again."
                )
            if args.resume and (header := read_header(self.partial)):
                check_same(self.partial, header, self._provenance, may_present_again=True)
                self.goes_on = True
                self.asked = self.question.skeleton_to_go_on([tuple(header["names"])])
        elif args.resume and self.log.exists():
            self.changes = check_same(self.log, read_header(self.log) or {}, self._provenance, args.overwrite)
            self.predicted = True

    def _plan_files(self) -> None:
        args, place = self.args, self.task.place
        formats = args.format or VIDEO_FORMATS
        pictures = {place.file(ending): write for ending, write in video_pictures(args.min_score, args.fps).items()}
        files = format_files(formats, place) | ({} if args.no_pictures else pictures)
        # A file that exists may have been corrected by hand since.
        self.kept = [path for path in files if self.predicted and path.exists() and not args.overwrite]
        self.writers = {path: write for path, write in files.items() if path not in self.kept}
        self.leftovers: list[Path] = []
        self.spared: list[Path] = []
        if self.changes:
            self.leftovers, self.spared = other_formats_files(place, formats)
            self.leftovers += [path for path in pictures if path not in files and path.exists()]

    def replaces(self) -> list[Path]:
        """The files that it writes or removes."""
        return [*self.writers, *self.leftovers] + [self.log] * (not self.predicted)

    def _predict(self, predictor: Predictor) -> str | None:
        """Bring `partial` to the video's end. Returns the message about the video's damage, if it has any."""
        args, video = self.args, Video(self.task.source, self.args.fps)
        done = sum(1 for _ in read_poses(self.partial)) if self.goes_on else 0
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", ShortVideoWarning)
            frames = predictor.predict_video(
                video.path,
                args.species,
                boxes=self.question.listing(self.task).boxes,
                skeleton=self.asked,
                detect_every=args.detect_every,
                fps=args.fps,
                after=read_poses(self.partial) if done else (),
            )
            height, width = next(video.frames()).image.shape[:2]
            about = dict(video=str(video.path), width=width, height=height, fps=float(video.require_rate()))
            if not done:
                self.partial.unlink(missing_ok=True)
            progress = tqdm(frames, video.path.name, video.length or None, unit="frame", initial=done, disable=None)
            append_poses(self.partial, progress, **about, settings=self._provenance.record())
        return next((str(warning.message) for warning in caught if warning.category is ShortVideoWarning), None)

    def _entries(self) -> Iterator[Entry]:
        header = read_header(self.log) or {}
        for poses in smoothed(read_poses(self.log), self.args.smooth, self.args.min_score):
            yield Entry(self.task.source, (header["width"], header["height"]), poses)

    def run(self, predictor: Predictor) -> None:
        if not self.predicted and (damage := self._predict(predictor)):
            update_header(self.partial, damage=damage)
        if self.changes:
            # The old files go first, so that an interruption leaves none to be taken for the new result's.
            remove([*self.writers, *self.leftovers])
            if not self.predicted:
                self.partial.replace(self.log)
            update_header(self.log, settings=self._provenance.record())
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ShortVideoWarning)  # the log has it
            for path, write in tqdm(self.writers.items(), "writing", unit="file", disable=None, leave=False):
                write(path, self._entries)
        self._report()

    def _report(self) -> None:
        counts = [len(poses) for poses in read_poses(self.log)]
        print(f"{self.task.source}: {len(counts)} frames, {counts.count(0)} without an animal. Wrote:")
        for path in [self.log] * (not self.predicted) + list(self.writers):
            print(f"  {path}")
        report_untouched(self.kept, self.spared)
        if damage := (read_header(self.log) or {}).get("damage"):
            raise InputError(damage)
