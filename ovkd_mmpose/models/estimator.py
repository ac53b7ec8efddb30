"""The top-down estimator that joins a backbone, a text encoder and a prompted head."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.structures import PixelData
from mmpose.models.pose_estimators import TopdownPoseEstimator
from mmpose.models.utils.tta import flip_heatmaps
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..errors import InputError
from ..files import check_format_version
from ..vocabulary import Prompts, can_mirror, mirror_name
from .feature_cache import RecentFeatures, cached_features
from .frozen_backbone import FrozenBackbone
from .heads.base import PromptHead
from .stored import StoresFacts

CHECKPOINT_FORMAT = 1
_MAX_REMEMBERED = 256

Samples = list[PoseDataSample]


def _prompts(samples: Samples | None) -> list[Prompts]:
    if not samples or any("prompts" not in sample for sample in samples):
        raise InputError("The samples have no prompts. End the pipeline with GeneratePrompts and PackPromptInputs.")
    return [sample.prompts for sample in samples]


@MODELS.register_module()
class OpenVocabPoseEstimator(TopdownPoseEstimator, StoresFacts):
    """Finds the points that each sample's `prompts` name.

    Args:
        text_encoder: None only for a head that reads no words.
        feature_cache: a folder for a `FrozenBackbone`'s features. Only samples that went through `FixedViews`
            use it, so it neither grows without end nor keeps anything of the photos that users predict on.
        test_cfg: `flip_test`, `shift_heatmap` and `output_heatmaps`, as in MMPose. With `draws`, PPAP samples its
            prompts that often; the heatmaps are averaged, and `keypoint_spreads` says how far the points scatter.
            With `find_animals`, a head that can adds `animal_votes`: see `PromptHead.find_animals`.
        options: those of `TopdownPoseEstimator`.
    """

    backbone: Any
    neck: Any
    data_preprocessor: Any
    head: PromptHead
    test_cfg: dict[str, Any]
    dataset_meta: dict[str, Any]
    add_pred_to_datasample: Callable[..., Samples]

    def __init__(
        self,
        backbone: dict[str, Any],
        head: dict[str, Any],
        text_encoder: dict[str, Any] | None = None,
        feature_cache: str | None = None,
        **options: Any,
    ) -> None:
        encoder = MODELS.build(text_encoder) if text_encoder else None
        sizes = MODELS.get(head["type"]).text_sizes(encoder) if encoder else {}
        super().__init__(backbone=backbone, head={**head, **sizes}, **options)
        if feature_cache and not (isinstance(self.backbone, FrozenBackbone) and self.backbone.frozen):
            raise InputError("Only a FrozenBackbone's features can be cached: set model.feature_cache to None.")
        if self.test_cfg.get("draws") and self.test_cfg["draws"] < 2:
            raise InputError(f"A spread needs at least 2 draws, not {self.test_cfg['draws']}.")
        self.text_encoder: Any = encoder
        self.feature_cache = feature_cache
        self.recent_features: RecentFeatures | None = None
        self._codes: OrderedDict[tuple[Any, ...], Any] = OrderedDict()

    def facts(self) -> dict[str, Any]:
        return {"format_version": CHECKPOINT_FORMAT}

    def restore(self, facts: dict[str, Any]) -> None:
        check_format_version(facts["format_version"], CHECKPOINT_FORMAT, "The checkpoint")

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *args: Any, **kwargs: Any) -> None:
        super()._load_from_state_dict(state_dict, prefix, *args, **kwargs)
        self._codes.clear()
        if f"{prefix}_extra_state" in state_dict:  # one of ours, not just weights to start from
            self._check_weights({key.removeprefix(prefix): tensor for key, tensor in state_dict.items()})

    def _check_weights(self, stored: dict[str, Tensor]) -> None:
        """mmengine only warns of weights that don't fit, and goes on to predict with random ones."""
        parameters = dict(self.named_parameters())
        unfit = [key for key, ours in parameters.items() if key not in stored or stored[key].shape != ours.shape]
        known = parameters.keys() | dict(self.named_buffers()).keys()
        unfit += [key for key in stored if key not in known and not key.endswith("_extra_state")]
        if unfit:
            raise InputError(
                f"The checkpoint is of another model than the config: {len(unfit)} weights don't fit, such as "
                f"{unfit[0]}. Use the config that training wrote to its work directory."
            )

    def train(self, mode: bool = True) -> "OpenVocabPoseEstimator":
        self._codes.clear()  # the weights are about to change, or just have
        return super().train(mode)

    def _features(self, inputs: Tensor, samples: Samples) -> Any:
        if self.feature_cache and all("view" in sample for sample in samples):
            levels = cached_features(self.backbone, inputs, Path(self.feature_cache))
        elif self.recent_features is not None:
            levels = self.recent_features(self.backbone, inputs)
        else:
            levels = self.backbone(inputs.contiguous(memory_format=torch.channels_last))
        return self.head.select(self.neck(levels) if self.with_neck else levels)

    def _remembered_codes(self, prompts: Prompts) -> Any:
        device = next(self.head.parameters()).device
        asked = prompts.names if self.head.keypoints else prompts  # a fixed skeleton reads no species
        key = (asked, device, torch.is_autocast_enabled(device.type))
        if key not in self._codes:
            if len(self._codes) >= _MAX_REMEMBERED:
                self._codes.popitem(last=False)
            self._codes[key] = self.head.encode([prompts], self.text_encoder)
        return self._codes[key]

    def _heatmaps(self, features: Any, prompts: Sequence[Prompts], draw: int | None = None) -> list[Tensor]:
        """(K, H, W) for each sample. A name that is asked for twice is answered once, and copied."""
        distinct, rows = zip(*(prompt.distinct() for prompt in prompts), strict=True)
        if self.training or torch.is_grad_enabled():
            codes = self.head.encode(distinct, self.text_encoder)
        else:
            each = [self._remembered_codes(prompt) for prompt in distinct]
            fields = ([tensor[0] for tensor in field] for field in zip(*each, strict=True))
            codes = each[0]._make(pad_sequence(field, batch_first=True) for field in fields)
        maps = (
            self.head.heatmaps(features, codes) if draw is None else self.head.sampled_heatmaps(features, codes, draw)
        )
        return [sample[order] for sample, order in zip(maps, rows, strict=True)]

    def _with_mirror_image(
        self, heatmaps: list[Tensor], mirrored: Any, prompts: Sequence[Prompts], draw: int | None
    ) -> list[Tensor]:
        """The flip test. It goes name by name, so that asking for "marker3" changes no other point."""
        sure = [[can_mirror([n]) and not self.head.unknown([mirror_name(n)]) for n in p.names] for p in prompts]
        asked = [
            replace(prompt, names=tuple(mirror_name(n) if ok else n for n, ok in zip(prompt.names, row, strict=True)))
            for prompt, row in zip(prompts, sure, strict=True)
        ]
        merged = []
        for plain, maps, row in zip(heatmaps, self._heatmaps(mirrored, asked, draw), sure, strict=True):
            mean = (plain + flip_heatmaps(maps[None], shift_heatmap=self.test_cfg.get("shift_heatmap", False))[0]) / 2
            merged.append(torch.where(torch.tensor(row, device=maps.device)[:, None, None], mean, plain))
        return merged

    def _find_animals(self, features: Any) -> Tensor:
        return self.head.find_animals(features)

    def forward(self, inputs: Tensor, data_samples: Samples | None = None, mode: str = "tensor") -> Any:
        """As in MMPose, but the "tensor" mode needs the samples too, and gives each one's heatmaps (K, H, W)."""
        if mode == "tensor":
            prompts = _prompts(data_samples)
            return self._heatmaps(self._features(inputs, data_samples or []), prompts)
        return super().forward(inputs, data_samples, mode)

    def loss(self, inputs: Tensor, data_samples: Samples) -> dict[str, Tensor]:
        codes = self.head.encode(_prompts(data_samples), self.text_encoder)
        return self.head.loss(self._features(inputs, data_samples), codes, data_samples)

    @torch.no_grad()
    def predict(self, inputs: Tensor, data_samples: Samples) -> Samples:
        prompts = _prompts(data_samples)
        features = self._features(inputs, data_samples)
        mirrored = self._features(inputs.flip(-1), data_samples) if self.test_cfg.get("flip_test") else None

        def answer(draw: int | None) -> list[Tensor]:
            heatmaps = self._heatmaps(features, prompts, draw)
            return heatmaps if mirrored is None else self._with_mirror_image(heatmaps, mirrored, prompts, draw)

        draws = [torch.stack(maps) for maps in zip(*map(answer, range(self.test_cfg.get("draws", 0))), strict=True)]
        heatmaps = [maps.mean(dim=0) for maps in draws] if draws else answer(None)
        fields = [PixelData(heatmaps=maps) for maps in heatmaps] if self.test_cfg.get("output_heatmaps") else None
        points = [self.head.decode(maps) for maps in heatmaps]
        for instances, maps, sample in zip(points, draws, data_samples, strict=False):
            places = (
                np.stack([self.head.decode(one).keypoints for one in maps]) * sample.input_scale / sample.input_size
            )
            instances.keypoint_spreads = np.linalg.norm(places.std(axis=0), axis=-1)
        if self.test_cfg.get("find_animals") and self.head.finds("animal"):
            for instances, votes in zip(points, self._find_animals(features).float().cpu().numpy(), strict=True):
                instances.animal_votes = votes[None]
        return self.add_pred_to_datasample(points, fields, data_samples)
