"""A frozen backbone's features, kept on disk."""

import hashlib
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from ..io.files import atomic_path
from .frozen_backbone import FrozenBackbone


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
    stacked = (torch.stack([entry[str(i)] for entry in entries]) for i in range(len(entries[0])))
    return tuple(level.to(images.device).float().permute(0, 3, 1, 2) for level in stacked)
