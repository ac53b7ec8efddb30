"""From a call's species, keypoints and skeleton to what the model is asked."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from ..models import TextEncoder
from ..vocabulary import normalize_species
from ..vocabulary.skeletons import Keypoints, Skeleton, listed_skeleton, listed_species, load_skeleton, named_skeletons

SkeletonSource = str | Path | Skeleton
_NEIGHBOURS = 5


def default_skeleton(species: str, encoder: TextEncoder) -> Skeleton:
    """The species' own if it is listed; otherwise that of the listed species that are nearest in meaning."""
    if skeleton := listed_skeleton(species):
        return skeleton
    asked, *listed = encoder([f"a {name}" for name in (normalize_species(species), *listed_species())])
    votes: Counter[str] = Counter()
    ranked = sorted(zip((float(asked @ other) for other in listed), listed_species().values(), strict=True))
    for rank, (_, title) in enumerate(ranked[-_NEIGHBOURS:], start=1):
        votes[title] += rank
    return named_skeletons()[votes.most_common(1)[0][0]]


def chosen_skeleton(keypoints: Keypoints | None, skeleton: SkeletonSource | None) -> Skeleton | None:
    """A whole skeleton, some of its points, or free names with the edges of the named skeleton that has most."""
    whole = load_skeleton(skeleton) if isinstance(skeleton, str | Path) else skeleton
    if keypoints is None:
        return whole
    asked = Skeleton.of(keypoints)
    if whole is None:
        return replace(asked, edges=max((s.edges_among(asked.prompts) for s in named_skeletons().values()), key=len))
    prompts = tuple(whole.prompts[place] for place in whole.places(asked.prompts))
    return Skeleton(whole.title, asked.names, prompts, whole.edges_among(asked.prompts))
