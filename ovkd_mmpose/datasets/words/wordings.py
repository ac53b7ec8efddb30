"""The other words for each taught name, from wordings.yaml."""

import re
from collections.abc import Iterator
from functools import cache
from random import Random

from ...vocabulary import mirror_name, normalize_name, side_of
from .anatomy import synonyms
from .patterns import Frames, expand, word_file

Groups = tuple[tuple[str, ...], ...]

_PER_PATTERN = 48  # a pattern with more readings than this only combines the same few words
_FRAMED = 12  # wordings a name
_SIDE = re.compile(r" (on|at) the left$|\bleft ")


def without_left(text: str) -> str:
    """The words for either side: "tip of the ear" for "tip of the left ear"."""
    return _SIDE.sub("", text)


@cache
def frames(kind: str = "frames") -> Frames:
    """The frames that phrases.yaml lists under this key."""
    return Frames(word_file("phrases.yaml")[kind])


def _patterns(entries: list[str | dict[str, str]]) -> Iterator[str]:
    shapes = word_file("phrases.yaml")["shapes"]
    for entry in entries:
        if isinstance(entry, str):
            yield entry
        else:
            [(shape, subject)] = entry.items()
            yield from (pattern.replace("@", subject) for pattern in shapes[shape])


def _written() -> dict[str, list[list[str]]]:
    """Every reading of the file's patterns, which are for the left side or for none."""
    written = {}
    for name, entries in word_file("wordings.yaml").items():
        own_names = [name, *(synonym for synonym, taught in synonyms().items() if taught == name)]
        written[name] = [own_names, *map(expand, _patterns(entries))]
    return written


def _sample(texts: list[str], rng: Random) -> list[str]:
    """About `_PER_PATTERN` of the texts, among which every word of the others occurs."""
    seen: set[str] = set()
    needed: list[str] = []
    others: list[str] = []
    for text in rng.sample(texts, len(texts)):
        (others if seen.issuperset(text.split()) else needed).append(text)
        seen.update(text.split())
    return needed + others[: max(0, _PER_PATTERN - len(needed))]


@cache
def plain_wordings() -> dict[str, Groups]:
    """Each name's wordings without a frame, in one group a pattern. The first holds the name and its synonyms."""
    written = _written()
    # Words mean what they are written for before anything that they come to mean by dropping a side.
    reserved = {text for name, groups in written.items() if not side_of(name) for group in groups for text in group}
    reserved.update(expand(word_file("phrases.yaml")["need_a_side"]))
    for name in list(filter(side_of, written)):
        either_side = [[text for text in map(without_left, group) if text not in reserved] for group in written[name]]
        written[without_left(name)] = either_side

    taught_as = {name: name for name in written} | synonyms()
    found = {}
    for name, groups in written.items():
        kept = []
        for group in groups:
            texts = map(normalize_name, _sample(group, Random(name)))
            kept.append(tuple(text for text in dict.fromkeys(texts) if taught_as.get(text, name) == name))
        found[name] = tuple(filter(None, kept))
        if side_of(name):
            found[mirror_name(name)] = tuple(tuple(map(mirror_name, group)) for group in found[name])
    return found


def can_be_framed(text: str) -> bool:
    """Whether a text names a thing, so that "the dog's" can stand before it. "where the tail ends" does not."""
    return not text.startswith(("where ", "what ", "the "))


@cache
def wordings() -> dict[str, Groups]:
    """Each name's wordings, normalised, in groups that deserve equal attention."""
    found = {}
    for name, groups in plain_wordings().items():
        if side_of(name) == "right":
            continue
        rng = Random(name)
        subjects = [text for group in groups for text in group if can_be_framed(text)]
        framed = tuple(normalize_name(frames().around(text, rng)) for text in rng.choices(subjects, k=_FRAMED))
        found[name] = (*groups, framed)
        if side_of(name):
            found[mirror_name(name)] = tuple(tuple(map(mirror_name, group)) for group in found[name])
    return found
