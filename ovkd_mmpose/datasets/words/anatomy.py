"""Points that follow from labelled ones, and parts that an animal lacks, from anatomy.yaml."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from ...errors import InputError
from ...vocabulary import mirror_name, normalize_name, normalize_species

Recipe = dict[str, float]


class PartGroup(NamedTuple):
    """Parts that a body plan lacks, except on species with one of the words `but_on` in their name."""

    parts: tuple[str, ...]
    but_on: frozenset[str]


class BodyPlan(NamedTuple):
    between: dict[str, list[Recipe]]
    lacks: tuple[PartGroup, ...]

    def derive(self, points: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """Every point that can be computed from these."""
        derived = {}
        for name, recipes in self.between.items():
            if recipe := next((recipe for recipe in recipes if recipe.keys() <= points.keys()), None):
                derived[name] = np.dot(list(recipe.values()), [points[source] for source in recipe])
        return derived

    def hidden_with(self, hidden: Collection[str]) -> list[str]:
        """The derived points that follow from `hidden` ones alone, and so are hidden too."""
        return [
            name
            for name, recipes in self.between.items()
            if all(source in hidden for recipe in recipes for source in recipe)
        ]

    def absent_on(self, species: str) -> list[str]:
        words = normalize_species(species).split()
        return [part for group in self.lacks if group.but_on.isdisjoint(words) for part in group.parts]


@cache
def _book() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


@cache
def synonyms() -> dict[str, str]:
    """Names that annotation files use for a part, each with the name under which the part is taught."""
    listed = _book()["synonyms"]
    return listed | {mirror_name(name): mirror_name(taught) for name, taught in listed.items()}


def taught_name(name: str) -> str:
    spelt = normalize_name(name)
    return synonyms().get(spelt, spelt)


def _on_both_sides(between: Mapping[str, Any]) -> dict[str, list[Recipe]]:
    written = {name: rule if isinstance(rule, list) else [rule] for name, rule in between.items()}
    mirrored = {
        mirror_name(name): [{mirror_name(source): weight for source, weight in recipe.items()} for recipe in recipes]
        for name, recipes in written.items()
    }
    return mirrored | written


@cache
def body_plans() -> dict[str, BodyPlan]:
    """Each supercategory's rules."""
    groups = {}
    for title, entry in _book()["groups"].items():
        parts = sorted({*entry["parts"], *map(mirror_name, entry["parts"])})
        groups[title] = PartGroup(tuple(parts), frozenset(entry.get("but_on", "").split()))
    plans: dict[str, BodyPlan] = {}
    for entry in _book()["plans"]:
        lacks = tuple(group for title, group in groups.items() if title not in entry["has"])
        plans |= dict.fromkeys(entry["supercategories"], BodyPlan(_on_both_sides(entry["between"]), lacks))
    return plans


def body_plan(supercategory: str) -> BodyPlan:
    if supercategory not in body_plans():
        raise InputError(
            f"RandomQuestions has no rules for the supercategory {supercategory!r}. Use one of: "
            f"{', '.join(body_plans())}. Or set its derived=0 and absent=0, to ask for labelled points alone."
        )
    return body_plans()[supercategory]


@cache
def common_parts() -> list[str]:
    """The parts that other points follow from, on any body plan."""
    recipes = [recipe for plan in body_plans().values() for listed in plan.between.values() for recipe in listed]
    return sorted({name for recipe in recipes for name in recipe})
