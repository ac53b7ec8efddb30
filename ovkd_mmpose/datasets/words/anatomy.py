"""Points that follow from labelled ones, and parts that an animal lacks, from anatomy.yaml."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from ...vocabulary import mirror_name

Recipe = dict[str, float]


class BodyPlan(NamedTuple):
    between: dict[str, list[Recipe]]
    absent: tuple[str, ...]

    def derive(self, points: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """Every point that can be computed from these."""
        derived = {}
        for name, recipes in self.between.items():
            if recipe := next((recipe for recipe in recipes if recipe.keys() <= points.keys()), None):
                derived[name] = np.dot(list(recipe.values()), [points[source] for source in recipe])
        return derived


@cache
def body_plans() -> dict[str, BodyPlan]:
    """By supercategory."""
    plans: dict[str, BodyPlan] = {}
    for entry in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()):
        between = {name: rule if isinstance(rule, list) else [rule] for name, rule in entry["between"].items()}
        mirrored = {
            mirror_name(name): [{mirror_name(source): weight for source, weight in r.items()} for r in recipes]
            for name, recipes in between.items()
        }
        absent = sorted({*entry["absent"], *map(mirror_name, entry["absent"])})
        plans |= dict.fromkeys(entry["supercategories"], BodyPlan(mirrored | between, tuple(absent)))
    return plans
