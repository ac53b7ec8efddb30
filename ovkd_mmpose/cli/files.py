"""Which pictures and videos a command reads, and where their results go."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..inference.image_files import HEATMAPS, PICTURE
from ..inference.video_files import CLIP, PLOT
from ..io.folders import folder_content
from ..io.images import IMAGE_SUFFIXES
from ..io.results import Place
from ..io.video import VIDEO_SUFFIXES

TABLES = "all_images"  # the start of the names of files that hold every image's result
_SUFFIXES = IMAGE_SUFFIXES + VIDEO_SUFFIXES
_MOST_NAMED = 10  # files of one kind


class Task(NamedTuple):
    source: Path
    place: Place

    @property
    def is_video(self) -> bool:
        return self.source.suffix.lower() in VIDEO_SUFFIXES


def _report_unread(folder: Path, reasons: dict[Path, str]) -> None:
    """Print a line for each reason and suffix, so that a thousand notes don't hide one video of an unknown kind."""
    kinds = defaultdict(list)
    for path, reason in reasons.items():
        kinds[reason, path.suffix.lower()].append(str(path.relative_to(folder)))
    for (reason, _), names in kinds.items():
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        print(f"Not read in {folder} ({reason}): {', '.join(names[:_MOST_NAMED])}{more}", file=sys.stderr)


def _media_in(folder: Path) -> list[Path]:
    """A folder's images and videos. All else that it holds is named."""
    content = folder_content(folder, _SUFFIXES)
    if folder in content.unreadable:
        raise InputError(f"Can't read the folder {folder}: {content.unreadable[folder]}.")
    drawings = {path: "drawn by ovkd" for path in content.files if path.name.endswith((PICTURE, HEATMAPS, CLIP, PLOT))}
    _report_unread(folder, content.passed_over | drawings | content.unreadable)
    return [path for path in content.files if path not in drawings]


def _shared(names: Iterable[Path]) -> set[str]:
    return {name for name, count in Counter(str(name).casefold() for name in names).items() if count > 1}


def plan_tasks(inputs: Sequence[Path], out: Path) -> list[Task]:
    """Results mirror a folder's layout. Pictures that would share a name get their suffix, and then a number."""
    found: dict[Path, tuple[Path, Path]] = {}
    for source in inputs:
        if not source.exists():
            raise InputError(f"There is no file or folder {source}.")
        pictures = _media_in(source) if source.is_dir() else [source]
        if not pictures:
            raise InputError(f"{source} holds no images or videos ({' '.join(_SUFFIXES)}).")
        # Several folders keep their names, as day1/0001.jpg and day2/0001.jpg must stay apart.
        root = Path(source.resolve().name) if source.is_dir() and len(inputs) > 1 else Path()
        for path in pictures:
            name = root / (path.relative_to(source) if source.is_dir() else path.name)
            found.setdefault(path.parent.resolve() / path.name, (path, name))

    same_stem = _shared(name.with_suffix("") for _, name in found.values())
    tasks, taken = [], {TABLES}
    for path, name in found.values():
        stem = unique = name if str(name.with_suffix("")).casefold() in same_stem else name.with_suffix("")
        number = 1
        while str(unique).casefold() in taken:
            number += 1
            unique = stem.with_name(f"{stem.name}-{number}")
        taken.add(str(unique).casefold())
        tasks.append(Task(path, Place(out, unique)))
    return tasks
