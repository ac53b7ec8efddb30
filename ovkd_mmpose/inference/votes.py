"""From the votes of a crop's patches to the animals in it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..vocabulary.kinds import kinds_named_by, plan_of_kind
from ..vocabulary.skeletons import listed_skeleton, named_skeletons

_MIN_VOTE = 0.1  # less sure votes neither propose an animal nor move its box
_SAME_ANIMAL, _SAME_BOX = 0.35, 0.65  # overlaps: of votes for one animal, and of those that are averaged
# Whoever names a species is usually right, so an animal is doubted only if its looks give that kind less than this.
_UNLIKELY = 0.01
_VAGUE_KINDS = ("legless", "other")  # larvae and soft animals may look like anything


class Sighting(NamedTuple):
    """One animal that a finder sees."""

    box: np.ndarray  # x1, y1, x2, y2
    score: float  # the probability that it is an animal of the asked species
    plan: str | None = None  # its likeliest body plan, if the finder tells those apart


def overlaps(box: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The intersection over union of a box with each of `others` (..., 4)."""
    shared = (np.minimum(box[2:], others[..., 2:]) - np.maximum(box[:2], others[..., :2])).clip(0).prod(axis=-1)
    areas = (box[2:] - box[:2]).prod() + (others[..., 2:] - others[..., :2]).prod(axis=-1)
    return shared / (areas - shared + 1e-9)


def _fitting_kinds(species: str, kinds: Sequence[str]) -> np.ndarray:
    """Which of the finder's `kinds` an animal of this species may look like."""
    named = kinds_named_by(species)
    if named is None or not named.isdisjoint(_VAGUE_KINDS):
        may_be_a_person = listed_skeleton(species) in (named_skeletons()["human"], named_skeletons()["face"])
        return np.array([kind != "human" or may_be_a_person for kind in kinds])
    if "other mammal" in named:
        named |= {kind for kind, plan in plan_of_kind().items() if plan == "mammal"}
    return np.array([kind in named for kind in kinds])


def _fit(looks: np.ndarray, kinds: Sequence[str], fitting: np.ndarray) -> float:
    """How far an animal, with these probabilities of each kind, can be of a `fitting` one: from 0 to 1."""
    human = np.array([kind == "human" for kind in kinds])
    return float(min(1, looks[fitting].sum() / _UNLIKELY) * (1 - looks[human & ~fitting].sum()))


def _likeliest_plan(looks: np.ndarray, kinds: Sequence[str]) -> str:
    plans = np.array([plan_of_kind()[kind] for kind in kinds])
    return str(max(plans, key=lambda plan: looks[plans == plan].sum()))


def sightings(votes: np.ndarray, kinds: Sequence[str], species: str) -> list[Sighting]:
    """The animals that `votes` (N, 5 + kinds) agree on, the surest first. With no `kinds`, any animal counts."""
    found = []
    fitting = _fitting_kinds(species, kinds) if kinds else np.zeros(0, dtype=bool)
    votes = votes[votes[:, 4] >= min(_MIN_VOTE, votes[:, 4].max())]
    while len(votes):
        best = votes[votes[:, 4].argmax()]
        agreement = overlaps(best[:4], votes[:, :4])
        agreement[votes[:, 4].argmax()] = 1  # an empty box doesn't overlap itself
        alike = votes[agreement >= _SAME_BOX]
        mean = np.average(alike, axis=0, weights=alike[:, 4] ** 4 + 1e-12)
        if kinds:
            looks = mean[5:]
            found.append(Sighting(mean[:4], best[4] * _fit(looks, kinds, fitting), _likeliest_plan(looks, kinds)))
        else:
            found.append(Sighting(mean[:4], float(best[4])))
        votes = votes[np.maximum(agreement, overlaps(mean[:4], votes[:, :4])) < _SAME_ANIMAL]
    return sorted(found, key=lambda sighting: -sighting.score)
