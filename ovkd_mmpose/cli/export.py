"""Write a folder with an ONNX model, checked against PyTorch."""

import argparse
from pathlib import Path

from ..inference import export
from ..io.model_files import DEFAULT_MODEL
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    add("--model", default=DEFAULT_MODEL, help="a shipped name, a checkpoint or a model folder")
    options.add_question(parser)
    add("--bake", action="store_true", help="put the keypoints into the graph, which then needs no text encoder")
    add("--int8", action="store_true", help="round the backbone to 8 bits, which is faster on processors")


def run(args: argparse.Namespace) -> None:
    kind = dict(skeleton=args.skeleton, bake=args.bake, int8=args.int8)
    parity = export(args.out, args.model, args.species, args.keypoints, **kind)
    print(f"On a photo, its points are a median of {parity.median:.3f} px from PyTorch's in float32", end="")
    print("." if args.int8 else f", and at most {parity.largest:.3f} px.")
    print(f"The model is in {args.out}. Use it with: ovkd predict INPUT --model {args.out} --out RESULTS")
