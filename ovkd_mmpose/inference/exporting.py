"""Writing a model folder that ONNX Runtime runs, and checking it against PyTorch."""

import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from ..errors import InputError
from ..io.images import SAMPLE_PHOTO, read_image
from ..io.model_files import DEFAULT_MODEL, StoredModel, check_new_folder, new_folder, read_model, write_model
from ..models import ExportedEstimator
from ..models.exported import CODES, GRAPH
from ..vocabulary import Prompts, normalize_name
from ..vocabulary.skeletons import Keypoints, Skeleton, listed_skeleton, named_skeletons
from .asking import SkeletonSource, chosen_skeleton
from .crop_model import Crop, CropModel
from .onnx_graph import write_graph
from .predictor import Predictor

_TOLERANCE = 0.1  # pixels
_BOXES = np.array([[0, 0, 400, 299], [100, 40, 380, 290], [-20, 60, 451, 260]], dtype=np.float32)


class Parity(NamedTuple):
    """Against PyTorch in float32, on a photo. Distances are in its pixels."""

    median: float
    largest: float


def _asked(source: CropModel, species: str, keypoints: Keypoints | None, skeleton: SkeletonSource | None) -> Skeleton:
    asked = chosen_skeleton(keypoints, skeleton, source.head.skeleton_for(species))
    asked = asked or listed_skeleton(species) or named_skeletons()["quadruped"]
    if len(set(map(normalize_name, asked.prompts))) < len(asked.prompts):
        raise InputError("Two of the keypoints read the same. Export each once.")
    return asked


def _exported(stored: StoredModel, source: CropModel, baked: tuple[str, ...], int8: bool) -> StoredModel:
    """What is left beside the graph: the head, which encodes prompts and decodes heatmaps."""
    config, model = copy.deepcopy(stored.config), stored.config["model"]
    encoder = source.estimator.text_encoder
    config["model"] = dict(
        type=ExportedEstimator.__name__,
        head=model["head"] | (source.head.text_sizes(encoder) if encoder else {}),
        text_encoder=None if baked else model.get("text_encoder"),
        test_cfg=model.get("test_cfg"),
        baked=list(baked),
        int8=int8,
    )
    kept = ("_extra_state", "head.") + ("text_encoder.",) * (not baked)
    state = {key: value for key, value in stored.state.items() if key.startswith(kept)}
    pipeline = config["test_dataloader"]["dataset"]["pipeline"]  # the rest would tell where the data was
    return StoredModel(dict(model=config["model"], test_dataloader=dict(dataset=dict(pipeline=pipeline))), state)


def _compare(
    source: CropModel, exported: CropModel, crops: list[Crop], prompts: Prompts, bake: bool, int8: bool
) -> Parity:
    """With other counts of crops and prompts than the graph was traced with."""
    distances, lead = [], []
    for batch, asked in ((crops, prompts), (crops[:1], prompts if bake else replace(prompts, names=prompts.names[:1]))):
        for ours, theirs in zip(exported.predict(batch, asked), source.predict(batch, asked), strict=True):
            distances.append(np.linalg.norm(ours.keypoints - theirs.keypoints, axis=1))
            lead.append(
                float((ours.heatmaps - theirs.heatmaps).abs().max() / theirs.heatmaps.abs().max().clamp(min=1e-9))
            )
    every = np.concatenate(distances)
    parity = Parity(float(np.median(every)), float(every.max()))
    # On a flat heatmap, the last digit decides where the peak is.
    if not int8 and not (parity.largest <= _TOLERANCE or (parity.median <= _TOLERANCE and max(lead) < 1e-4)):
        raise InputError(
            f"The exported model's points are up to {parity.largest:.2f} px from PyTorch's. Nothing was written."
        )
    return parity


def export(
    out: str | Path,
    model: str | Path = DEFAULT_MODEL,
    species: str | None = None,
    keypoints: Keypoints | None = None,
    *,
    skeleton: SkeletonSource | None = None,
    bake: bool = False,
    int8: bool = False,
) -> Parity:
    """Write a folder with model.onnx, and with the encoded prompts in prompts.npz.

    Args:
        bake: put the prompts into the graph. It then answers only them, and needs no text encoder.
        int8: round the linear layers of the backbone and the neck, which is faster on processors.
    """
    check_new_folder(Path(out))
    predictor = Predictor(model, "cpu")
    source, estimator, species = (
        predictor.model,
        predictor.model.estimator,
        species or predictor.taught_species or "animal",
    )
    if isinstance(estimator, ExportedEstimator):
        raise InputError(f"{model} is already exported. Export the model that it was made of.")
    estimator.backbone.int8 = estimator.backbone.bfloat16 = False  # whichever it has
    asked = _asked(source, species, keypoints, skeleton)
    prompts, crops = Prompts(species, asked.prompts), [(read_image(SAMPLE_PHOTO), box) for box in _BOXES]
    packed = source.pack(crops[:2], prompts)
    images, read = torch.stack([one["inputs"] for one in packed]).permute(0, 2, 3, 1), packed[0]["data_samples"].prompts
    with torch.no_grad():
        codes = source.head.encode([read], estimator.text_encoder)
        # The exporter would take a count of 1 for a constant.
        example = source.head.encode([replace(read, names=read.names[:1] * 3)], estimator.text_encoder)

    with new_folder(Path(out)) as folder:
        write_model(folder, _exported(read_model(model), source, read.names if bake else (), int8))
        np.savez(folder / CODES, **{key: part.numpy() for key, part in codes._asdict().items()})
        (folder / "keypoints.txt").write_text("".join(f"{name}\n" for name in asked.names), encoding="utf-8")
        write_graph(folder / GRAPH, estimator, images.contiguous(), codes if bake else example, bake, int8)
        return _compare(source, CropModel(folder, torch.device("cpu")), crops, prompts, bake, int8)
