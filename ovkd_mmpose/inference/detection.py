"""Boxes of one species, from any object detector of transformers."""

import sys
from collections.abc import Collection
from functools import cache

import numpy as np
import torch
from PIL import Image
from torchvision.ops import nms

from ..errors import InputError, optional
from ..models.hub import loading, transformers_config
from ..vocabulary import normalize_species
from ..vocabulary.skeletons import listed_skeleton, word_forms
from .search import inside

_MIN_SCORE = {True: 0.2, False: 0.7}  # zero-shot detectors score lower
_CLASS_OF_SKELETON = {"human": "person", "bird": "bird"}


def detector_class(species: str, classes: Collection[str], name: str) -> str:
    """The class of a closed-set detector that is this species: "cat" for "tabby cats", and "bird" for "wren"."""
    known = {normalize_species(label): label for label in classes if label != "N/A"}
    if "keyboard" in known:
        known.pop("mouse", None)  # COCO's is a computer's
    words, kind = normalize_species(species).split(), listed_skeleton(species)
    guesses = [*word_forms(" ".join(words)), *word_forms(words[-1]), _CLASS_OF_SKELETON.get(kind.title if kind else "")]
    if label := next((known[guess] for guess in guesses if guess in known), None):
        return label
    animals = [label for label in known if listed_skeleton(label)] or list(known)
    raise InputError(
        f"The detector {name} doesn't know the animal {species!r}. It knows: {', '.join(animals[:40])}. "
        "Use a zero-shot detector, or give boxes."
    )


class Detector:
    """A closed-set detector such as `facebook/detr-resnet-50`, or a zero-shot one that reads the species."""

    def __init__(self, name: str, device: torch.device) -> None:
        from transformers import MODEL_FOR_ZERO_SHOT_OBJECT_DETECTION_MAPPING, pipeline

        optional("timm", "detect")  # DETR's backbone
        self.name = name
        with loading(f"the detector {name!r}"):
            config, revision = transformers_config(name, None)
            self.zero_shot = type(config) in MODEL_FOR_ZERO_SHOT_OBJECT_DETECTION_MAPPING
            if not any("ObjectDetection" in architecture for architecture in config.architectures or ()):
                raise InputError("it is no object detector.")  # its detection layers would be random
            task = "zero-shot-object-detection" if self.zero_shot else "object-detection"
            self.pipeline = pipeline(task, name, revision=revision, device=device, trust_remote_code=False)
        self.label = cache(self._label)

    def _label(self, species: str) -> str:
        if self.zero_shot:
            return f"a {normalize_species(species)}."
        label = detector_class(species, self.pipeline.model.config.id2label.values(), self.name)
        if normalize_species(label) != normalize_species(species):
            print(f"Using the detector's class {label!r} for {species}.", file=sys.stderr)
        return label

    def __call__(self, image: np.ndarray, species: str) -> np.ndarray:
        """(N, 4), the surest first."""
        label = self.label(species)
        prompt = {"candidate_labels": [label]} if self.zero_shot else {}
        found = self.pipeline(Image.fromarray(image), threshold=_MIN_SCORE[self.zero_shot], **prompt)
        rows = [
            [*(one["box"][side] for side in ("xmin", "ymin", "xmax", "ymax")), one["score"]]
            for one in found
            if one["label"] == label
        ]
        table = torch.tensor(rows, dtype=torch.float32).reshape(-1, 5)
        boxes = inside(table[nms(table[:, :4], table[:, 4], 0.7), :4].numpy(), image).astype(np.float32)
        return boxes[(boxes[:, 2:] - boxes[:, :2]).min(axis=1) > 1]
