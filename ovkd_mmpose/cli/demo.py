"""Draw named keypoints on a photo of a cat."""

import argparse
from pathlib import Path

from ..io.images import SAMPLE_PHOTO
from . import predict

KEYPOINTS = "nose, mouth, left eye, right eye, forehead, left ear base, right ear base, tail tip"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", default="ovkd_demo", metavar="DIR", help="default: %(default)s")
    parser.add_argument("--overwrite", action="store_true", help="replace an earlier demo's files")


def run(args: argparse.Namespace) -> None:
    parser = argparse.ArgumentParser()
    predict.add_arguments(parser)
    words = [str(SAMPLE_PHOTO), "--species=cat", f"--keypoints={KEYPOINTS}", f"--out={args.out}", "--heatmaps"]
    predict.run(parser.parse_args(words + ["--overwrite"] * args.overwrite))
    print(
        f"Open {Path(args.out, 'cat.pose.jpg')}. The tail tip is out of the picture, so it scores low and is not drawn."
    )
    print('Now your own: ovkd predict photo.jpg --species dog --keypoints "nose, left front paw" --out results')
