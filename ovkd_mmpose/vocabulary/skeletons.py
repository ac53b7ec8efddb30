"""Named sets of keypoints: the shipped ones, and users' own."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from ..files import read_text, read_yaml
from .kinds import listing_of, word_forms
from .names import normalize_name, normalize_species
from .prompts import check_name
from .skeleton_text import is_plain_text, parse_skeleton_text

_FACE_WORDS = frozenset(["face", "portrait"])

Keypoints = Iterable[str] | Mapping[str, str]
MAX_KEYPOINTS = 2000


@dataclass(frozen=True)
class Skeleton:
    """Output `names`, the `prompts` that ask a model for them, and `edges` that join them in drawings."""

    title: str
    names: tuple[str, ...]
    prompts: tuple[str, ...]
    edges: tuple[tuple[int, int], ...] = ()

    @classmethod
    def of(cls, keypoints: Keypoints, lines: Iterable[Iterable[str]] = (), title: str = "") -> "Skeleton":
        """From names, or names with their prompts. A line is a chain of names."""
        if isinstance(keypoints, str):
            raise InputError(f"`keypoints` is a list of names, such as {[n.strip() for n in keypoints.split(',')]}.")
        if not isinstance(keypoints, Iterable):
            raise InputError(f'`keypoints` is a list of names, such as ["nose", "left eye"], not {keypoints!r}.')
        names = tuple(keypoints)
        if len(names) > MAX_KEYPOINTS:
            raise InputError(f"At most {MAX_KEYPOINTS:,} keypoints can be asked for at once, not {len(names):,}.")
        prompts = tuple(keypoints.values()) if isinstance(keypoints, Mapping) else names
        for number, (name, prompt) in enumerate(zip(names, prompts, strict=True), start=1):
            check_name(name, number)
            check_name(prompt, number)
        skeleton = cls(title, names, prompts)
        chains = list(lines)
        if bad_lines := [line for line in chains if not isinstance(line, list | tuple)]:
            raise InputError(f'A line is a list of names, such as ["nose", "throat"], not {bad_lines[0]!r}.')
        return replace(skeleton, edges=tuple(edge for line in chains for edge in pairwise(skeleton.places(line))))

    def places(self, names: Iterable[Any]) -> list[int]:
        """Where each name is in this skeleton, however it is spelt."""
        known = [normalize_name(name) for name in self.names]
        for name in names:
            if not isinstance(name, str) or normalize_name(name) not in known:
                raise InputError(f"The skeleton has no keypoint {name!r}. It has: {', '.join(self.names)}.")
        return [known.index(normalize_name(name)) for name in names]

    def edges_among(self, names: Iterable[str]) -> tuple[tuple[int, int], ...]:
        """This skeleton's edges between any of `names`, as places in that list."""
        theirs = {normalize_name(name): place for place, name in enumerate(names)}
        moved = {place: theirs[key] for place, key in enumerate(map(normalize_name, self.names)) if key in theirs}
        return tuple((moved[a], moved[b]) for a, b in self.edges if a in moved and b in moved)


@cache
def _book() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def named_skeletons() -> dict[str, Skeleton]:
    return {title: Skeleton.of(entry["keypoints"], entry["lines"], title) for title, entry in _book().items()}


def skeleton_of_plan(body_plan: str) -> Skeleton:
    title = next(title for title, entry in _book().items() if body_plan in entry.get("plans", ()))
    return named_skeletons()[title]


def listed_skeleton(species: str) -> Skeleton | None:
    """The skeleton that a species gets by its name. That of a "cat face" has only the face."""
    listing = listing_of(species)
    words = normalize_species(species).split()
    if words and not _FACE_WORDS.isdisjoint(word_forms(words[-1])):
        return named_skeletons()["animal_face" if listing and listing.kind != "human" else "face"]
    return named_skeletons()[listing.skeleton] if listing else None


def load_skeleton(source: str | Path) -> Skeleton:
    """Return a named skeleton, or a file's: YAML or JSON of `keypoints` and `lines`, or a list or table of names."""
    squeezed = {title.replace("_", ""): skeleton for title, skeleton in named_skeletons().items()}
    if isinstance(source, str) and (key := normalize_species(source).replace(" ", "")) in squeezed:
        return squeezed[key]
    if not Path(source).is_file():
        raise InputError(f"The skeleton {str(source)!r} is no file, nor one of: {', '.join(named_skeletons())}.")
    plain = is_plain_text(Path(source))
    entry = read_text(source) if plain else read_yaml(source)
    try:
        if plain:
            entry = {"keypoints": parse_skeleton_text(entry, is_csv=Path(source).suffix.lower() == ".csv")}
        entry = {"keypoints": entry} if isinstance(entry, list) else entry
        if not isinstance(entry, dict) or not entry.get("keypoints"):
            raise InputError("It needs `keypoints`. `ovkd skeletons bird` prints an example.")
        if unknown := entry.keys() - {"keypoints", "lines"}:
            raise InputError(f"It has `{min(unknown)}`, and a skeleton has only `keypoints` and `lines`.")
        skeleton = Skeleton.of(entry["keypoints"], entry.get("lines", ()), Path(source).stem)
        if "null" in skeleton.prompts:  # every value is read as text
            raise InputError(f"Keypoint {skeleton.prompts.index('null') + 1} must be words, not null.")
        return skeleton
    except (TypeError, ValueError, csv.Error) as error:
        raise InputError(f"Can't use the skeleton {source}: {' '.join(str(error).split())}") from error


def skeleton_file(title: str) -> str:
    """A named skeleton as the text of a file that `load_skeleton` reads."""
    entry = _book().get(load_skeleton(title).title)
    if entry is None:
        raise InputError(f"{title!r} is not one of: {', '.join(named_skeletons())}.")
    points = yaml.safe_dump({"keypoints": entry["keypoints"]}, sort_keys=False)
    return points + yaml.safe_dump({"lines": entry["lines"]}, default_flow_style=None, width=120)
