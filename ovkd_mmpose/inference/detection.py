"""Boxes of the named species, from any object detector of transformers."""

import re
import sys
from collections.abc import Collection
from functools import cache, partial

import numpy as np
import torch
from PIL import Image
from torchvision.ops import nms

from ..errors import InputError, optional
from ..models.hub import from_cache_or_hub, loading, pretrained_tokenizer, transformers_config
from ..vocabulary import normalize_species
from ..vocabulary.kinds import word_forms
from ..vocabulary.skeletons import listed_skeleton
from .search import inside

_MIN_SCORE = {True: 0.2, False: 0.7}  # zero-shot detectors score lower
_CLASS_OF_SKELETON = {"human": "person", "bird": "bird"}
# A slash parts words, as in "sheep/dog", and not a strain's name, as in "BALB/c".
_BETWEEN_SPECIES = re.compile(r"[,;&+\n\uff0c]|\b(?:and|or)\b|/(?=\s*[a-z]{3})", re.IGNORECASE)
_COLOURS = ("black", "blue", "brown", "ginger", "gold", "gray", "green", "grey", "red", "tan", "white", "yellow")


def each_species(species: str) -> list[str]:
    """The animals that are named: two in "sheep, dog", and one in "sheep dog" or "black and white cat"."""
    animals, start = [], 0
    for separator in _BETWEEN_SPECIES.finditer(species):
        words = normalize_species(species[start : separator.start()]).split()
        if not words or words[-1] not in _COLOURS:
            animals.append(species[start : separator.start()])
            start = separator.end()
    animals.append(species[start:])
    return [animal.strip() for animal in animals if normalize_species(animal)] or [species]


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
            text_options = {"tokenizer": pretrained_tokenizer(name, revision)} if self.zero_shot else {}
            load = partial(pipeline, task, device=device, trust_remote_code=False, **text_options)
            self.pipeline = from_cache_or_hub(load, name, revision)
        self.labels = cache(self._labels)

    def _label(self, animal: str) -> str:
        if self.zero_shot:
            return f"a {normalize_species(animal)}."
        label = detector_class(animal, self.pipeline.model.config.id2label.values(), self.name)
        if normalize_species(label) != normalize_species(animal):
            print(f"Using the detector's class {label!r} for {animal}.", file=sys.stderr)
        return label

    def _labels(self, species: str) -> list[str]:
        """What the detector calls each of the animals that are named."""
        return list(dict.fromkeys(map(self._label, each_species(species))))

    def __call__(self, image: np.ndarray, species: str) -> np.ndarray:
        """(N, 4), the surest first."""
        labels = self.labels(species)
        prompt = {"candidate_labels": labels} if self.zero_shot else {}
        found = self.pipeline(Image.fromarray(image), threshold=_MIN_SCORE[self.zero_shot], **prompt)
        rows = [
            [*(one["box"][side] for side in ("xmin", "ymin", "xmax", "ymax")), one["score"]]
            for one in found
            if one["label"] in labels
        ]
        table = torch.tensor(rows, dtype=torch.float32).reshape(-1, 5)
        boxes = inside(table[nms(table[:, :4], table[:, 4], 0.7), :4].numpy(), image).astype(np.float32)
        return boxes[(boxes[:, 2:] - boxes[:, :2]).min(axis=1) > 1]
