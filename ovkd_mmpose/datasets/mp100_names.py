"""Plain English for MP-100's species, and for its skeletons that have numbers for names.

The wording is ours, and model-labelled from the sources' point orders and from plots of their points.
MP-100 orders face points from the picture's left, which is the animal's right.
"""

from ..io.coco import Record
from ..vocabulary import normalize_species

AFLW_ID = 18

_CHAIN = ("base", "first joint", "second joint", "tip")


def _legs(side: str) -> list[str]:
    return [f"{side} {leg} leg {point}" for leg in ("front", "middle", "back") for point in _CHAIN]


def _locust_side(side: str) -> list[str]:
    return [f"{side} antenna tip", f"{side} antenna base", f"{side} eye", *_legs(side)]


def _across_face(part: str, outer: str, inner: str) -> list[str]:
    right = [f"{point} of right {part}" for point in (outer, "middle", inner)]
    return right + [f"{point} of left {part}" for point in (inner, "middle", outer)]


ANIMAL_FACE = [
    *("outer corner of right eye", "inner corner of right eye", "inner corner of left eye"),
    *("outer corner of left eye", "nose tip", "right corner of mouth", "left corner of mouth"),
    *("upper lip", "lower lip"),
]
HUMAN_FACE = [
    *_across_face("eyebrow", "outer end", "inner end"),
    *_across_face("eye", "outer corner", "inner corner"),
    *("right side of nose", "nose tip", "left side of nose"),
    *("right corner of mouth", "middle of mouth", "left corner of mouth", "chin"),
]
HAND = ["wrist"] + [
    f"{finger} {point}"
    for finger in ("thumb", "index finger", "middle finger", "ring finger", "little finger")
    for point in _CHAIN
]
LOCUST = [
    "head",
    "neck",
    "thorax",
    "middle of abdomen",
    "abdomen tip",
    *_locust_side("left"),
    *_locust_side("right"),
]
FLY = [
    *("head", "left eye", "right eye", "neck", "thorax", "abdomen tip"),
    *(*_legs("right"), *_legs("left"), "left wing tip", "right wing tip"),
]

_SKELETONS = {"hand": HAND, "locust": LOCUST, "fly": FLY}
_HUMAN = {"face": "human face", "hand": "human hand"}
_GLUED_SPECIES = {
    name.replace(" ", ""): name
    for name in (
        *("arctic wolf", "bighorn sheep", "californian sea lion", "cape buffalo", "common warthog"),
        *("fallow deer", "fennec fox", "gentoo penguin", "german shepherd dog", "golden retriever"),
        *("grey seal", "grizzly bear", "olive baboon", "proboscis monkey", "przewalski horse"),
    )
} | {"gibbons": "gibbon"}


def describe_category(category: Record) -> Record:
    """An MP-100 category in words, with "face" or "body" for its supercategory (the paper's Table 7).

    Keypoints that already have words keep them.
    """
    source = normalize_species(category["name"])
    species = _HUMAN.get(source) or " ".join(_GLUED_SPECIES.get(word, word) for word in source.split())
    is_face = species.endswith("face")
    names = category.get("keypoints") or []
    if not names and str(category["id"]) == str(AFLW_ID):
        names = HUMAN_FACE
    elif is_face and list(map(str, names)) == list("012345678"):
        names = ANIMAL_FACE
    elif source in _SKELETONS and {"thumb1", "forelegL1"}.intersection(names):
        names = _SKELETONS[source]
    return category | {
        "name": species,
        "supercategory": "face" if is_face else "body",
        "keypoints": list(names),
    }
