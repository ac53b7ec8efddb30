"""PCK over mixed skeletons, as an mmengine metric."""

import logging
from collections.abc import Sequence
from typing import Any, Literal, get_args

import numpy as np
from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log
from mmpose.registry import METRICS

from ..datasets.boxes import clip_box
from ..errors import InputError
from ..files import write_json
from ..vocabulary import normalize_name
from .pck import Average, ScoredInstance, Scores, instance_scores
from .report import build_report, format_report

BoxRule = Literal["clipped", "annotated"]


@METRICS.register_module()
class OpenVocabPCK(BaseMetric):
    """PCK, NME, AUC and EPE, each first over an instance's labelled points. The defaults are POMNet's.

    Gives the overall figures ("PCK@0.2") and each supercategory's ("face/PCK@0.2"), as fractions, and EPE in
    pixels. Each category's are in the log and in the scores file.

    Args:
        box: errors are relative to the longer side of this box: POMNet's clipped one, or the annotated one.
        average: what weighs equally in the overall figures.
        keypoints: score only these names.
        outfile_prefix: write `<prefix>.scores.json`, and the predictions as `<prefix>.keypoints.json`.
    """

    default_prefix = ""

    def __init__(
        self,
        thresholds: Sequence[float] = (0.05, 0.1, 0.2),
        box: BoxRule = "clipped",
        average: Average = "category",
        keypoints: Sequence[str] | None = None,
        outfile_prefix: str | None = None,
        collect_device: str = "cpu",
        prefix: str = "",
    ) -> None:
        super().__init__(collect_device=collect_device, prefix=prefix)
        for option, value, choices in (("box", box, BoxRule), ("average", average, Average)):
            if value not in get_args(choices):
                raise InputError(f"OpenVocabPCK's {option} is one of {get_args(choices)}, not {value!r}.")
        self.thresholds = thresholds
        self.box = box
        self.average = average
        names = [keypoints] if isinstance(keypoints, str) else keypoints
        self.keypoints = None if names is None else sorted(map(normalize_name, names))
        self.outfile_prefix = outfile_prefix

    def process(self, data_batch: Any, data_samples: Sequence[dict[str, Any]]) -> None:
        for sample in data_samples:
            points = sample["pred_instances"]["keypoints"][0].astype(np.float64)
            confidences = sample["pred_instances"]["keypoint_scores"][0]
            prediction = {
                "id": sample["id"],
                "image_id": sample["img_id"],
                "category_id": sample["category_id"],
                "keypoints": np.column_stack([points, confidences]).ravel().tolist(),
                "score": float(confidences.mean()),
            }
            # Exactly one result a sample: mmengine counts on that to drop what ranks have padded.
            self.results.append(
                (prediction, self._score(sample, points), sample["prompts"].names, sample.get("missing_images", 0))
            )

    def _score(self, sample: dict[str, Any], points: np.ndarray) -> ScoredInstance | None:
        truth = sample["gt_instances"]
        counted = truth["keypoints_visible"][0] > 0
        if self.keypoints is not None:
            counted &= np.isin([normalize_name(name) for name in sample["prompts"].names], self.keypoints)
        box = sample["annotated_box"]
        if self.box == "clipped":
            box = clip_box(box, sample["annotated_size"])
        if not counted.any() or (box[2:] <= box[:2]).any():
            return None
        errors = np.linalg.norm(points - truth["keypoints"][0], axis=1)[counted]
        scores = instance_scores(errors, box, self.thresholds)
        return ScoredInstance(sample["category_id"], sample["prompts"].species, sample["supercategory"], scores)

    def compute_metrics(self, results: list[Any]) -> Scores:
        predictions, scored, skeletons, missing = zip(*results, strict=True)
        present = {normalize_name(name) for names in set(skeletons) for name in names}
        if unknown := set(self.keypoints or ()) - present:
            raise InputError(f"No category has the keypoints {sorted(unknown)}. There are: {sorted(present)}.")
        instances = [instance for instance in scored if instance is not None]
        if not instances:
            raise InputError("No instance has a labelled point among those to be scored.")

        options: dict[str, Any] = {"box": self.box, "average": self.average, "keypoints": self.keypoints}
        if any(missing):
            options["partial"] = f"{max(missing)} images are missing"
            print_log(f"These scores are PARTIAL: {options['partial']}.", logger="current", level=logging.WARNING)
        report = build_report(instances, self.average, options)
        print_log("\n" + format_report(report), logger="current")
        if self.outfile_prefix:
            write_json(f"{self.outfile_prefix}.keypoints.json", predictions)
            write_json(f"{self.outfile_prefix}.scores.json", report, indent=1)
            print_log(f"Results are in {self.outfile_prefix}.scores.json and .keypoints.json", logger="current")

        metrics = dict(report["overall"]["scores"]) | (
            {"PARTIAL, images missing": max(missing)} if any(missing) else {}
        )
        for row in report["supercategories"]:
            metrics |= {f"{row['name']}/{name}": value for name, value in row["scores"].items()}
        return metrics
