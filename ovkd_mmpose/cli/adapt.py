"""Teach a shipped model your animal and keypoints, from about ten labelled frames."""

import argparse
from pathlib import Path

from ..inference import adapt
from ..io.labels import read_labels
from ..io.model_files import DEFAULT_MODEL, SHIPPED_MODELS
from . import options

_ROWS = {
    "PCK@0.1": "points within 10% of the animal's size",
    "PCK@0.05": "points within 5% of it",
    "EPE": "mean error in pixels",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_labels(parser)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder for the model")
    add("--val", type=Path, metavar="LABELS", help="other frames to score; by default a fifth of the labels")
    add("--model", default=DEFAULT_MODEL, help=" or ".join(SHIPPED_MODELS))
    add("--effort", type=float, default=1.0, help="a factor on the training, and so on its time")


def run(args: argparse.Namespace) -> None:
    labels, validation = (
        path and read_labels(path, args.species, args.keypoints, args.images, note=lambda t: print(f"warning: {t}"))
        for path in (args.labels, args.val)
    )
    accuracy = adapt(labels, args.out, args.model, validation, args.effort)
    if accuracy is None:
        print("Too few frames to hold any out, so accuracy was not measured. Give others with --val.")
    else:
        print(f"{f'On {accuracy.frames} frames that it had not trained on':44}{'before':>8}{'after':>8}")
        for measure, meaning in _ROWS.items():
            form = "8.1%" if measure.startswith("PCK") else "8.1f"
            print(f"  {meaning:42}{accuracy.before[measure]:{form}}{accuracy.after[measure]:{form}}")
        if accuracy.frames < 10:
            print("So few frames give only a rough figure.")
    print(f"The model is in {args.out}. Use it with: ovkd predict VIDEO --model {args.out} --out RESULTS")
