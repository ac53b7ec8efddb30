"""Files from the Hugging Face Hub, and the `hf://owner/model` scheme for `init_cfg` checkpoints."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache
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


def is_fetched(model: str, filename: str, revision: str) -> bool:
    return isinstance(try_to_load_from_cache(model, filename, revision=revision), str)


def hub_weights(url: str, revision: str | None = None) -> tuple[dict[str, Tensor], str]:
    """The state dict of `hf://owner/model`, and its commit."""
    path, commit = hub_file(url.removeprefix(HUB_SCHEME), "model.safetensors", revision)
    return load_file(path), commit


@contextmanager
def loading(what: str) -> Iterator[None]:
    """Around transformers' loaders: keep them quiet, and turn any failure into one message about `what`."""
    from transformers.utils import logging  # imported late: it takes seconds

    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # it would list every weight of CLIP's unused tower
    hook = logging.set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))  # not downloads'
    try:
        yield
    except Exception as error:  # transformers, safetensors and the hub client share no base class
        raise InputError(f"Can't load {what}: {error}") from error
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)


def transformers_config(name: str, revision: str | None) -> tuple[Any, str | None]:
    """The config of a model on the hub or in a folder, and the hub's commit."""
    from transformers import AutoConfig

    folder = Path(name)
    if not folder.is_dir():
        if folder.is_absolute() or name.startswith("."):
            raise InputError(f"there is no folder {folder.absolute()}.")
        config_file, revision = hub_file(name, "config.json", revision)
        folder = config_file.parent
    return AutoConfig.from_pretrained(folder, trust_remote_code=False), revision


def pretrained(model_class: Any, name: str, **options: Any) -> Any:
    """`from_pretrained`, which would silently leave any weight that the files lack random."""
    network, report = model_class.from_pretrained(name, output_loading_info=True, trust_remote_code=False, **options)
    if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
        raise InputError(f"it lacks {len(missing)} weights, such as {missing[0]}.")
    return network


@CheckpointLoader.register_scheme(prefixes=HUB_SCHEME)
def _load_checkpoint(filename: str, map_location: Any = None) -> dict[str, Tensor]:
    return hub_weights(filename)[0]
