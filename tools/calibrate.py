"""Fit a model folder's scores to how often its points are right, on labels that it was not trained on."""

import argparse
from pathlib import Path

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from ovkd_mmpose import Predictor
from ovkd_mmpose.datasets.open_vocab import coco_samples
from ovkd_mmpose.datasets.words.questions import HIDDEN_WEIGHT
from ovkd_mmpose.errors import InputError, exit_on_input_error
from ovkd_mmpose.files import read_json, write_json
from ovkd_mmpose.io.coco import Record
from ovkd_mmpose.io.labels import read_labels
from ovkd_mmpose.models import PartHead

RIGHT = 0.1  # of the box's longer side


def outcomes(predictor: Predictor, sample: Record) -> np.ndarray:
    """Rows of a score, whether its point is visible and right, and its weight, which is as in training."""
    names, box = sample["keypoint_names"], sample["annotated_box"]
    poses = predictor.predict(sample["img_path"], sample["species"], names, [box])
    errors = np.linalg.norm(poses.keypoints[0] - sample["keypoints"][0], axis=1) / max(box[2:] - box[:2])
    visible = sample["keypoints_visible"][0] > 0
    weights = visible + HIDDEN_WEIGHT * np.isin(names, sample["hidden_names"])
    return np.column_stack([poses.scores[0], visible & (errors < RIGHT), weights])


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a folder from pack_model; its config.json is rewritten")
    parser.add_argument("labels", type=Path)
    parser.add_argument("--folder", help="use only the images in a folder of this name")
    args = parser.parse_args()

    predictor = Predictor(args.model)
    if not args.model.is_dir() or predictor.model.exported or not isinstance(predictor.model.head, PartHead):
        raise InputError(f"{args.model} is no folder that pack_model has made of a shipped model's config.")
    samples = coco_samples(read_labels(args.labels), training=False)
    samples = [sample for sample in samples if args.folder in (None, Path(sample["img_path"]).parent.name)]
    if not samples:
        raise InputError(f"{args.labels} has no labelled animal in the folder {args.folder!r}.")
    predictor.model.head.decoder.calibration = None
    scores, right, weights = np.concatenate([outcomes(predictor, sample) for sample in samples]).T
    if len(set(right[weights > 0])) < 2:
        raise InputError("Calibrating needs points that the model gets right and points that it gets wrong.")
    fit = LogisticRegression().fit(logit(scores.clip(1e-6, 1 - 1e-6))[:, None], right, sample_weight=weights)
    slope, shift = round(fit.coef_.item(), 3), round(fit.intercept_.item(), 3)

    config = read_json(args.model / "config.json")
    config["model"]["head"]["decoder"]["calibration"] = [slope, shift]
    write_json(args.model / "config.json", config, indent=1)
    print(f"On {len(samples)} animals, the scores' logits get a slope of {slope} and a shift of {shift}.")


if __name__ == "__main__":
    main()
