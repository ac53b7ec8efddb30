"""PPAP (Rao et al. 2025): CLAMP with several templates, each a Gaussian, whose samples are fused."""

from typing import Any, Literal

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from ...errors import InputError
from ..fusions import FUSIONS
from ..layers import mlp
from ..prompt_layers import ContextDecoder
from ..prompt_losses import diversity_loss, kl_loss
from .clamp import CLAMPCodes, CLAMPHead, ImageFeatures

_FIRST_LOG_VARIANCE = -2.0  # the means have a variance of 1, which would drown in noise of the same size


@MODELS.register_module()
class PPAPHead(CLAMPHead):
    """With one template, no random placement, no variance, the mean fusion and no diversity loss, this is CLAMP.

    Args:
        num_templates: Np.
        random_placement: in training, put each name anywhere among the learned tokens. Otherwise, and in
            prediction, the first template has it last, the last has it first, and the others lie evenly between.
        variance: from the "visual" decoder, from "text" alone, or None for deterministic prompts.
        num_samples: Ns, a multiple of Np. The templates take turns.
        fusion: "attention", "ensemble", "heuristic", or the plain "mean".
        diversity: whether the prompt loss has the diversity term.
        prompt_weight: beta, the weight of the diversity and KL terms.
        options: those of `CLAMPHead`.
    """

    def __init__(
        self,
        *,
        num_templates: int = 2,
        random_placement: bool = True,
        variance: Literal["visual", "text"] | None = "visual",
        num_samples: int = 8,
        fusion: str = "attention",
        diversity: bool = True,
        prompt_weight: float = 1e-5,
        context_decoder: dict[str, Any] | None = None,
        **options: Any,
    ) -> None:
        if fusion not in FUSIONS:
            raise InputError(f"PPAP's fusion is one of {', '.join(FUSIONS)}, not {fusion!r}.")
        if variance not in ("visual", "text", None):
            raise InputError(f'PPAP\'s variance is "visual", "text" or None, not {variance!r}.')
        if num_templates < 1 or (variance and (num_samples < 1 or num_samples % num_templates)):
            raise InputError(f"PPAP's {num_samples} samples can't be shared evenly by {num_templates} templates.")
        self.num_templates = num_templates
        super().__init__(context_decoder=context_decoder, **options)
        self.random_placement, self.diversity, self.prompt_weight = random_placement, diversity, prompt_weight
        self.variance = variance
        self.num_samples = num_samples if variance else num_templates
        self.fusion = FUSIONS[fusion](len(self.words), self.num_samples, self.dim)
        if variance == "visual":
            self.visual_variance = ContextDecoder(self.dim, **{**(context_decoder or {}), "num_layers": 1})
        elif variance == "text":
            self.text_variance = mlp(self.dim, self.dim, self.dim, activation=nn.GELU())

    def slots(self) -> Tensor:
        shape, tokens = (len(self.words), self.num_templates), self.context.shape[1]
        if self.training and self.random_placement:
            return torch.randint(tokens + 1, shape)
        return torch.linspace(tokens, 0, self.num_templates).round().long().expand(shape)

    def log_variance(self, image: ImageFeatures, means: Tensor) -> Tensor:
        raw = self.visual_variance(means, image.tokens) if self.variance == "visual" else self.text_variance(means)
        return raw + _FIRST_LOG_VARIANCE

    def prompts(self, image: ImageFeatures, codes: CLAMPCodes, draw: int | None) -> tuple[Tensor, dict[str, Tensor]]:
        centres, losses = super().prompts(image, codes, draw)
        turns = (1, 1, self.num_samples // self.num_templates, 1)
        samples = centres.repeat(turns)
        if self.training and self.diversity:
            losses["loss_diversity"] = self.prompt_weight * diversity_loss(codes.embedded[0])
        if self.variance and (self.training or draw is not None):
            log_variance = self.log_variance(image, codes.related)
            if draw is None:
                noise = torch.randn_like(samples)
                losses["loss_kl"] = self.prompt_weight * kl_loss(codes.related, log_variance)
            else:  # one noise for the whole batch, so that no crop depends on the others
                noise = torch.randn(samples.shape[1:], generator=torch.Generator().manual_seed(draw)).to(samples)
            samples = samples + noise * (log_variance / 2).exp().repeat(turns)
        return samples, losses

    def sampled_heatmaps(self, features: ImageFeatures, codes: CLAMPCodes, draw: int) -> Tensor:
        if not self.variance:
            raise InputError("This PPAP has no variance, so there is nothing to draw.")
        return self.heatmaps(features, codes, draw)
