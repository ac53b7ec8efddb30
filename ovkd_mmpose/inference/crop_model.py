"""A stored model with its own test pipeline, for boxes in RGB arrays."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.config import ConfigDict
from mmengine.dataset import Compose, pseudo_collate
from mmengine.registry import DefaultScope
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample

from ..errors import InputError
from ..io.model_files import read_model
from ..models import OpenVocabPoseEstimator
from ..vocabulary import Prompts

Crop = tuple[np.ndarray, np.ndarray]  # a picture, and a box in it


def choose_device(device: str | torch.device | None) -> torch.device:
    try:
        return torch.empty(0, device=device or ("cuda" if torch.cuda.is_available() else "cpu")).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"Can't use the device {device!r}: {str(error).splitlines()[0]}") from error


def crop_box(sample: PoseDataSample) -> np.ndarray:
    """The part of the picture that a sample's crop shows, from the outer edge of its first pixel to its last's."""
    start = sample.input_center - sample.input_scale / 2 - sample.input_scale / sample.input_size / 2
    return np.concatenate([start, start + sample.input_scale])


class CropModel:
    """Runs an `OpenVocabPoseEstimator` as `inference_topdown` does, on crops of any number of pictures."""

    def __init__(self, model: str | Path, device: torch.device, draws: int = 0) -> None:
        stored = read_model(model)
        config = ConfigDict(stored.config)
        if config.model.type != OpenVocabPoseEstimator.__name__:
            raise InputError(f"{model} is a {config.model.type}, which takes no prompts.")
        test_cfg = dict(config.model.get("test_cfg") or {}, output_heatmaps=True, draws=draws)
        config.model.update(feature_cache=None, test_cfg=test_cfg)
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
        self.keypoints = self.estimator.head.keypoints  # of a fixed skeleton
        self.batch_size = 16 if device.type == "cpu" else 128

    def _batches(self, crops: Sequence[Crop], prompts: Prompts) -> Iterator[dict[str, Any]]:
        asked = dict(species=prompts.species, keypoint_names=prompts.names, bbox_score=np.ones(1, dtype=np.float32))
        for start in range(0, len(crops), self.batch_size):
            batch = crops[start : start + self.batch_size]
            packed = [self.pipeline(dict(asked, img=image, bbox=box[None])) for image, box in batch]
            yield self.estimator.data_preprocessor(pseudo_collate(packed))

    @torch.no_grad()
    def predict(self, crops: Sequence[Crop], prompts: Prompts) -> Iterator[PoseDataSample]:
        for batch in self._batches(crops, prompts):
            yield from self.estimator.predict(batch["inputs"], batch["data_samples"])

    @torch.no_grad()
    def find(self, crops: Sequence[Crop]) -> Iterator[tuple[np.ndarray, float]]:
        """The box of one animal in each crop, in the picture's pixels, and the probability that there is one."""
        for batch in self._batches(crops, Prompts("animal", ("body center",))):
            boxes, chances = self.estimator.find_animals(batch["inputs"], batch["data_samples"])
            for box, chance, sample in zip(boxes.cpu().numpy(), chances.tolist(), batch["data_samples"], strict=True):
                yield np.tile(crop_box(sample)[:2], 2) + box * np.tile(sample.input_scale, 2), chance
