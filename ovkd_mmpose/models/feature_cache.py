"""A frozen backbone's features, kept on disk or in memory."""

import hashlib
from collections import OrderedDict
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ..files import atomic_path
from .frozen_backbone import FrozenBackbone


class RecentFeatures:
    """Runs a backbone only on crops that are not among the last, whose features fill at most `max_bytes`."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._levels: OrderedDict[bytes, tuple[Tensor, ...]] = OrderedDict()

    def __call__(self, backbone: nn.Module, images: Tensor) -> tuple[Tensor, ...]:
        entries = []
        for image in images:
            key = hashlib.sha256(image.cpu().numpy().tobytes()).digest()
            entries.append(self._levels.pop(key, ()) or tuple(backbone(image[None])))
            self._levels[key] = entries[-1]
            while len(self._levels) * sum(level.nbytes for level in entries[-1]) > self.max_bytes:
                self._levels.popitem(last=False)
        return tuple(map(torch.cat, zip(*entries, strict=True)))


def cached_features(backbone: FrozenBackbone, images: Tensor, folder: Path) -> tuple[Tensor, ...]:
    """`backbone(images)`, rounded to float16, computed only for crops that `folder` has not seen.

    An entry is named after the backbone's weights and the crop's own pixels, so none can go stale.
    Runs and ranks may share a folder.
    """
    crops = images.cpu().contiguous().numpy()
    folder = folder / backbone.fingerprint / "x".join(map(str, crops.shape[1:]))
    paths = [folder / f"{hashlib.sha256(crop).hexdigest()[:32]}.safetensors" for crop in crops]

    new = {path: index for index, path in enumerate(paths) if not path.exists()}
    if new:
        with torch.autocast(images.device.type, enabled=False):
            levels = [level.permute(0, 2, 3, 1).half().cpu() for level in backbone(images[list(new.values())])]
        for row, path in enumerate(new):
            with atomic_path(path) as scratch:
                save_file({str(i): level[row].contiguous() for i, level in enumerate(levels)}, scratch)

    entries = [load_file(path) for path in paths]
    with torch.autocast("cpu", enabled=False):  # which refuses float16
        stacked = [torch.stack([entry[str(i)] for entry in entries]) for i in range(len(entries[0]))]
    return tuple(level.to(images.device).float().permute(0, 3, 1, 2) for level in stacked)
