"""The other words for each keypoint name, from wordings.yaml."""

import random
import re
from functools import cache
from pathlib import Path
from string import Template

import yaml

from ...vocabulary import mirror_name, normalize_name

_CHOICE = re.compile(r"\{([^{}]*)\}")
_PER_PATTERN = 30  # with the two below, this keeps all wordings within the text encoder's memory
_PER_FRAME = 4
_PER_SIDE_FRAME = 6


def expand(pattern: str) -> list[str]:
    """Every reading of a pattern: "{left|} ear {tip|base}" has four."""
    choice = _CHOICE.search(pattern)
    if not choice:
        return [" ".join(pattern.split())]
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    return sorted({text for option in choice[1].split("|") for text in expand(before + option + after)})


def _framed(texts: list[str], frames: list[list[str]], count: int, rng: random.Random) -> list[str]:
    labels = [text for text in texts if not text.startswith(("where", "what", "the "))]
    return [rng.choice(frame).replace("@", rng.choice(labels)) for frame in frames for _ in range(count) if labels]


@cache
def wordings() -> dict[str, tuple[tuple[str, ...], ...]]:
    """Each name's wordings, normalised, in groups that deserve equal attention."""
    book = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    words = {key: f"{{{options}}}" for key, options in book["words"].items()}
    frames, side_frames = ([expand(frame) for frame in book[key]] for key in ("frames", "side_frames"))
    found = {}
    for name, patterns in book["names"].items():
        rng = random.Random(name)
        readings = (expand(Template(pattern).substitute(words)) for pattern in patterns)
        groups = [rng.sample(texts, min(len(texts), _PER_PATTERN)) for texts in readings]
        plain = [name, *groups[0], *(text for group in groups for text in group[:4])]
        sideless = [text.removeprefix("left ") for text in plain if text.startswith("left ")]
        framed = _framed(plain, frames, _PER_FRAME, rng) + _framed(sideless, side_frames, _PER_SIDE_FRAME, rng)
        found[mirror_name(name)] = tuple(tuple(map(mirror_name, group)) for group in (*groups, framed))
        found[name] = tuple(tuple(map(normalize_name, group)) for group in (*groups, framed))
    return found
