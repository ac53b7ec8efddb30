"""Measure a model's finder on photos in which every animal has a box, and on photos that lack the species."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from animals import by_group, pck, read_animals
from scipy.optimize import linear_sum_assignment

from ovkd_mmpose import Predictor
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.inference.search import MIN_CHANCE, look_at
from ovkd_mmpose.inference.votes import Sighting, overlaps
from ovkd_mmpose.io.coco import given_box
from ovkd_mmpose.io.images import read_image
from ovkd_mmpose.io.labels import read_labels

FOUND = 0.5  # the overlap with a true box


def one_look(predictor: Predictor, path: str, species: str) -> list[Sighting]:
    """Every animal that the finder sees in the whole photo."""
    image = read_image(path)
    (seen,) = look_at(predictor.model, [(image, np.array([0.0, 0, *image.shape[1::-1]]))], species)
    return [sighting for sighting in seen if sighting.score >= MIN_CHANCE]


def matches(seen: Sequence[Sighting], boxes: np.ndarray) -> dict[int, Sighting]:
    """The sighting of each true box that has one."""
    fits = np.reshape([overlaps(sighting.box, boxes) >= FOUND for sighting in seen], (len(seen), len(boxes)))
    pairs = zip(*linear_sum_assignment(fits, maximize=True), strict=True)
    return {column: seen[row] for row, column in pairs if fits[row, column]}


def report_boxes(predictor: Predictor, labels: Path) -> None:
    """Each photo is asked for the species of its first animal."""
    coco, animals = read_labels(labels), defaultdict(list)
    for annotation, image, category in coco.instances():
        animals[image["file_name"]].append((annotation, category))
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for path in (image["file_name"] for image in coco.images if image.get("all_boxed") and animals[image["file_name"]]):
        species = animals[path][0][1]["name"]
        seen = one_look(predictor, path, species)
        matched = matches(seen, np.array([given_box(annotation) for annotation, _ in animals[path]]))
        outcomes["boxes that are right"] += [True] * len(matched) + [False] * (len(seen) - len(matched))
        for place, (annotation, category) in enumerate(animals[path]):
            if category["name"] == species and any(annotation["keypoints"][2::3]):
                outcomes["found alone" if len(animals[path]) == 1 else "found in groups"].append(place in matched)
                if place in matched:
                    outcomes["body plan right"].append(matched[place].plan == category["supercategory"])
    print("one look:", ", ".join(f"{name} {np.mean(each):.1%} of {len(each)}" for name, each in outcomes.items()))


def report_lone_animals(predictor: Predictor, labels: Path) -> None:
    """Through `predict`, which looks again around what it has found."""
    annotations = read_labels(labels).annotations
    counts = Counter(annotation["image_id"] for annotation in annotations)
    alone = {annotation["id"] for annotation in annotations if counts[annotation["image_id"]] == 1}
    given, found = [], []
    for animal in (animal for animal in read_animals(labels) if animal.id in alone):
        poses = predictor.predict(animal.path, animal.species, animal.names)
        if len(poses):
            found.append(animal.errors(poses.keypoints[0]))
            given.append(
                animal.errors(predictor.predict(animal.path, animal.species, animal.names, [animal.box]).keypoints[0])
            )
    print(
        f"predict: an animal in {len(found)} photos of one; PCK@0.1 {pck(found):.1f}, and {pck(given):.1f} with the box"
    )


def report_refusals(predictor: Predictor, title: str, paths: Sequence[str], species: str) -> None:
    taken = [len(poses) for poses in predictor.predict_images(paths, species, ["nose"])]
    print(f"predict: {species!r} in {np.mean(taken):.1%} of {len(paths)} photos of {title}")


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--data", type=Path, default=Path("data"), help="the folder of wild/ and zoo/")
    args = parser.parse_args()

    predictor, labels = Predictor(args.model), args.data / "wild/val.json"
    report_boxes(predictor, labels)
    report_lone_animals(predictor, labels)
    coco = read_labels(labels)
    with_animals = {annotation["image_id"] for annotation in coco.annotations}
    empty = [image["file_name"] for image in coco.images if image["id"] not in with_animals]
    zoo = by_group([*read_animals(args.data / "zoo/val_seen.json"), *read_animals(args.data / "zoo/val_unseen.json")])
    photos = {"no animal": empty} | {group: sorted({a.path for a in zoo[group]}) for group in ("human", "bird", "cow")}
    for title, species in [
        *(("no animal", "sheep"), ("no animal", "animal"), ("human", "sheep"), ("human", "person")),
        *(("bird", "sheep"), ("cow", "cow"), ("cow", "dog")),
    ]:
        report_refusals(predictor, title, photos[title], species)


if __name__ == "__main__":
    main()
