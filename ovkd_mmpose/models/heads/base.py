"""What the estimator expects of a head. B is the batch, and K the most prompts that a sample of it has."""

from collections.abc import Sequence
from typing import Any

import torch
from mmengine.structures import InstanceData
from mmpose.registry import KEYPOINT_CODECS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...errors import InputError
from ...vocabulary import Prompts, normalize_name
from ...vocabulary.skeletons import Skeleton
from ..text_encoder import TextEncoder

FILLER_PROMPT = "There is not the key-point we are looking for."


def prompt_counts(mask: Tensor, num_prompts: int) -> Tensor:
    """How many prompts (B, 1 + K) each row stands for. The paper fills up to `num_prompts` with the filler."""
    fillers = (num_prompts - mask.sum(dim=1, keepdim=True)).clamp(min=0)
    return torch.cat([fillers, mask], dim=1).float()


def heatmap_targets(samples: Sequence[PoseDataSample]) -> tuple[Tensor, Tensor]:
    """Heatmaps (B, K, H, W) and weights (B, K). Padding and unlabelled points weigh 0."""
    heatmaps = pad_sequence([sample.gt_fields.heatmaps for sample in samples], batch_first=True)
    weights = pad_sequence([sample.gt_instance_labels.keypoint_weights[0] for sample in samples], batch_first=True)
    return heatmaps, weights


def reorder(maps: Tensor, channels: Tensor) -> Tensor:
    """Maps (B, channels, H, W) in the order of `channels` (B, K)."""
    return maps[torch.arange(maps.shape[0], device=maps.device)[:, None], channels]


class PromptHead(nn.Module):
    """Turns image features and prompts into one heatmap a prompt. `decoder` is an MMPose heatmap codec."""

    keypoints: tuple[str, ...] = ()  # a fixed skeleton's names; none if any name may be asked
    kinds: tuple[str, ...] = ()  # the kinds of animal that its finder tells apart

    def __init__(self, decoder: dict[str, Any]) -> None:
        super().__init__()
        self.decoder = KEYPOINT_CODECS.build(decoder)

    @classmethod
    def text_sizes(cls, encoder: TextEncoder) -> dict[str, Any]:
        """The arguments that the estimator fills in."""
        return {"text_dim": encoder.dim}

    def unknown(self, names: Sequence[str]) -> list[str]:
        """The names that a fixed skeleton lacks."""
        known = set(map(normalize_name, self.keypoints))
        return [name for name in names if known and normalize_name(name) not in known]

    def check_names(self, names: Sequence[str]) -> None:
        if unknown := self.unknown(names):
            raise InputError(
                f"This model has a fixed skeleton, without {unknown[0]!r}. It knows: {', '.join(self.keypoints)}."
            )

    def skeleton_for(self, species: str) -> Skeleton | None:
        """The names that this model was trained to give this species, if it has its own."""
        return Skeleton.of(self.keypoints) if self.keypoints else None

    def finds(self, species: str) -> bool:
        """Whether it can `find_animals` of this species."""
        return False

    def find_animals(self, features: Any) -> Tensor:
        """Votes (B, N, 5 + kinds), each a box as shares of the crop, its probability, and that of each kind."""
        raise NotImplementedError

    def select(self, levels: Sequence[Tensor]) -> Any:
        """The `features` that the other methods get, from the backbone's or neck's outputs."""
        return levels[-1]

    def encode(self, prompts: Sequence[Prompts], encoder: TextEncoder) -> Any:
        """Embed each sample's sentences, and `encode_prompts`."""
        sizes = [1 + len(prompt.names) for prompt in prompts]
        embeddings = encoder([text for prompt in prompts for text in (FILLER_PROMPT, *prompt.texts)])
        mask = torch.arange(1, max(sizes)) < torch.tensor(sizes)[:, None]
        text = pad_sequence(embeddings.split(sizes), batch_first=True)
        return self.encode_prompts(text, mask.to(text.device), [prompt.names for prompt in prompts])

    def encode_prompts(self, text: Tensor, mask: Tensor, names: Sequence[Sequence[str]]) -> Any:
        """The `codes`: all that depends on prompts alone, as a named tuple of tensors (B, rows, ...).

        `text` (B, 1 + K, text_dim) has the filler prompt's embedding first, and then those of `names`.
        `mask` (B, K) is false for padding. Codes are joined into batches by padding their rows with zeros.
        """
        raise NotImplementedError

    def heatmaps(self, features: Any, codes: Any) -> Tensor:
        """(B, K, H, W), in the order of the prompts."""
        raise NotImplementedError

    def to_graph(self, features: Any, codes: Any) -> dict[str, Tensor]:
        """As much of `heatmaps` as ONNX can hold."""
        return {"heatmaps": self.heatmaps(features, codes)}

    def from_graph(self, outputs: dict[str, Tensor], codes: dict[str, Tensor]) -> Tensor:
        """The rest."""
        return outputs["heatmaps"]

    def sampled_heatmaps(self, features: Any, codes: Any, draw: int) -> Tensor:
        """`heatmaps` from sampled prompts. One `draw` always has the same noise."""
        raise InputError(f"A {type(self).__name__} has no distribution to draw from. Only PPAP has.")

    def loss(self, features: Any, codes: Any, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        raise NotImplementedError

    def check_size(self, maps: Tensor) -> Tensor:
        """Pass maps (..., H, W) on if the codec expects their size; otherwise it would decode them wrongly."""
        width, height = self.decoder.heatmap_size
        if maps.shape[-2:] != (height, width):
            raise InputError(
                f"The head's heatmaps are {maps.shape[-1]} x {maps.shape[-2]}, and the codec's are {width} x "
                f"{height}. Each of model.head.deconv_channels doubles the backbone's map: add or remove one."
            )
        return maps

    def decode(self, heatmaps: Tensor) -> InstanceData:
        """One animal's heatmaps (K, H, W) to points (1, K, 2) in the crop, and peak heights (1, K) in 0 to 1."""
        keypoints, scores = self.decoder.decode(heatmaps.detach().float().cpu().numpy())
        return InstanceData(keypoints=keypoints, keypoint_scores=scores.clip(0, 1))
