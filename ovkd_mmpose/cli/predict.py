"""Find named keypoints in images or folders, and write them as JSON and as pictures."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from tqdm import tqdm

from ..errors import InputError
from ..inference import Predictor
from ..inference.asking import chosen_skeleton
from ..inference.batching import in_chunks
from ..io.boxes import BoxFile, checked_boxes
from ..io.files import atomic_path
from ..io.images import read_image
from ..io.model_files import DEFAULT_MODEL, SHIPPED_MODELS
from ..io.poses import Poses
from ..visualization import MIN_SCORE, draw_heatmaps, draw_poses
from .files import HEATMAPS, PICTURE, POINTS, Task, check_outputs, plan_tasks


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help="images, and folders with all that is below them")
    add("--species", required=True, help='such as "red fox"')
    add("--keypoints", type=_names, action="extend", help='such as "nose, left eye"; by default a skeleton\'s')
    add("--skeleton", metavar="NAME|FILE", help="see `ovkd skeletons`; by default one that suits the species")
    add("--boxes", type=Path, metavar="FILE", help="JSON or COCO; by default one animal is looked for in each image")
    add("--model", default=DEFAULT_MODEL, help=f"{' or '.join(SHIPPED_MODELS)}, a checkpoint or a model folder")
    add("--device", help="such as cpu or cuda:1; by default a GPU if there is one")
    add("--out", type=Path, required=True, metavar="DIR")
    add("--min-score", type=float, default=MIN_SCORE, help="pictures leave out lower ones (default: %(default)s)")
    add("--heatmaps", action="store_true", help="also draw each keypoint's heatmap")
    add("--no-pictures", action="store_true", help="draw no poses")
    add("--overwrite", action="store_true", help="replace earlier results")


def _box_file(path: Path, tasks: list[Task]) -> BoxFile:
    """The file, if each image has an entry of its own in it."""
    file = BoxFile(path)
    users: dict[tuple[str, ...], Path] = {}
    for task in tasks:
        if (other := users.setdefault(file.entry_for(task.image), task.image)) != task.image:
            raise InputError(f"One entry of {path} fits both {other} and {task.image}. Add their folders to it.")
    return file


def _readable(
    tasks: list[Task], box_file: BoxFile | None, failed: list[Task]
) -> Iterator[tuple[np.ndarray, Any, Task]]:
    for task in tasks:
        try:
            image = read_image(task.image)
            boxes = box_file.boxes_for(task.image) if box_file else None
            yield image, None if boxes is None else checked_boxes(boxes, image), task
        except InputError as error:
            tqdm.write(f"skipped {task.image}: {error}", file=sys.stderr)
            failed.append(task)


def _save(picture: Image.Image, path: Path) -> None:
    with atomic_path(path) as scratch:
        picture.save(scratch, "JPEG", quality=90)


def _write(task: Task, image: np.ndarray, poses: Poses, args: argparse.Namespace) -> None:
    height, width = image.shape[:2]
    try:
        poses.save(task.output(POINTS), image=str(task.image), width=width, height=height, model=args.model)
        if not args.no_pictures:
            _save(draw_poses(image, poses, args.min_score), task.output(PICTURE))
        if args.heatmaps:
            _save(draw_heatmaps(image, poses), task.output(HEATMAPS))
    except OSError as error:
        raise InputError(f"Can't write the results of {task.image} to {args.out}: {error.strerror}.") from error


def run(args: argparse.Namespace) -> None:
    tasks = plan_tasks(args.inputs, args.out)
    endings = [POINTS] + [PICTURE] * (not args.no_pictures) + [HEATMAPS] * args.heatmaps
    inputs = [task.image for task in tasks] + [Path(path) for path in (args.boxes, args.skeleton, args.model) if path]
    check_outputs((task.output(ending) for task in tasks for ending in endings), inputs, args.overwrite)
    box_file = _box_file(args.boxes, tasks) if args.boxes else None
    skeleton = chosen_skeleton(args.keypoints, args.skeleton)

    predictor = Predictor(args.model, args.device)
    failed: list[Task] = []
    empty = 0
    with tqdm(total=len(tasks), unit="image", disable=len(tasks) == 1) as progress:
        for chunk in in_chunks(_readable(tasks, box_file, failed), predictor.model.batch_size):
            images, boxes, done = zip(*chunk, strict=True)
            results = predictor.predict_images(
                images, args.species, None, boxes, skeleton=skeleton, heatmaps=args.heatmaps
            )
            for task, image, poses in zip(done, images, results, strict=True):
                _write(task, image, poses, args)
                empty += not len(poses)
                progress.update()
    count = len(tasks) - len(failed)
    print(f"Results of {count} image{'s' * (count != 1)} are in {args.out}." + f" {empty} had no animal." * bool(empty))
    if failed:
        raise InputError(f"{len(failed)} of {len(tasks)} images were skipped, such as {failed[0].image}.")
