"""Score a predictor that never looks at the picture: it answers each name's mean position in the box.

A name that training never labels gets the centre of the box.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from ovkd_mmpose.datasets import OpenVocabDataset
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.evaluation import OpenVocabPCK
from ovkd_mmpose.vocabulary import Prompts, normalize_name


def samples(ann_file: str, images: str) -> Iterator[dict[str, Any]]:
    dataset = OpenVocabDataset(ann_file, data_prefix={"img": images}, test_mode=True)
    return map(dataset.get_data_info, range(len(dataset)))


def mean_positions(train: Iterator[dict[str, Any]]) -> dict[str, np.ndarray]:
    positions = defaultdict(list)
    for sample in train:
        start, end = sample["annotated_box"].reshape(2, 2)
        relative = (sample["keypoints"][0] - start) / (end - start)
        for index in np.flatnonzero(sample["keypoints_visible"][0]):
            positions[normalize_name(sample["keypoint_names"][index])].append(relative[index])
    return {name: np.mean(points, axis=0) for name, points in positions.items()}


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train")
    parser.add_argument("test")
    parser.add_argument("--images", required=True)
    parser.add_argument("--out", help="the prefix of the result files")
    args = parser.parse_args()

    means = mean_positions(samples(args.train, args.images))
    metric = OpenVocabPCK(box="annotated", average="supercategory", outfile_prefix=args.out)
    for sample in samples(args.test, args.images):
        names = sample["keypoint_names"]
        start, end = sample["annotated_box"].reshape(2, 2)
        points = start + np.array([[means.get(normalize_name(n), (0.5, 0.5)) for n in names]]) * (end - start)
        sample["prompts"] = Prompts(sample["species"], names)
        sample["gt_instances"] = {key: sample[key] for key in ("keypoints", "keypoints_visible")}
        sample["pred_instances"] = {"keypoints": points, "keypoint_scores": np.ones((1, len(names)))}
        metric.process(None, [sample])
    metric.evaluate(len(metric.results))


if __name__ == "__main__":
    main()
