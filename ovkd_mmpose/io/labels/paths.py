"""Finding the files that labels name, after the project has moved to another folder or computer."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from ...errors import Complain


def portable(written: str) -> str:
    """Return a path from Windows or any other system with forward slashes."""
    return PureWindowsPath(written).as_posix()


def endings(written: str) -> list[str]:
    """Return a path, and then what is left of it without its first folder, its first two, and so on."""
    parts = PureWindowsPath(written).parts
    return [portable(written), *("/".join(parts[start:]) for start in range(1, len(parts)))]


def exists(path: Path) -> bool:
    """Say whether there is such a file or folder. One in another user's closed folder counts as absent."""
    return os.path.exists(path)  # noqa: PTH110, since Path.exists raises there


def _longest_match(written: str, folders: Sequence[Path]) -> tuple[Path, str] | None:
    matches = ((folder / ending, ending) for ending in endings(written) for folder in folders)
    return next(((path, ending) for path, ending in matches if exists(path)), None)


def find_files(names: Iterable[str], folders: Sequence[Path], note: Complain) -> dict[str, Path]:
    """Return the place of each name that can be found: the longest ending of its path that is in one of `folders`.

    Two names never share a file by a guess. When "day1/cam.mp4" and "day2/cam.mp4" both lead to one "cam.mp4", it
    goes to the name that matches more of its path, or else to neither.
    """
    claims: dict[Path, dict[str, str]] = defaultdict(dict)
    for name in dict.fromkeys(names):
        if match := _longest_match(name, folders):
            path, ending = match
            claims[Path(os.path.normpath(path))][name] = ending

    found = {}
    for path, matched in claims.items():
        whole = [name for name, ending in matched.items() if ending == portable(name)]
        longest = max(map(len, matched.values()))
        owners = whole or [name for name, ending in matched.items() if len(ending) == longest]
        if whole or len(set(map(portable, owners))) == 1:
            found.update(dict.fromkeys(owners, path))
        else:
            note(
                f"{path} could be {' or '.join(owners)}, so it is taken for neither. "
                "Put each of them into a folder that has the name of its old one."
            )
    return found
