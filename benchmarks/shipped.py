"""Measure a model through `Predictor` on a COCO file: accuracy, other wordings, scores, and finding the animal."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import yaml

from ovkd_mmpose import Poses, Predictor
from ovkd_mmpose.datasets import OpenVocabDataset
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.evaluation.confidence import auroc, calibration_error
from ovkd_mmpose.files import write_json
from ovkd_mmpose.io.images import read_image
from ovkd_mmpose.vocabulary import mirror_name

THRESHOLDS = (0.05, 0.1, 0.2)
# Training asks for the first four of each as absent on such animals, and never for the last three.
_NOT_ON_MAMMALS = ["left wing", "right wing", "beak", "dorsal fin", "tail feathers", "stinger", "swim bladder"]
_NOT_ON_BIRDS = ["left front paw", "right horn", "dorsal fin", "left antenna", "udder", "mane", "left thumb"]
LACKS = {"cow": _NOT_ON_MAMMALS, "dog": _NOT_ON_MAMMALS, "bird": _NOT_ON_BIRDS}


class Animal(NamedTuple):
    id: Any
    path: str
    species: str
    names: tuple[str, ...]
    points: np.ndarray
    labelled: np.ndarray
    box: np.ndarray

    def errors(self, points: np.ndarray) -> np.ndarray:
        """Of its labelled points, over the box's longer side, for answers (..., K, 2)."""
        return np.linalg.norm(points - self.points, axis=-1)[..., self.labelled] / max(self.box[2:] - self.box[:2])


def read_animals(path: Path, images: Path) -> dict[str, list[Animal]]:
    dataset = OpenVocabDataset(str(path), data_prefix={"img": str(images)}, test_mode=True)
    groups = defaultdict(list)
    for s in map(dataset.get_data_info, range(len(dataset))):
        truth = (s["keypoints"][0], s["keypoints_visible"][0] > 0, s["annotated_box"])
        groups[s["supercategory"]].append(Animal(s["id"], s["img_path"], s["species"], s["keypoint_names"], *truth))
    return dict(sorted(groups.items()))


def pck(errors: list[np.ndarray], threshold: float = 0.1) -> float:
    return 100 * float(np.mean([(each < threshold).mean() for each in errors]))


def paraphrases(names: tuple[str, ...]) -> list[str]:
    """Whole skeletons in other words, one after another."""
    book = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_bytes())
    book = {mirror_name(name): list(map(mirror_name, texts)) for name, texts in book.items()} | book
    return [text for skeleton in zip(*(book[name] for name in names), strict=True) for text in skeleton]


def accuracy(predictor: Predictor, group: str, animals: list[Animal], results: list[Any]) -> list[Poses]:
    """All questions about one crop share a call, as no answer depends on another."""
    others = [*paraphrases(animals[0].names), *LACKS[group]] if group in LACKS else []
    answers = [predictor.predict(a.path, a.species, [*a.names, *others], [a.box]) for a in animals]
    errors = []
    for animal, poses in zip(animals, answers, strict=True):
        rows = np.column_stack([poses.keypoints[0], poses.scores[0]])[: len(animal.names)]
        results.append({"id": animal.id, "keypoints": rows.ravel().tolist()})
        errors.append(animal.errors(rows[:, :2]))
    print(f"{group}: {len(animals)} animals;", ", ".join(f"PCK@{t} {pck(errors, t):.1f}" for t in THRESHOLDS))

    scores = np.concatenate([p.scores[0, : len(a.names)][a.labelled] for a, p in zip(animals, answers, strict=True)])
    error = calibration_error(scores, np.concatenate(errors) < 0.1)
    print(f"  mean score {scores.mean():.3f}, calibration error {error:.3f}")
    if others:
        count, lacking = len(animals[0].names), len(LACKS[group])
        reworded = [p.keypoints[0, count:-lacking].reshape(-1, count, 2) for p in answers]
        print(f"  in other words: PCK@0.1 {pck(list(map(Animal.errors, animals, reworded))):.1f}")
        absent = np.array([poses.scores[0, -lacking:] for poses in answers])
        each = ", ".join(f"{name} {auroc(scores, s):.3f}" for name, s in zip(LACKS[group], absent.T, strict=True))
        print(f"  parts that it lacks: AUROC {auroc(scores, absent.ravel()):.3f} ({each})")
    return answers


def out_of_frame(predictor: Predictor, animals: list[Animal]) -> None:
    """Cut each photo through the middle of the box, keeping each of the four halves in turn."""
    inside, outside = [], []
    for number, animal in enumerate(animals):
        image = read_image(animal.path)
        window = np.array([0, 0, *image.shape[1::-1]])
        window[number % 4] = animal.box[number % 2 :: 2].mean()
        box = animal.box.reshape(2, 2).clip(window[:2], window[2:]) - window[:2]
        half = image[window[1] : window[3], window[0] : window[2]]
        scores = predictor.predict(half, animal.species, animal.names, [box.ravel()]).scores[0]
        kept = ((animal.points >= window[:2]) & (animal.points < window[2:])).all(axis=1)
        inside.append(scores[animal.labelled & kept])
        outside.append(scores[animal.labelled & ~kept])
    print(f"  parts out of frame: AUROC {auroc(np.concatenate(inside), np.concatenate(outside)):.3f}")


def padded(image: np.ndarray, number: int) -> tuple[np.ndarray, np.ndarray]:
    """The photo somewhere in one of three times its sides, and where. The padding is flat, or repeats the edge."""
    height, width = image.shape[:2]
    left, top = np.random.default_rng(number).integers([2 * width + 1, 2 * height + 1])
    kind = cv2.BORDER_REPLICATE if number % 4 == 3 else cv2.BORDER_CONSTANT
    grey = (0, 127, 255)[number % 3]
    canvas = cv2.copyMakeBorder(image, top, 2 * height - top, left, 2 * width - left, kind, value=(grey,) * 3)
    return canvas, np.array([left, top])


def without_boxes(predictor: Predictor, animals: list[Animal], answers: list[Poses]) -> None:
    """On photos with one labelled animal. Where none is found, all its points count as wrong."""
    counts = Counter(animal.path for animal in animals)
    alone = [(a, poses) for a, poses in zip(animals, answers, strict=True) if counts[a.path] == 1]

    def errors(frame: Callable[[np.ndarray, int], Any]) -> Iterator[np.ndarray]:
        for number, (animal, _) in enumerate(alone):
            image, corner = frame(read_image(animal.path), number)
            poses = predictor.predict(image, animal.species, animal.names)
            yield animal.errors(poses.keypoints[0] - corner if len(poses) else animal.points + np.inf)

    figures = [[a.errors(p.keypoints[0, : len(a.names)]) for a, p in alone]]
    figures += [list(errors(lambda image, _: (image, 0))), list(errors(padded))]
    given, plain, wide = map(pck, figures)
    print(f"  {len(alone)} photos of one: PCK@0.1 {given:.1f} with the box, {plain:.1f} without, {wide:.1f} padded")


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("annotations", type=Path, nargs="+", help="with their images in images/ beside them")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the predictions, as COCO results")
    parser.add_argument("--also", nargs="+", default=[], choices=["out-of-frame", "no-box"], help="on cows and birds")
    args = parser.parse_args()

    predictor = Predictor(args.model)
    for path in args.annotations:
        print(f"{args.model} on {path.name}")
        results: list[Any] = []
        for group, animals in read_animals(path, path.parent / "images").items():
            answers = accuracy(predictor, group, animals, results)
            if group in LACKS and "out-of-frame" in args.also:
                out_of_frame(predictor, animals)
            if group in LACKS and "no-box" in args.also:
                without_boxes(predictor, animals, answers)
        write_json(args.out / f"{path.stem}.keypoints.json", results)


if __name__ == "__main__":
    main()
