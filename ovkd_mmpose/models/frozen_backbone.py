"""Any MMPose or mmpretrain backbone, frozen."""

import hashlib
from typing import Any

import torch
from mmcv.cnn import fuse_conv_bn
from mmpose.registry import MODELS
from torch import Tensor, nn

from ..errors import InputError
from .bfloat16 import has_bfloat16
from .frozen import FrozenEncoder
from .hub import read_weights
from .int8 import has_int8, quantized
from .layers import in_parts

_CPU_CHUNK = 4  # larger batches fall out of the processor's cache, and run slower


@MODELS.register_module()
class FrozenBackbone(FrozenEncoder):
    """A backbone whose weights stay out of training and out of checkpoints.

    Args:
        backbone: its config.
        weights: `hf://owner/model`, or a .safetensors or .pth file. It must hold every weight.
        revision: the hub commit; by default the checkpoint's, or else the cached one, or else the newest.
        prefix: what the backbone's keys start with in `weights`, such as "backbone.".
        fold_batch_norm: fold each batch norm into the convolution defined before it. Right for ResNets.
        int8: on x86 processors, run a `DINOv2` in 8-bit integers.
    """

    frozen = True

    def __init__(
        self,
        backbone: dict[str, Any],
        weights: str,
        revision: str | None = None,
        prefix: str = "",
        fold_batch_norm: bool = False,
        int8: bool = False,
    ) -> None:
        super().__init__(weights, revision)
        if int8 and backbone["type"] != "DINOv2":
            raise InputError(f"Only DINOv2 runs in int8, not {backbone['type']}: set model.backbone.int8 to False.")
        self.backbone_cfg = backbone
        self.prefix = prefix
        self.fold_batch_norm = fold_batch_norm
        self.int8 = int8
        self._fingerprint = ""
        self._quantized: list[nn.Module] = []

    def load(self) -> nn.Module:
        state, self.revision = read_weights(self.name, self.revision)
        with MODELS.switch_scope_and_registry("mmpose") as registry:
            network = registry.build(self.backbone_cfg)
        state = {key.removeprefix(self.prefix): value for key, value in state.items()}
        if missing := network.load_state_dict(state, strict=False).missing_keys:
            raise InputError(f"{self.name} lacks {len(missing)} of the backbone's weights, such as {missing[0]}.")

        digest = hashlib.sha256(repr((self.backbone_cfg, self.fold_batch_norm)).encode())
        for tensor in network.state_dict().values():
            digest.update(tensor.numpy().tobytes())
        self._fingerprint = digest.hexdigest()[:16]

        network.eval()
        if self.fold_batch_norm:
            fuse_conv_bn(network)
        return network.to(memory_format=torch.channels_last)

    def unload(self) -> None:
        super().unload()
        self._quantized.clear()

    def probe(self, network: nn.Module) -> Tensor:
        pattern = torch.arange(3 * 64 * 64).reshape(1, 3, 64, 64).mul(0.1).sin()
        return network(pattern)[-1].mean(dim=(0, 2, 3))

    @property
    def predicting_network(self) -> nn.Module:
        """The network that `forward` and exporting run."""
        return self.network

    @property
    def runs_in_int8(self) -> bool:
        return self.int8 and self.device.type == "cpu" and has_int8()

    @property
    def fingerprint(self) -> str:
        """Changes with the backbone's config, its precision and any of its weights."""
        _ = self.network
        if not self.runs_in_int8:
            return self._fingerprint
        return self._fingerprint + ("-int8-bf16" if has_bfloat16() else "-int8")

    @torch.no_grad()
    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        """Images (B, 3, H, W) to feature maps (B, C, h, w), one a level."""
        images = images.contiguous(memory_format=torch.channels_last)
        network, chunk = self.predicting_network, _CPU_CHUNK if images.is_cpu else len(images)
        if self.runs_in_int8:
            self._quantized = self._quantized or [quantized(network)]
            network, chunk = self._quantized[0], 1  # a batch shares its scales, so crops would affect each other
        with torch.autocast("cpu", enabled=torch.is_autocast_enabled("cpu") and not self.runs_in_int8):
            return in_parts(network, images, chunk)
