"""The small pattern language of the word files, which phrases.yaml describes."""

import re
from functools import cache
from pathlib import Path
from random import Random
from string import Template
from typing import Any

import yaml


@cache
def word_file(name: str) -> Any:
    """The content of a YAML file in this folder."""
    return yaml.safe_load(Path(__file__).with_name(name).read_bytes())


@cache
def _words() -> dict[str, str]:
    return {key: f"{{{options}}}" for key, options in word_file("phrases.yaml")["words"].items()}


def expand(pattern: str) -> list[str]:
    """Every reading of a pattern, in alphabetical order: "{left|} ear {tip|base}" has four."""
    options: list[str] = []  # the finished options of the innermost open brace
    readings = [""]  # those of the option that is being read
    outside = []
    for piece in re.split(r"([{|}])", Template(pattern).substitute(_words())):
        if piece == "{":
            outside.append((options, readings))
            options, readings = [], [""]
        elif piece == "|":
            options, readings = options + readings, [""]
        elif piece == "}":
            choices = options + readings
            options, starts = outside.pop()
            readings = [start + choice for start in starts for choice in choices]
        else:
            readings = [reading + piece for reading in readings]
    return sorted({" ".join(reading.split()) for reading in readings})


class Frames:
    """Patterns with an "@", where a text goes."""

    def __init__(self, patterns: list[str]) -> None:
        self._readings = [expand(pattern) for pattern in patterns]

    def around(self, text: str, rng: Random) -> str:
        """The text within a random reading of a random pattern."""
        return rng.choice(rng.choice(self._readings)).replace("@", text)
