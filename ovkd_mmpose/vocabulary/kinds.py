"""The kinds of animal that the finder tells apart, and the words that name their species."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ..files import read_yaml
from .names import normalize_species, split_names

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


def _listing_of_each_word(species: str) -> list[Listing | None]:
    """A word is read together with the one before it where they are one name, as in "sea lion"."""
    words = normalize_species(species).split()
    listings = []
    for before, word in pairwise(["", *words]):
        forms = (*word_forms(f"{before} {word}"), *word_forms(word))
        listings.append(next((_listings()[form] for form in forms if form in _listings()), None))
    return listings


def listing_of(species: str) -> Listing | None:
    """The last listed word decides: a "zebra finch" is a bird. But a "zebrafish adult" is no person."""
    listed = list(filter(None, _listing_of_each_word(species)))
    animals = [listing for listing in listed if listing.kind != "human"]
    return (animals or listed)[-1] if listed else None


def kinds_named_by(species: str) -> set[str] | None:
    """Each kind that the words may mean, as in "elephant calf" or "sheep, dog".

    None if a name ends in a word that is not listed: a "lion tamarin" is no lion.
    """
    names = [_listing_of_each_word(name) for name in split_names(species)]
    if not names or not all(listings and listings[-1] for listings in names):
        return None
    return {listing.kind for listings in names for listing in listings if listing}


def body_plan_of(supercategory: str) -> str:
    return _PLAN_OF_SUPERCATEGORY.get(supercategory, supercategory)


def possible_kinds(species: str, supercategory: str) -> tuple[str, ...]:
    """The kinds that a labelled animal may be: those of its body plan, unless its name tells which."""
    of_its_plan = tuple(kind for kind, plan in plan_of_kind().items() if plan == body_plan_of(supercategory))
    listing = listing_of(species)
    return (listing.kind,) if listing and listing.kind in of_its_plan else of_its_plan or tuple(plan_of_kind())
