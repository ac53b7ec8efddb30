"""Files from the Hugging Face Hub, and the `hf://owner/model` scheme for `init_cfg` checkpoints."""

from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from mmengine.runner import CheckpointLoader
from safetensors.torch import load_file
from torch import Tensor

from ..errors import InputError

HUB_SCHEME = "hf://"


def hub_file(model: str, filename: str, revision: str | None = None) -> tuple[Path, str]:
    """A model's file, downloaded if it is not cached, and the commit that it comes from."""
    try:
        path = Path(hf_hub_download(model, filename, revision=revision))
    except Exception as error:  # the hub client and its HTTP library share no base class
        raise InputError(
            f"Can't get {filename} of {model!r} from the Hugging Face Hub ({type(error).__name__}). "
            "Check the name and the connection, or give a local copy in its place."
        ) from error
    return path, path.parent.name


def hub_weights(url: str, revision: str | None = None) -> tuple[dict[str, Tensor], str]:
    """The state dict of `hf://owner/model`, and its commit."""
    path, commit = hub_file(url.removeprefix(HUB_SCHEME), "model.safetensors", revision)
    return load_file(path), commit


@CheckpointLoader.register_scheme(prefixes=HUB_SCHEME)
def _load_checkpoint(filename: str, map_location: Any = None) -> dict[str, Tensor]:
    return hub_weights(filename)[0]
