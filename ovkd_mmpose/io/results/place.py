"""Where the files of one result go."""

from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """The folder of all results, and one result's name in it, such as day1/mouse."""

    out: Path
    name: Path

    def file(self, ending: str, folder: str = "") -> Path:
        """A `folder` keeps one format's files apart, with the same layout below it."""
        return self.out / folder / self.name.with_name(self.name.name + ending)
