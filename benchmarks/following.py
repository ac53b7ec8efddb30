"""What batching frames costs and gains, on clips that pan over the zoo's unseen animals. Expects it in data/zoo."""

import tempfile
import time
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np
from animals import Animal, by_group, pck, read_animals

from ovkd_mmpose import Predictor, export
from ovkd_mmpose.inference import following
from ovkd_mmpose.io.images import read_image
from ovkd_mmpose.io.video import Frame, write_video

ZOO = Path("data/zoo").absolute()
FRAMES = 16
SPEED = 0.05  # at most, in box sides a frame along each axis


def write_pan(path: Path, animal: Animal, rng: np.random.Generator) -> np.ndarray:
    """The photo's offset (FRAMES, 2) in each frame. It speeds up, slows down and turns."""
    phases = np.arange(FRAMES)[:, None] * rng.uniform(0.1, 0.4, 2) + rng.uniform(0, 2 * np.pi, 2)
    places = (rng.uniform(0, SPEED) * max(animal.box[2:] - animal.box[:2]) * np.sin(phases)).cumsum(axis=0)
    offsets = (places - places.min(axis=0)).round().astype(int)
    photo, (wide, high) = read_image(animal.path), offsets.max(axis=0)
    images = (cv2.copyMakeBorder(photo, y, high - y, x, wide - x, cv2.BORDER_REPLICATE) for x, y in offsets)
    write_video(path, (Frame(number, number / 25, image) for number, image in enumerate(images)), Fraction(25))
    return offsets


def measure(predictor: Predictor, animals: list[Animal], clip: Path) -> None:
    """Both ways take turns on each clip. All points of a frame without the animal count as wrong."""
    rng, usual = np.random.default_rng(0), following.WINDOW
    errors, seconds = defaultdict(list), dict.fromkeys((1, usual), 0.0)
    for animal in animals:
        offsets = write_pan(clip, animal, rng)
        box = animal.box + np.tile(offsets[0], 2)
        predictor.predict_video(clip, animal.species, animal.names, [box])  # chooses the guiding skeleton
        for window in seconds:
            following.WINDOW, start = window, time.perf_counter()
            frames = list(predictor.predict_video(clip, animal.species, animal.names, [box]))
            seconds[window] += time.perf_counter() - start
            for poses, offset in zip(frames, offsets, strict=True):
                errors[window].append(animal.errors(poses.keypoints[0] - offset if len(poses) else np.full(2, np.inf)))
    for window, each in errors.items():
        print(
            f"  {window} at a time: {pck(each):.1f} ({pck(each, 0.05):.1f}), {1e3 * seconds[window] / len(each):.1f} ms"
        )


def main() -> None:
    print("PCK@0.1 (PCK@0.05), and the time a frame, with the int8 export")
    with tempfile.TemporaryDirectory() as folder:
        export(Path(folder, "int8"), int8=True)
        predictor = Predictor(Path(folder, "int8"))
        for group, animals in by_group(read_animals(ZOO / "val_unseen.json")).items():
            print(group)
            measure(predictor, animals, Path(folder, "pan.mp4"))


if __name__ == "__main__":
    main()
