"""Pick the frames of a video that are most worth labelling, and save them with predictions to correct."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from ..errors import InputError
from ..inference.frame_choice import worth_labelling
from ..io.images import save_picture
from ..io.model_files import check_new_folder
from ..io.results import FORMATS, Entry, Place, check_formats, format_files
from ..io.video import Video
from . import options

_CANDIDATES = 8  # for each frame that is picked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("video", type=Path)
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    add("--count", type=int, default=10, help="default: %(default)s")
    formats = [name for name in FORMATS if not FORMATS[name].videos_only]
    add("--format", nargs="+", choices=formats, default=[], help="also save the predictions, such as sleap")
    options.add_question(parser)
    options.add_model(parser)


def run(args: argparse.Namespace) -> None:
    check_new_folder(args.out)
    if args.count < 1:
        raise InputError(f"--count is the number of frames to pick, not {args.count}.")
    place = Place(args.out, Path("predictions"))
    check_formats(args.format, args.out / "img0.png", place, is_video=False)
    video = Video(args.video)
    length = video.length or sum(1 for _ in video.frames())
    stride = max(1, length // (_CANDIDATES * args.count))
    predictor = options.load_predictor(args)
    numbers = []  # of the candidates, as a damaged video lacks some frames

    def images() -> Iterator[np.ndarray]:
        for frame in video.frames(lambda number: number % stride == 0 and number not in video.lost):
            numbers.append(frame.number)
            yield frame.image

    results = predictor.predict_images(images(), args.species, args.keypoints, skeleton=args.skeleton)
    candidates = list(tqdm(results, total=-(-length // stride), unit="frame", disable=None))
    height, width = next(video.frames()).image.shape[:2]
    chosen = {numbers[index]: candidates[index] for index in worth_labelling(candidates, (width, height), args.count)}

    entries = []
    for number, _, image in video.frames(chosen.__contains__):
        path = args.out / f"img{number:0{len(str(length))}}.png"  # as DeepLabCut names them
        save_picture(Image.fromarray(image), path)
        entries.append(Entry(path, (width, height), chosen[number]))
    for path, write in format_files(args.format, place).items():
        write(path, lambda: entries)
    print(f"{len(entries)} frames to label are in {args.out}.")
