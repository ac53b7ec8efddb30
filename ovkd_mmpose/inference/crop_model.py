"""A stored model with its own test pipeline, for boxes in RGB arrays."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from mmengine.config import ConfigDict
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope
from mmpose.registry import MODELS

from ..errors import InputError
from ..io.model_files import read_model
from ..models import ExportedEstimator, OpenVocabPoseEstimator
from ..models.exported import one_torch_thread
from ..vocabulary import Prompts

Crop = tuple[np.ndarray, np.ndarray]  # a picture, and a box in it


class Answer(NamedTuple):
    """What a model sees in one crop, in the picture's pixels."""

    keypoints: np.ndarray  # (K, 2)
    scores: np.ndarray  # (K,)
    heatmaps: Any  # (K, H, W), perhaps still on the device
    region: np.ndarray  # what the crop shows, from the outer edge of its first pixel to its last's
    spreads: np.ndarray | None = None  # (K,)
    votes: np.ndarray | None = None  # (N, 5 + kinds), from a model that finds animals: see `sightings`

    def only(self, names: slice) -> "Answer":
        return self._replace(keypoints=self.keypoints[names], scores=self.scores[names], heatmaps=self.heatmaps[names])


def choose_device(device: str | torch.device | None) -> torch.device:
    try:
        return torch.empty(0, device=device or ("cuda" if torch.cuda.is_available() else "cpu")).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"Can't use the device {device!r}: {str(error).splitlines()[0]}") from error


def crop_region(center: np.ndarray, scale: np.ndarray, size: Sequence[int]) -> np.ndarray:
    start = center - scale / 2 - scale / size / 2
    return np.concatenate([start, start + scale])


def within(region: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """Boxes (..., 4) in shares of a region, in the region's own units."""
    return np.tile(region[:2], 2) + shares * np.tile(region[2:] - region[:2], 2)


class CropModel:
    """Runs an `OpenVocabPoseEstimator` as `inference_topdown` does, on crops of any number of pictures."""

    def __init__(self, model: str | Path, device: torch.device, draws: int = 0) -> None:
        stored = read_model(model)
        config = ConfigDict(stored.config)
        self.exported = config.model.type == ExportedEstimator.__name__
        if config.model.type != OpenVocabPoseEstimator.__name__ and not self.exported:
            raise InputError(f"{model} is a {config.model.type}, which takes no prompts.")
        test_cfg = dict(config.model.get("test_cfg") or {}, output_heatmaps=True, find_animals=True, draws=draws)
        config.model.update(feature_cache=None, test_cfg=test_cfg)
        if self.exported:
            config.model.folder, device = str(model), torch.device("cpu")
        else:
            # Configs expect MMPose's BGR. Swapping the rule is cheaper than swapping a large photo's channels.
            preprocessor = config.model.data_preprocessor
            swapped = preprocessor.get("bgr_to_rgb") or preprocessor.get("rgb_to_bgr")
            preprocessor.update(bgr_to_rgb=False, rgb_to_bgr=not swapped)
        with DefaultScope.overwrite_default_scope("mmpose"), torch.random.fork_rng(devices=[]):
            self.estimator: OpenVocabPoseEstimator = MODELS.build(config.model)
            self.pipeline = Compose(config.test_dataloader.dataset.pipeline)
        try:
            self.estimator.load_state_dict(stored.state)
        except RuntimeError as error:
            raise InputError(f"The weights of {model} don't fit its config: {' '.join(str(error).split())}") from error
        self.estimator.to(device).eval()
        self.head = self.estimator.head
        self.batch_size = 16 if device.type == "cpu" else 128

    def pack(self, crops: Sequence[Crop], prompts: Prompts) -> list[dict[str, Any]]:
        asked = dict(species=prompts.species, keypoint_names=prompts.names, bbox_score=np.ones(1, dtype=np.float32))
        return [self.pipeline(dict(asked, img=image, bbox=box[None])) for image, box in crops]

    def predict(self, crops: Sequence[Crop], prompts: Prompts) -> Iterator[Answer]:
        for start in range(0, len(crops), self.batch_size):
            with one_torch_thread() if self.exported else nullcontext():
                answers = self._answers(self.pack(crops[start : start + self.batch_size], prompts))
            yield from answers

    @torch.no_grad()
    def _answers(self, packed: list[dict[str, Any]]) -> list[Answer]:
        inputs = torch.stack([one["inputs"] for one in packed])
        if not self.exported:  # given the samples too, it would copy each of them
            inputs = self.estimator.data_preprocessor(dict(inputs=inputs, data_samples=[]))["inputs"]
        answers = []
        for sample in self.estimator.predict(inputs, [one["data_samples"] for one in packed]):
            found = {key: value[0] for key, value in sample.pred_instances.items()}
            region = crop_region(sample.input_center, sample.input_scale, sample.input_size)
            seen = (found["keypoints"], found["keypoint_scores"], sample.pred_fields.heatmaps, region)
            if (votes := found.get("animal_votes")) is not None:
                votes = np.column_stack([within(region, votes[:, :4]), votes[:, 4:]])
            answers.append(Answer(*seen, found.get("keypoint_spreads"), votes))
        return answers
