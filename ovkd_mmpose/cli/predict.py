"""Find named keypoints in images, videos or folders, and write them as data and as pictures."""

import argparse
import sys
from pathlib import Path

from ..errors import InputError, optional
from ..inference.asking import chosen_skeleton
from ..inference.predictor import DETECT_EVERY
from ..inference.smoothing import check_window
from ..io.boxes import BoxFile
from ..io.results import FORMATS
from ..visualization import MIN_SCORE
from . import options
from .files import Task, check_outputs, plan_tasks
from .image_job import ImageJob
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
    add("--format", nargs="+", action="extend", choices=FORMATS, help="beside JSON (default for video: csv dlc)")
    add("--smooth", type=int, default=1, metavar="N", help="in video, take each point's median over N frames")
    add("--min-score", type=float, default=MIN_SCORE, help="pictures leave out lower ones (default: %(default)s)")
    add("--heatmaps", action="store_true", help="for images, also draw each keypoint's heatmap")
    add("--no-pictures", action="store_true", help="draw no poses, video or plot")
    add("--resume", action="store_true", help="go on from an earlier run, and write what it lacks")
    add("--overwrite", action="store_true", help="replace earlier results")


def _box_file(path: Path, tasks: list[Task]) -> BoxFile:
    """The file, if each input has an entry of its own in it."""
    file = BoxFile(path)
    users: dict[tuple[str, ...], Path] = {}
    for task in tasks:
        if (other := users.setdefault(file.entry_for(task.source), task.source)) != task.source:
            raise InputError(f"One entry of {path} fits both {other} and {task.source}. Add their folders to it.")
    return file


def _check(args: argparse.Namespace) -> None:
    """What can fail without a model fails before one is loaded."""
    check_window(args.smooth)
    chosen_skeleton(args.keypoints, args.skeleton)
    if args.boxes and args.detector:
        raise InputError("Give --boxes or --detector, not both.")
    if not 0 <= args.min_score <= 1:
        raise InputError(f"Scores run from 0 to 1, so --min-score can't be {args.min_score:g}.")
    if "sleap" in (args.format or ()):
        optional("sleap_io", "sleap")


def run(args: argparse.Namespace) -> None:
    _check(args)
    tasks = plan_tasks(args.inputs, args.out)
    box_file = _box_file(args.boxes, tasks) if args.boxes else None
    stills = ImageJob([task for task in tasks if not task.is_video], box_file, args)
    videos = [VideoJob(task, box_file, args) for task in tasks if task.is_video]
    inputs = [task.source for task in tasks] + [Path(path) for path in (args.boxes, args.skeleton, args.model) if path]
    check_outputs(stills.replaces() + [path for video in videos for path in video.replaces()], inputs, args.overwrite)

    predictor = options.load_predictor(args)
    faults = stills.run(predictor) if stills.tasks else []
    for video in videos:
        try:
            video.run(predictor)
        except InputError as error:
            faults.append(str(error))
            if len(tasks) > 1:
                print(f"{video.task.source}: {error}", file=sys.stderr)
    if faults:
        raise InputError(faults[0] + f" There were {len(faults) - 1} more faults." * (len(faults) > 1))
