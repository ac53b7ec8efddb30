"""The kinds of animal that the finder tells apart, and the words that name their species."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..files import read_yaml
from .names import normalize_species

# Annotation files have some supercategories that are no body plan of their own.
_PLAN_OF_SUPERCATEGORY = {
    **dict.fromkeys(["horse", "dog", "cat", "cat face", "mouse", "rodent"], "mammal"),
    "human face": "human",
    "honey bee": "insect",
}


class Listing(NamedTuple):
    """What is known of a species from its name."""

    kind: str
    skeleton: str  # the title of its default one


@cache
def _book() -> dict[str, dict[str, str]]:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def plan_of_kind() -> dict[str, str]:
    return {kind: entry["plan"] for kind, entry in _book().items()}


@cache
def _listings() -> dict[str, Listing]:
    return {
        name.replace("-", " "): Listing(kind, skeleton)
        for kind, entry in _book().items()
        for skeleton, names in entry.items()
        if skeleton != "plan"
        for name in names.split()
    }


def word_forms(word: str) -> tuple[str, ...]:
    """A word, and what it may be the plural of."""
    return word.removesuffix("'s"), word.removesuffix("s"), word.removesuffix("es")


def listing_of(species: str) -> Listing | None:
    """The last listed name among its words decides: a "zebra finch" is a bird, and a "sea lion" no cat."""
    words = normalize_species(species).split()
    for end in range(len(words), 0, -1):
        two_words, one_word = " ".join(words[max(end - 2, 0) : end]), words[end - 1]
        for form in (*word_forms(two_words), *word_forms(one_word)):
            if form in _listings():
                return _listings()[form]
    return None


def body_plan_of(supercategory: str) -> str:
    return _PLAN_OF_SUPERCATEGORY.get(supercategory, supercategory)


def possible_kinds(species: str, supercategory: str) -> tuple[str, ...]:
    """The kinds that a labelled animal may be: those of its body plan, unless its name tells which."""
    of_its_plan = tuple(kind for kind, plan in plan_of_kind().items() if plan == body_plan_of(supercategory))
    listing = listing_of(species)
    return (listing.kind,) if listing and listing.kind in of_its_plan else of_its_plan or tuple(plan_of_kind())
