"""Options that several commands share."""

import argparse
from pathlib import Path

from ..errors import InputError
from ..inference import Predictor
from ..io.model_files import DEFAULT_MODEL, SHIPPED_MODELS
from ..vocabulary import split_names


def add_model(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", default=DEFAULT_MODEL, help=f"{' or '.join(SHIPPED_MODELS)}, a checkpoint or a model folder")
    add("--device", help="such as cpu or cuda:1; by default a GPU if there is one")


def add_question(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--species", help='such as "red fox"; an adapted model knows its own')
    add("--keypoints", type=split_names, action="extend", help='such as "nose, left eye"; by default a skeleton\'s')
    add("--skeleton", metavar="NAME|FILE", help="see `ovkd skeletons`; by default one that suits the species")


def add_labels(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("labels", type=Path, metavar="LABELS", help="COCO, DeepLabCut, SLEAP or YOLO-pose: a file or its folder")
    add("--species", help="the animal's name, which DeepLabCut and SLEAP don't store")
    add("--keypoints", type=split_names, help="for YOLO labels: their points' names, in order")
    add("--images", type=Path, metavar="DIR", help="for COCO labels whose images are not beside them")


def load_predictor(args: argparse.Namespace) -> Predictor:
    """Also fills in `args.species`, if a model was taught just one."""
    unnamed = "species" in args and not args.species
    if not (unnamed and args.model in SHIPPED_MODELS):
        predictor = Predictor(args.model, args.device, detector=getattr(args, "detector", None))
        if unnamed:
            args.species = predictor.taught_species
        if not unnamed or args.species:
            return predictor
    raise InputError('Name the animal, as in --species "red fox".')
