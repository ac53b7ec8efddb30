"""Find named keypoints in images, videos or folders, and write them as data and as pictures."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from ..errors import InputError
from ..inference import Predictor
from ..inference.asking import chosen_skeleton
from ..inference.predictor import DETECT_EVERY
from ..inference.smoothing import check_window
from ..io.boxes import BoxFile, boxes_by_frame
from ..io.results import FORMATS, check_formats
from ..io.video import Video, check_fps
from ..visualization import MIN_SCORE
from . import options
from .files import Task, plan_tasks
from .image_job import ImageJob
from .out_folder import check_outputs, locked
from .question import Question
from .video_job import VideoJob


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help="images, videos, and folders with all that is in them")
    add("--out", type=Path, required=True, metavar="DIR")
    options.add_question(parser)
    options.add_model(parser)
    add("--boxes", type=Path, metavar="FILE", help="JSON or COCO; by default one animal is looked for")
    add("--detector", metavar="NAME", help="finds all animals; such as facebook/detr-resnet-50")
    add("--detect-every", type=int, default=DETECT_EVERY, metavar="N", help="frames (default: %(default)s)")
    add("--fps", type=float, metavar="RATE", help="frames a second, for raw streams such as .h264 and .mjpeg")
    add("--format", nargs="+", action="extend", choices=FORMATS, help="beside JSON (default for video: csv dlc)")
    add("--smooth", type=int, default=1, metavar="N", help="in video, take each point's median over N frames")
    add("--min-score", type=float, default=MIN_SCORE, help="pictures leave out lower ones (default: %(default)s)")
    add("--heatmaps", action="store_true", help="for images, also draw each keypoint's heatmap")
    add("--no-pictures", action="store_true", help="draw no poses, video or plot")
    add("--resume", action="store_true", help="go on from an earlier run, and write what it lacks")
    add("--overwrite", action="store_true", help="replace earlier results")


def _check_video_boxes(source: Path, file: BoxFile) -> None:
    try:
        video = Video(source)
        next(video.frames())
    except InputError:
        return  # a broken video is reported in its turn, and stops no other
    try:
        boxes_by_frame(file.boxes_for(source), video)
    except InputError as error:
        raise InputError(f"{file.path}: {error}") from error


def _box_file(path: Path, tasks: list[Task]) -> BoxFile:
    """The file, if each input has an entry of its own in it."""
    file = BoxFile(path)
    users: dict[tuple[str, ...], Path] = {}
    for task in tasks:
        if (other := users.setdefault(file.entry_for(task.source), task.source)) != task.source:
            raise InputError(f"One entry of {path} fits both {other} and {task.source}. Add their folders to it.")
        file.listing_for(task.source)
        if task.is_video:
            _check_video_boxes(task.source, file)
    return file


def _check(args: argparse.Namespace) -> None:
    """What can fail without a model fails before one is loaded."""
    check_window(args.smooth)
    check_fps(args.fps)
    chosen_skeleton(args.keypoints, args.skeleton)
    if args.boxes and args.detector:
        raise InputError("Give --boxes or --detector, not both.")
    if not 0 <= args.min_score <= 1:
        raise InputError(f"Scores run from 0 to 1, so --min-score can't be {args.min_score:g}.")


def _run_all(jobs: Sequence[ImageJob | VideoJob], predictor: Predictor) -> None:
    """One job's fault stops no other."""
    faults = []
    for job in jobs:
        try:
            job.run(predictor)
        except InputError as error:
            faults.append(str(error))
            if len(jobs) > 1:
                print(f"{job.task.source}: {error}" if isinstance(job, VideoJob) else error, file=sys.stderr)
    if faults:
        raise InputError(faults[0] + f" There were {len(faults) - 1} more faults." * (len(faults) > 1))


def run(args: argparse.Namespace) -> None:
    _check(args)
    tasks = plan_tasks(args.inputs, args.out)
    for task in tasks:
        check_formats(args.format or (), task.source, task.place, task.is_video)
    box_file = _box_file(args.boxes, tasks) if args.boxes else None
    predictor = options.load_predictor(args)
    question = Question(args, predictor, box_file, tasks)

    with locked(args.out):
        stills = [task for task in tasks if not task.is_video]
        jobs: list[ImageJob | VideoJob] = [ImageJob(stills, question)] if stills else []
        jobs += [VideoJob(task, question) for task in tasks if task.is_video]
        inputs = [task.source for task in tasks]
        inputs += [Path(path) for path in (args.boxes, args.skeleton, args.model) if path]
        check_outputs([path for job in jobs for path in job.replaces()], inputs, args.overwrite)
        _run_all(jobs, predictor)
