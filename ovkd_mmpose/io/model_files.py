"""Where models are stored: folders of a config and weights, the shipped ones among them, and Runner checkpoints."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import torch
from mmengine import Config
from mmengine.runner import CheckpointLoader
from mmpose.registry import DATASETS
from safetensors.torch import load_file, save
from torch import Tensor

from ..errors import InputError
from ..files import atomic_path, check_format_version, read_json, write_json
from .stored_config import ConfigReader, is_ours, parse_config

FOLDER_FORMAT = 1
DEFAULT_MODEL = "ovkd-small"
SHIPPED_MODELS = (DEFAULT_MODEL, "ovkd-base")
_SHIPPED = Path(__file__).parents[1] / "weights"
_CONFIG, _WEIGHTS = "config.json", "model.safetensors"
_OF_ONE_RUN = ("work_dir", "load_from", "resume", "launcher")


class ModelFiles(NamedTuple):
    config: Config
    weights: str


class StoredModel(NamedTuple):
    """Of the config, only `model` and the test pipeline are fit to build from. The rest is a record of the training."""

    config: dict[str, Any]
    state: dict[str, Tensor]


def model_path(model: str | Path) -> Path:
    """The folder or checkpoint that a model's name stands for."""
    return _SHIPPED / model if model in SHIPPED_MODELS else Path(model)


def _folder(model: str | Path) -> Path:
    folder = model_path(model)
    if not folder.is_dir():
        raise InputError(
            f"The model {str(model)!r} is no checkpoint or folder, nor one of: {', '.join(SHIPPED_MODELS)}."
        )
    return folder


@CheckpointLoader.register_scheme(prefixes=[r"[^:]*(:[^/].*)?\.safetensors$", *(f"{n}$" for n in SHIPPED_MODELS)])
def _load_checkpoint(filename: str, map_location: Any = None) -> dict[str, Any]:
    return {"state_dict": load_file(_folder(filename) / _WEIGHTS if filename in SHIPPED_MODELS else filename)}


def read_facts(extra_state: Tensor) -> dict[str, Any]:
    """What a `StoresFacts` module saved."""
    return json.loads(bytes(extra_state.tolist()))


def _pin_encoders(stored: StoredModel) -> None:
    """Put the commits that the encoders had in training into the config, so that no others are fetched."""
    for part in ("backbone", "text_encoder"):
        facts = stored.state.get(f"{part}._extra_state")
        if facts is not None and (revision := read_facts(facts)["revision"]):
            stored.config["model"][part]["revision"] = revision


def _read_checkpoint(path: Path) -> StoredModel:
    if path.suffix in (".safetensors", ".json"):
        raise InputError(f"give its folder, {path.absolute().parent}.")
    checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    return StoredModel(parse_config(checkpoint["meta"]["cfg"]), checkpoint["state_dict"])


def _read_folder(folder: Path) -> StoredModel:
    config = read_json(folder / _CONFIG)
    check_format_version(config.pop("format_version"), FOLDER_FORMAT, "it")
    return StoredModel(config, load_file(folder / _WEIGHTS))


def _read_components(config: dict[str, Any], folder: Path) -> None:
    """Replace the two parts of a config that are ever built by what a `ConfigReader` makes of them."""
    reader, dataset = ConfigReader(folder), config["test_dataloader"]["dataset"]
    config["model"] = reader.component(config["model"], "model")
    dataset["pipeline"] = [reader.component(step, f"pipeline.{n}") for n, step in enumerate(dataset["pipeline"])]


def read_model(model: str | Path) -> StoredModel:
    """A shipped model, a model folder, or a checkpoint that the Runner wrote. Reading it runs and fetches nothing."""
    is_checkpoint = model not in SHIPPED_MODELS and Path(model).is_file()
    folder = Path(model).parent if is_checkpoint else _folder(model)
    try:
        stored = _read_checkpoint(Path(model)) if is_checkpoint else _read_folder(folder)
        _pin_encoders(stored)
        _read_components(stored.config, folder)
    except InputError as error:
        raise InputError(f"Can't load the model {model}: {error}") from error
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"{model} is damaged, or no model of ovkd_mmpose ({type(error).__name__}).") from error
    return stored


def _dataset_type(config: dict[str, Any]) -> str:
    """MMPose takes the colours and lines of its drawings from the class of the training set, and never builds it."""
    name = str(config.get("dataset_type"))
    return name if name in DATASETS.module_dict and is_ours(DATASETS.module_dict[name]) else "OpenVocabDataset"


def model_files(model: str | Path = DEFAULT_MODEL) -> ModelFiles:
    """What MMPose's `init_model` and `MMPoseInferencer` take, for a shipped name or a model folder.

    The config is an object and no path, because mmengine's parser runs what a config file tells it to.
    """
    weights = _folder(model) / _WEIGHTS
    stored = read_model(model).config
    if "baked" in stored["model"]:
        raise InputError(f"{model} is exported, and only Predictor runs it. Give MMPose the model that it was made of.")
    dataset_type, pipeline = _dataset_type(stored), stored["test_dataloader"]["dataset"]["pipeline"]
    config = dict(
        default_scope="mmpose",
        data_mode="topdown",
        dataset_type=dataset_type,
        model=stored["model"] | dict(feature_cache=None),
        train_dataloader=dict(dataset=dict(type=dataset_type)),
        test_dataloader=dict(dataset=dict(type=dataset_type, pipeline=pipeline)),
        visualizer=dict(type="PoseLocalVisualizer", name="visualizer", vis_backends=[dict(type="LocalVisBackend")]),
    )
    return ModelFiles(Config(config), str(weights))


def taught_parts(model: str | Path) -> dict[str, list[str]]:
    """The names that a model was taught on each body plan."""
    taught = read_model(model).config.get("taught")
    if not taught:
        raise InputError(f"{model} has no list of its parts. The shipped models have one.")
    return taught["parts"]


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
        (scratch / _WEIGHTS).write_bytes(save({key: tensor.contiguous() for key, tensor in stored.state.items()}))
        config = {key: value for key, value in stored.config.items() if key not in _OF_ONE_RUN}
        write_json(scratch / _CONFIG, {"format_version": FOLDER_FORMAT} | config, indent=1)
