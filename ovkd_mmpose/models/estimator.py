"""The top-down estimator that joins a backbone, a text encoder and a prompted head."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from mmengine.structures import PixelData
from mmpose.models.pose_estimators import TopdownPoseEstimator
from mmpose.models.utils.tta import flip_heatmaps
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..errors import InputError
from ..io.files import check_format_version
from ..vocabulary import Prompts, can_mirror
from .feature_cache import cached_features
from .frozen_backbone import FrozenBackbone
from .heads.base import FILLER_PROMPT, PromptHead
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
        feature_cache: a folder for a `FrozenBackbone`'s features. Only samples that went through `FixedViews`
            use it, so it neither grows without end nor keeps anything of the photos that users predict on.
        test_cfg: `flip_test`, `shift_heatmap` and `output_heatmaps`, as in MMPose.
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
        text_encoder: dict[str, Any],
        head: dict[str, Any],
        feature_cache: str | None = None,
        **options: Any,
    ) -> None:
        encoder = MODELS.build(text_encoder)
        super().__init__(backbone=backbone, head={**head, "text_dim": encoder.dim}, **options)
        if feature_cache and not isinstance(self.backbone, FrozenBackbone):
            raise InputError("Only a FrozenBackbone's features can be cached: set model.feature_cache to None.")
        self.text_encoder = encoder
        self.feature_cache = feature_cache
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

    def _features(self, inputs: Tensor, samples: Samples) -> Tensor:
        if self.feature_cache and all("view" in sample for sample in samples):
            levels = cached_features(self.backbone, inputs, Path(self.feature_cache))
        else:
            levels = self.backbone(inputs)
        return (self.neck(levels) if self.with_neck else levels)[-1]

    def _encode(self, prompts: Sequence[Prompts]) -> Any:
        sizes = [1 + len(prompt.names) for prompt in prompts]
        embeddings = self.text_encoder([text for prompt in prompts for text in (FILLER_PROMPT, *prompt.texts)])
        mask = torch.arange(1, max(sizes)) < torch.tensor(sizes)[:, None]
        text = pad_sequence(embeddings.split(sizes), batch_first=True)
        return self.head.encode_prompts(text, mask.to(text.device), [prompt.names for prompt in prompts])

    def _remembered_codes(self, prompts: Prompts) -> Any:
        device = self.text_encoder.device
        key = (prompts, device, torch.is_autocast_enabled(device.type))
        if key not in self._codes:
            if len(self._codes) >= _MAX_REMEMBERED:
                self._codes.popitem(last=False)
            self._codes[key] = self._encode([prompts])
        return self._codes[key]

    def _heatmaps(self, inputs: Tensor, samples: Samples, prompts: Sequence[Prompts]) -> list[Tensor]:
        """(K, H, W) for each sample. A name that is asked for twice is answered once, and copied."""
        distinct, rows = zip(*(prompt.distinct() for prompt in prompts), strict=True)
        if self.training or torch.is_grad_enabled():
            codes = self._encode(distinct)
        else:
            each = [self._remembered_codes(prompt) for prompt in distinct]
            fields = ([tensor[0] for tensor in field] for field in zip(*each, strict=True))
            codes = each[0]._make(pad_sequence(field, batch_first=True) for field in fields)
        heatmaps = self.head.heatmaps(self._features(inputs, samples), codes)
        return [maps[order] for maps, order in zip(heatmaps, rows, strict=True)]

    @property
    def finds_animals(self) -> bool:
        return getattr(self.head, "finder", None) is not None

    def find_animals(self, inputs: Tensor, data_samples: Samples) -> tuple[Tensor, Tensor]:
        """See `AnimalFinder`. Only for a model that `finds_animals`."""
        return self.head.get_submodule("finder")(self._features(inputs, data_samples))

    def forward(self, inputs: Tensor, data_samples: Samples | None = None, mode: str = "tensor") -> Any:
        """As in MMPose, but the "tensor" mode needs the samples too, and gives each one's heatmaps (K, H, W)."""
        if mode == "tensor":
            return self._heatmaps(inputs, data_samples or [], _prompts(data_samples))
        return super().forward(inputs, data_samples, mode)

    def loss(self, inputs: Tensor, data_samples: Samples) -> dict[str, Tensor]:
        codes = self._encode(_prompts(data_samples))
        return self.head.loss(self._features(inputs, data_samples), codes, data_samples)

    @torch.no_grad()
    def predict(self, inputs: Tensor, data_samples: Samples) -> Samples:
        prompts = _prompts(data_samples)
        heatmaps = self._heatmaps(inputs, data_samples, prompts)
        if self.test_cfg.get("flip_test"):
            mirrored = self._heatmaps(inputs.flip(-1), data_samples, [prompt.mirrored() for prompt in prompts])
            shift = self.test_cfg.get("shift_heatmap", False)
            for index, maps in enumerate(mirrored):
                mean = (heatmaps[index] + flip_heatmaps(maps[None], shift_heatmap=shift)[0]) / 2
                # Name by name, so that asking for "marker3" changes no other point.
                sure = torch.tensor([can_mirror([name]) for name in prompts[index].names], device=maps.device)
                heatmaps[index] = torch.where(sure[:, None, None], mean, heatmaps[index])
        fields = [PixelData(heatmaps=maps) for maps in heatmaps] if self.test_cfg.get("output_heatmaps") else None
        points = [self.head.decode(maps) for maps in heatmaps]
        return self.add_pred_to_datasample(points, fields, data_samples)
