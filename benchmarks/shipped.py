"""Measure a model through `Predictor`, with given boxes: accuracy, scores, sides, and other or wrong words."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from animals import RIGHT, Animal, pck, read_animals

from ovkd_mmpose import Predictor
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.evaluation.confidence import auroc
from ovkd_mmpose.files import write_json
from ovkd_mmpose.vocabulary import mirror_name, normalize_name, side_of

WILD = ("wild/val", "wild/val_seen", "wild/val_people")
FILES = (*WILD, "lab/val", "zoo/val_unseen", "zoo/val_seen", "zoo/adapt_val")
WORDS_ON = ("wild/val", "wild/val_seen")
TIPS = ("tail tip", "ear tip", "horn tip", "wing tip", "antenna tip")
SURE, LOW = 0.8, 0.5
WORDINGS = 3  # of each name


class Result(NamedTuple):
    animal: Animal
    answers: dict[str, np.ndarray]  # x, y and score for each of the words that were asked

    def rows(self, words: Sequence[str]) -> np.ndarray:
        return np.array([self.answers[text] for text in words])

    @property
    def points(self) -> np.ndarray:
        return self.rows(self.animal.names)[:, :2]

    @property
    def scores(self) -> np.ndarray:
        return self.rows(self.animal.names)[:, 2]

    @property
    def errors(self) -> np.ndarray:
        return self.animal.errors(self.points)


@cache
def book(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())


def paraphrases(name: str) -> list[str]:
    listed = book("paraphrases")
    return (listed.get(name) or list(map(mirror_name, listed.get(mirror_name(name), ()))))[:WORDINGS]


def wrong_words(animal: Animal) -> dict[str, list[str]]:
    kinds = book("wrong_words")
    of_its_plan = kinds["another animal's parts"].get(animal.group, [])
    return {kind: list(words) for kind, words in (kinds | {"another animal's parts": of_its_plan}).items()}


def ask(predictor: Predictor, animal: Animal, other_words: bool) -> Result:
    """All questions about one crop share a call, as no answer depends on another."""
    words = list(animal.names)
    if other_words:
        words += [text for name in animal.names for text in paraphrases(name)]
        words += [text for listed in wrong_words(animal).values() for text in listed]
    words = list(dict.fromkeys(words))
    poses = predictor.predict(animal.path, animal.species, words, [animal.box])
    return Result(animal, dict(zip(words, np.column_stack([poses.keypoints[0], poses.scores[0]]), strict=True)))


def swaps(results: Sequence[Result]) -> Iterator[bool]:
    """For each labelled pair of points, whether its two answers would be nearer if they were exchanged."""
    for result in results:
        animal, points = result.animal, result.points
        places = {normalize_name(name): place for place, name in enumerate(animal.names) if animal.labelled[place]}
        for name, left in places.items():
            if side_of(name) == "left" and (right := places.get(mirror_name(name))) is not None:
                truth = animal.points[[left, right]]
                straight, crossed = (np.linalg.norm(points[o] - truth, axis=1) for o in ([left, right], [right, left]))
                yield bool(crossed.sum() < straight.sum())


def summary(results: Sequence[Result]) -> str:
    errors = [result.errors for result in results]
    sure = np.concatenate([result.scores[result.animal.labelled] for result in results]) >= SURE
    wrong = np.concatenate(errors) >= RIGHT
    text = f"{len(results)} animals, PCK@0.1 (PCK@0.05) {pck(errors):.1f} ({pck(errors, 0.05):.1f})"
    text += f"; {sure.mean():.1%} of points score {SURE}, and {wrong[sure].sum() / max(sure.sum(), 1):.1%} of those are wrong"
    if swapped := list(swaps(results)):
        text += f"; {np.mean(swapped):.1%} of {len(swapped)} pairs swapped"
    return text


def report_file(title: str, results: Sequence[Result]) -> None:
    print(f"{title}: {summary(results)}")
    groups = defaultdict(list)
    for result in results:
        groups[result.animal.group].append(result)
    for group, members in sorted(groups.items()):
        print(f"  {group}: {summary(members)}")
    means = [np.mean([pck([r.errors for r in members], t) for members in groups.values()]) for t in (0.1, 0.05)]
    print(f"  mean over supercategories: {means[0]:.1f} ({means[1]:.1f})")
    if len(hidden := np.concatenate([result.scores[result.animal.hidden] for result in results])):
        visible = np.concatenate([result.scores[result.animal.labelled] for result in results])
        print(f"  AUROC of visible against hidden points: {auroc(visible, hidden):.3f}")


def report_tips(results: Sequence[Result]) -> None:
    errors = defaultdict(list)
    for result in results:
        for name, error in zip(np.array(result.animal.names)[result.animal.labelled], result.errors, strict=True):
            errors[re.sub("^(left|right) ", "", name)].append(error)
    shares = (f"{tip} {100 * np.mean(np.less(errors[tip], RIGHT)):.1f} of {len(errors[tip])}" for tip in TIPS)
    print("tips, PCK@0.1 over points:", ", ".join(shares))


def report_wordings(results: Sequence[Result]) -> None:
    """On the labelled points that have paraphrases."""
    plain, reworded = [], []
    for result in results:
        animal = result.animal
        counted = animal.labelled & [bool(paraphrases(name)) for name in animal.names]
        if counted.any():
            skeletons = zip(*(paraphrases(name) or [name] * WORDINGS for name in animal.names), strict=True)
            answers = np.array([result.rows(words)[:, :2] for words in skeletons])
            plain.append(animal.distances(result.points)[counted])
            reworded.append(animal.distances(answers)[:, counted])
    print(f"  PCK@0.1 by name {pck(plain):.1f}, and in other words {pck(reworded):.1f}")


def report_wrong_words(results: Sequence[Result]) -> None:
    passed = defaultdict(list)
    for result in results:
        animal = result.animal
        for kind, words in wrong_words(animal).items():
            for text in words:
                meant = np.equal(animal.names, book("wrong_words")["other languages"].get(text, "")) & animal.labelled
                right = (animal.distances(result.answers[text][:2])[meant] < RIGHT).any()
                passed[kind].append(right or result.answers[text][2] < LOW)
    print(f"  right, or under {LOW}:", ", ".join(f"{kind} {np.mean(each):.1%}" for kind, each in passed.items()))


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--data", type=Path, default=Path("data"), help="the folder of wild/, lab/ and zoo/")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the predictions, as COCO results")
    args = parser.parse_args()

    predictor, results = Predictor(args.model), {}
    for file in FILES:
        results[file] = [
            ask(predictor, animal, file in WORDS_ON) for animal in read_animals(args.data / f"{file}.json")
        ]
        rows = [{"id": r.animal.id, "keypoints": r.rows(r.animal.names).ravel().tolist()} for r in results[file]]
        write_json(args.out / f"{file}.keypoints.json", rows)
        report_file(file, results[file])
        if file in WORDS_ON:
            report_wordings(results[file])
            report_wrong_words(results[file])
    wild = [result for file in WILD for result in results[file]]
    report_tips(wild)
    print("wild, seen from above:", summary([result for result in wild if result.animal.seen_from == "above"]))


if __name__ == "__main__":
    main()
