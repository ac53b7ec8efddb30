"""Where models are stored: folders of a config and weights, the shipped ones among them, and Runner checkpoints."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import torch
from mmengine.runner import CheckpointLoader
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import Tensor

from ..errors import InputError
from ..files import atomic_path, check_format_version, read_json, write_json
from .stored_config import check_config, parse_config

FOLDER_FORMAT = 1
DEFAULT_MODEL = "ovkd-small"
SHIPPED_MODELS = (DEFAULT_MODEL, "ovkd-base")
_SHIPPED = Path(__file__).parents[1] / "weights"
STOCK_EMBEDDINGS = _SHIPPED / "embeddings.safetensors"
_OF_ONE_RUN = ("work_dir", "load_from", "resume", "launcher")


class ModelFiles(NamedTuple):
    config: str
    weights: str


class StoredModel(NamedTuple):
    config: dict[str, Any]
    state: dict[str, Tensor]


def _files(model: str | Path) -> ModelFiles:
    folder = _SHIPPED / model if model in SHIPPED_MODELS else Path(model)
    if not folder.is_dir():
        raise InputError(
            f"The model {str(model)!r} is no checkpoint or folder, nor one of: {', '.join(SHIPPED_MODELS)}."
        )
    return ModelFiles(str(folder / "config.json"), str(folder / "model.safetensors"))


@CheckpointLoader.register_scheme(prefixes=[r"[^:]*(:[^/].*)?\.safetensors$", *(f"{n}$" for n in SHIPPED_MODELS)])
def _load_checkpoint(filename: str, map_location: Any = None) -> dict[str, Any]:
    return {"state_dict": load_file(_files(filename).weights if filename in SHIPPED_MODELS else filename)}


def read_facts(extra_state: Tensor) -> dict[str, Any]:
    """What a `StoresFacts` module saved."""
    return json.loads(bytes(extra_state.tolist()))


def _pin_encoders(stored: StoredModel) -> None:
    """With their commits in the config, cached encoders load without asking the hub what is newest."""
    for part in ("backbone", "text_encoder"):
        facts = stored.state.get(f"{part}._extra_state")
        if facts is not None and (revision := read_facts(facts)["revision"]):
            stored.config["model"][part]["revision"] = revision


def _read(model: str | Path) -> StoredModel:
    if model not in SHIPPED_MODELS and Path(model).is_file():
        if Path(model).suffix not in (".safetensors", ".json"):
            checkpoint = torch.load(model, map_location="cpu", weights_only=True)
            return StoredModel(parse_config(checkpoint["meta"]["cfg"]), checkpoint["state_dict"])
        raise InputError(f"give its folder, {Path(model).absolute().parent}.")
    files = _files(model)
    config = read_json(files.config)
    check_format_version(config.pop("format_version"), FOLDER_FORMAT, "it")
    return StoredModel(config, load_file(files.weights))


def read_model(model: str | Path, whole: bool = False) -> StoredModel:
    """A shipped model, a model folder, or a checkpoint that the Runner wrote. See `check_config` for `whole`."""
    if not Path(model).is_file():
        _files(model)
    try:
        stored = _read(model)
        _pin_encoders(stored)
        check_config(stored.config, whole)
    except InputError as error:
        raise InputError(f"Can't load the model {model}: {error}") from error
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"{model} is damaged, or no model of ovkd_mmpose ({type(error).__name__}).") from error
    return stored


def model_files(model: str | Path = DEFAULT_MODEL) -> ModelFiles:
    """The paths that MMPose's `init_model` and `MMPoseInferencer` take, for a shipped name or a model folder."""
    files = _files(model)
    if "baked" in read_model(model, whole=True).config["model"]:
        raise InputError(f"{model} is exported, and only Predictor runs it. Give MMPose the model that it was made of.")
    return files


def stock_embeddings(text_encoder: str, revision: str | None) -> dict[str, Tensor]:
    """The named skeletons' words as the shipped models' text encoder embeds them, which spares loading it."""
    with safe_open(STOCK_EMBEDDINGS, "pt") as file:
        fits = file.metadata() == {"model": f"{text_encoder}@{revision}"}
        return {text: file.get_tensor(text) for text in file.keys()} if fits else {}  # noqa: SIM118


def check_new_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not empty. Choose another folder, or remove this one.")


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder, which becomes `folder` once the block has finished."""
    check_new_folder(folder)
    with atomic_path(folder.resolve()) as scratch:
        scratch.mkdir()
        yield scratch
        if folder.exists():
            folder.resolve().rmdir()


def write_model(folder: Path, stored: StoredModel) -> None:
    """Write a model folder, without the paths and the optimiser's state of the run that trained it."""
    with new_folder(folder) as scratch:
        files = _files(scratch)
        Path(files.weights).write_bytes(save({key: tensor.contiguous() for key, tensor in stored.state.items()}))
        config = {key: value for key, value in stored.config.items() if key not in _OF_ONE_RUN}
        write_json(files.config, {"format_version": FOLDER_FORMAT} | config, indent=1)
