"""CLIP's image tower, through transformers."""

import copy
from functools import partial
from typing import Any

import torch
from mmengine.model import BaseModule
from mmpose.registry import MODELS
from torch import Tensor
from torchvision.ops import stochastic_depth

from ..errors import InputError
from .bfloat16 import has_bfloat16, round_linear_layers
from .hub import loading, pretrained, transformers_config
from .layers import in_parts


@MODELS.register_module()
class CLIPImageEncoder(BaseModule):
    """A trainable CLIP vision transformer. It takes CLIP's own pixel statistics, not ImageNet's.

    The pretrained weights are fetched when training starts. A checkpoint holds the trained ones.

    Args:
        name: a model on the hub, or a folder written by `save_pretrained`.
        input_size: the crop's side. The position table is interpolated to it once.
        drop_path_rate: the chance that training skips a branch of the last block; it falls to 0 at the first.
        bfloat16: predict with linear layers in bfloat16, on processors that have it.
    """

    def __init__(self, name: str, input_size: int = 256, drop_path_rate: float = 0.0, bfloat16: bool = True) -> None:
        from transformers import CLIPVisionModelWithProjection

        super().__init__()
        self.name = str(name)
        with loading(f"the image encoder {self.name!r}"):
            config = transformers_config(self.name, None)[0]
            if config.model_type != "clip":
                raise InputError(f"it is a {config.model_type} model, not a CLIP.")
        config.vision_config.update(dict(projection_dim=config.projection_dim, image_size=input_size))
        self.tower = CLIPVisionModelWithProjection(config.vision_config)
        self.drop_path_rate, self.bfloat16 = drop_path_rate, bfloat16
        self._rounded: list[Any] = []  # a copy of the tower, in a list so that no checkpoint holds it

    def train(self, mode: bool = True) -> "CLIPImageEncoder":
        self._rounded.clear()
        return super().train(mode)

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        self._rounded.clear()
        super()._load_from_state_dict(*args, **kwargs)

    @torch.no_grad()
    def init_weights(self) -> None:
        from transformers import CLIPModel

        with loading(f"the image encoder {self.name!r}"):
            clip = pretrained(CLIPModel, self.name, dtype=torch.float32)
        side, table = self.tower.config.image_size, self.tower.vision_model.embeddings.position_embedding.weight
        positions = clip.vision_model.embeddings.interpolate_pos_encoding(table[None], side, side)[0]
        state = clip.state_dict() | {"vision_model.embeddings.position_embedding.weight": positions}
        self.tower.load_state_dict({key: state[key] for key in self.tower.state_dict()})

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        """The last block's map F (B, C, h, w); and, in the text's space, g (B, D, 1, 1) and V (B, D, h, w)."""
        if self.training or torch.is_grad_enabled() or not (self.bfloat16 and images.is_cpu and has_bfloat16()):
            return self._levels(self.tower, images)
        self._rounded = self._rounded or [round_linear_layers(copy.deepcopy(self.tower))]
        return in_parts(partial(self._levels, self._rounded[0]), images, 1)  # a batch's size can change the rounding

    def _levels(self, tower: Any, images: Tensor) -> tuple[Tensor, ...]:
        model = tower.vision_model
        tokens = model.pre_layrnorm(model.embeddings(images))
        for index, layer in enumerate(model.encoder.layers):
            chance = self.drop_path_rate * index / max(len(model.encoder.layers) - 1, 1)
            attended = layer.self_attn(layer.layer_norm1(tokens))[0]
            tokens = tokens + stochastic_depth(attended, chance, "row", self.training)
            tokens = tokens + stochastic_depth(layer.mlp(layer.layer_norm2(tokens)), chance, "row", self.training)
        joint = tower.visual_projection(model.post_layernorm(tokens))
        grid = [side // tower.config.patch_size for side in images.shape[2:]]
        last, pixels = (part[:, 1:].transpose(1, 2).unflatten(2, grid) for part in (tokens, joint))
        return last, joint[:, 0, :, None, None], pixels
