"""Report every problem in a set of labels, and draw them on a contact sheet."""

import argparse
from pathlib import Path

import numpy as np

from ..datasets.checking import Problem, check_labels
from ..errors import InputError
from ..io.coco import Record, with_coco_edges
from ..io.images import save_picture
from ..io.labels import read_labels
from ..io.poses import Poses
from ..visualization import contact_sheet
from . import options
from .out_folder import check_outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_labels(parser)
    parser.add_argument("--out", type=Path, metavar="FILE", help="the sheet; by default a new contact_sheet.jpg here")
    parser.add_argument("--overwrite", action="store_true", help="replace that file")


def _poses(category: Record, points: np.ndarray, box: np.ndarray) -> Poses:
    names, labelled = list(map(str, category["keypoints"])), np.isfinite(points).all(axis=1)
    edges = tuple((a - 1, b - 1) for a, b in with_coco_edges(category)["skeleton"])
    return Poses(str(category["name"]), names, np.nan_to_num(points)[None], labelled[None] * 1.0, box[None], edges)


def _sheet_path(args: argparse.Namespace) -> Path:
    path, number = args.out or Path("contact_sheet.jpg"), 1
    while path.exists() and not (args.out or args.overwrite):
        number += 1
        path = Path(f"contact_sheet-{number}.jpg")
    if path.suffix.lower() not in (".jpg", ".jpeg", ".png"):
        raise InputError(f"The sheet is a .jpg or .png file, not {path}.")
    return path


def run(args: argparse.Namespace) -> None:
    sheet, problems = _sheet_path(args), []
    labels = read_labels(
        args.labels,
        args.species,
        args.keypoints,
        args.images,
        complain=lambda text: problems.append(Problem(text)),
        note=lambda text: problems.append(Problem(text, stops_training=False)),
    )
    check_outputs([sheet], [Path(image["file_name"]) for image in labels.images], args.overwrite)
    more, animals = check_labels(labels)
    problems = list(dict.fromkeys(problems + more))
    for problem in sorted(problems, key=lambda problem: problem.stops_training):
        print(f"{'error' if problem.stops_training else 'warning'}: {problem.text}")
    print(f"{len(animals)} animals in {len({image['file_name'] for image, *_ in animals})} images can be read.")
    if animals:
        drawn = [(Path(image["file_name"]), _poses(category, points, box)) for image, category, points, box in animals]
        save_picture(contact_sheet(drawn), sheet)
        print(f"Look at {sheet}: left and right are the animal's own.")
    if errors := sum(problem.stops_training for problem in problems):
        raise InputError(f"{errors} of the {len(problems)} problems must be mended before training.")
    print(f"{len(problems)} warnings." if problems else "No problems.")
