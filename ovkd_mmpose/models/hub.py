"""Pretrained networks from the Hugging Face Hub or from this computer. The hub is asked only for what is not cached."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from mmengine.runner import CheckpointLoader
from safetensors.torch import load_file
from torch import Tensor

from ..errors import InputError

HUB_SCHEME = "hf://"
Loaded = TypeVar("Loaded")


def hub_file(model: str, filename: str, revision: str | None = None) -> tuple[Path, str]:
    """A model's file, downloaded if it is not cached, and the commit that it comes from."""
    try:
        cached = try_to_load_from_cache(model, filename, revision=revision)
        path = Path(cached if isinstance(cached, str) else hf_hub_download(model, filename, revision=revision))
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


def read_weights(source: str, revision: str | None = None) -> tuple[dict[str, Tensor], str | None]:
    """The plain tensors of `hf://owner/model` or of a file, and the hub's commit."""
    if source.startswith(HUB_SCHEME):
        return hub_weights(source, revision)
    if not Path(source).is_file():
        raise InputError(f"The weights {source} are neither a file on this computer nor {HUB_SCHEME}owner/model.")
    try:
        if Path(source).suffix == ".safetensors":
            return load_file(source), revision
        content = torch.load(source, map_location="cpu", weights_only=True)
        return content.get("state_dict", content), revision
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"{source} is damaged, or holds more than weights ({type(error).__name__}).") from error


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


def from_cache_or_hub(load: Callable[..., Loaded], name: str, revision: str | None = None) -> Loaded:
    """Call one of transformers' loaders on a folder, or on a hub model's cached files if those are enough.

    Given a hub name, the loaders ask the hub about each optional file, however complete the cache is. Only they know
    which files a model needs, so trying them is the test.
    """
    if Path(name).is_dir():
        return load(name)
    config_file, commit = hub_file(name, "config.json", revision)
    with suppress(Exception):  # what a missing file raises depends on the loader
        return load(str(config_file.parent))
    return load(name, revision=commit)


def pretrained(model_class: Any, name: str, revision: str | None = None, **options: Any) -> Any:
    """`from_pretrained`, which would silently leave any weight that the files lack random."""
    load = partial(model_class.from_pretrained, output_loading_info=True, trust_remote_code=False, **options)
    network, report = from_cache_or_hub(load, name, revision)
    if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
        raise InputError(f"it lacks {len(missing)} weights, such as {missing[0]}.")
    return network


def pretrained_tokenizer(name: str, revision: str | None = None) -> Any:
    """`AutoTokenizer.from_pretrained`, which would silently make up an empty tokenizer where the files are missing."""
    from transformers import AutoTokenizer

    def load(source: str, **options: Any) -> Any:
        tokenizer = AutoTokenizer.from_pretrained(source, trust_remote_code=False, **options)
        if len(tokenizer) <= len(tokenizer.all_special_tokens):
            raise InputError("it lacks its tokenizer's files.")
        return tokenizer

    return from_cache_or_hub(load, name, revision)


@CheckpointLoader.register_scheme(prefixes=HUB_SCHEME)
def _load_checkpoint(filename: str, map_location: Any = None) -> dict[str, Tensor]:
    return hub_weights(filename)[0]
