"""KDSM: keypoint detection with semantic-feature matching (section 3.3 of the paper)."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...errors import InputError
from ...vocabulary import normalize_name, version_1_name
from ..grouping import cluster, conflicts, pick_channels, renumber_like
from ..layers import mlp, vision_head
from ..losses import draft_heatmap_loss, heatmap_loss, matching_loss
from ..relational import RelationalAwareness
from ..stored import StoresFacts
from .base import PromptHead, heatmap_targets, prompt_counts, reorder

_CERTAIN = 1e6  # outweighs any logit


class KDSMCodes(NamedTuple):
    mask: Tensor  # (B, K), false for padding
    groups: Tensor  # (B, K), where each row of the binary matrix D has its 1; -1 for a name that training lacks
    adapted: Tensor  # T', (B, K, C)
    related: Tensor  # Y_t, (B, 1 + K, dim)
    counts: Tensor  # (B, 1 + K), from `prompt_counts`


@MODELS.register_module()
class KDSMHead(PromptHead, StoresFacts):
    """Predicts one heatmap for each group of training names, and which of them answers each prompt.

    docs/kdsm.md explains the departures from the draft, which the arguments from `alpha` on control.

    Args:
        text_dim: filled in by the estimator.
        relational: the arguments of `RelationalAwareness`, or None to leave the module out.
        num_groups: O, the heatmap channels.
        num_prompts: K, which a sample's prompts are filled up to.
        embed_dim: C, the width in which prompts and channels are compared.
        adapt_related: feed the keypoint adapter the prompts after self-attention, as the journal's figure does.
        alpha, beta: the weights of the matching and heatmap losses (Eq. 8).
        draft_loss: train the channels that no prompt uses to zero, and reduce both losses as the draft does.
        separate_groups: never put two keypoints of one species, or a left and a right, in one group.
        one_to_one: never decode two prompts from one channel.
        look_up_known: a training name reads its own group's channel, and P decides only for other names.
        channel_embedding: tell the vision adapter which channel it is looking at.
    """

    def __init__(
        self,
        *,
        in_channels: int,
        text_dim: int,
        decoder: dict[str, Any],
        relational: dict[str, Any] | None,
        deconv_channels: Sequence[int] = (256, 256, 256),
        num_groups: int = 100,
        num_prompts: int = 100,
        embed_dim: int = 64,
        adapter_dim: int = 256,
        adapt_related: bool = False,
        alpha: float = 1e-5,
        beta: float = 1.0,
        draft_loss: bool = False,
        separate_groups: bool = True,
        one_to_one: bool = True,
        look_up_known: bool = True,
        channel_embedding: bool = True,
    ) -> None:
        super().__init__(decoder)
        if adapt_related and relational is None:
            raise InputError("adapt_related needs the relational module.")
        self.num_groups = num_groups
        self.num_prompts = num_prompts
        self.adapt_related = adapt_related
        self.alpha = alpha
        self.beta = beta
        self.draft_loss = draft_loss
        self.separate_groups = separate_groups
        self.one_to_one = one_to_one
        self.look_up_known = look_up_known
        self.groups: dict[str, int] = {}  # normalised training name -> channel

        self.relational = None if relational is None else RelationalAwareness(text_dim, in_channels, **relational)
        related_dim = self.relational.dim if self.relational else 0
        width, height = self.decoder.heatmap_size
        self.vision_head = vision_head(related_dim + in_channels, deconv_channels, num_groups)
        self.vision_adapter = mlp(height * width, adapter_dim, embed_dim)
        self.keypoint_adapter = mlp(related_dim if adapt_related else text_dim, adapter_dim, embed_dim)
        self.channel_embedding = nn.Parameter(torch.randn(num_groups, embed_dim)) if channel_embedding else None

    def facts(self) -> dict[str, Any]:
        return {"groups": self.groups}

    def restore(self, facts: dict[str, Any]) -> None:
        if max(facts["groups"].values(), default=0) >= self.num_groups:
            raise InputError(f"The checkpoint has more groups than model.head.num_groups = {self.num_groups}.")
        self.groups = facts["groups"]

    def fit_groups(self, skeletons: Sequence[Sequence[str]], embed: Callable[[Sequence[str]], Tensor]) -> None:
        """Group the normalised names of the training `skeletons`, unless a checkpoint's groups already suit."""
        names = sorted({name for skeleton in skeletons for name in skeleton})
        clash = conflicts(names, skeletons) if self.separate_groups else None
        if self.groups.keys() >= set(names):
            channels = torch.tensor([self.groups[name] for name in names]).numpy()
            if clash is None or not clash[channels[:, None] == channels].any():
                return
        labels = cluster(embed(names).cpu().double().numpy(), self.num_groups, clash)
        self.groups = renumber_like(dict(zip(names, labels.tolist(), strict=True)), self.groups, self.num_groups)

    def _group(self, name: str) -> int:
        """A trained name's channel, or -1."""
        return self.groups.get(normalize_name(name), self.groups.get(version_1_name(name), -1))

    def encode_prompts(self, text: Tensor, mask: Tensor, names: Sequence[Sequence[str]]) -> KDSMCodes:
        if not self.groups:
            raise InputError(
                "KDSM has no groups yet. To predict, load a KDSM checkpoint. To train, keep FitGroupsHook "
                "among the config's default_hooks."
            )
        rows = [torch.tensor([self._group(name) for name in row]) for row in names]
        groups = pad_sequence(rows, batch_first=True).to(text.device)
        counts = prompt_counts(mask, self.num_prompts)
        related = self.relational.relate_prompts(text, counts) if self.relational else text
        adapted = self.keypoint_adapter((related if self.adapt_related else text)[:, 1:])
        return KDSMCodes(mask, groups, adapted, related, counts)

    def forward(self, features: Tensor, codes: KDSMCodes) -> tuple[Tensor, Tensor]:
        """The groups' heatmaps H' (B, O, H, W), and the logits (B, K, O) of the distribution matrix P."""
        if self.relational:
            features = torch.cat([self.relational(features, codes.related, codes.counts), features], dim=1)
        maps = self.check_size(self.vision_head(features)).contiguous()
        channels = self.vision_adapter(maps.flatten(2))
        if self.channel_embedding is not None:
            channels = channels + self.channel_embedding
        return maps, codes.adapted @ channels.transpose(1, 2)

    def heatmaps(self, features: Tensor, codes: KDSMCodes) -> Tensor:
        return self.from_graph(self.to_graph(features, codes), codes._asdict())

    def to_graph(self, features: Tensor, codes: KDSMCodes) -> dict[str, Tensor]:
        return dict(zip(("group_heatmaps", "group_logits"), self(features, codes), strict=True))

    def from_graph(self, outputs: dict[str, Tensor], codes: dict[str, Tensor]) -> Tensor:
        channels = self.choose_channels(outputs["group_logits"], codes["groups"], codes["mask"])
        return reorder(outputs["group_heatmaps"], channels)

    def choose_channels(self, logits: Tensor, groups: Tensor, mask: Tensor) -> Tensor:
        """The inference rule: a trained channel (B, K) for each prompt."""
        trained = torch.tensor(sorted(set(self.groups.values())))
        if self.one_to_one and mask.shape[1] > len(trained):
            raise InputError(
                f"{mask.shape[1]} keypoints were asked for, and this KDSM has {len(trained)} trained channels. "
                "Ask for fewer at a time."
            )
        scores = logits.detach().cpu().double()[..., trained]
        if self.look_up_known:
            scores = scores + _CERTAIN * (groups.cpu()[..., None] == trained)
        chosen = [
            trained[pick_channels(rows[real].numpy(), self.one_to_one)]
            for rows, real in zip(scores, mask.cpu(), strict=True)
        ]
        return pad_sequence(chosen, batch_first=True).to(logits.device)

    def loss(self, features: Tensor, codes: KDSMCodes, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        channels = codes.groups
        if (channels < 0).any():
            raise InputError("The pipeline makes names that the dataset doesn't have, so KDSM has no group for them.")
        maps, logits = self(features, codes)
        scored = (reorder(maps, channels), *heatmap_targets(samples))
        if self.draft_loss:
            distribution = nn.functional.one_hot(channels, self.num_groups) * codes.mask[..., None]
            heatmap = draft_heatmap_loss(*scored, maps, distribution.sum(dim=1) == 0, self.num_groups)
        else:
            heatmap = heatmap_loss(*scored)
        return {
            "loss_heatmap": self.beta * heatmap,
            "loss_match": self.alpha * matching_loss(logits, channels, codes.mask, per_sample=self.draft_loss),
            "acc_match": (logits.argmax(dim=2) == channels)[codes.mask].float().mean(),
        }
