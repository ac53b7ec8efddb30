"""A video's result as JSON Lines: a header, and then a line a frame. An interrupted run leaves a valid start."""

import json
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..errors import InputError
from ..files import atomic_path, check_format_version
from .coco import Record
from .poses import POSES_FORMAT, Poses


def _is_whole(line: str) -> bool:
    """An interruption may have cut the last line off."""
    try:
        return line.endswith("\n") or bool(json.loads(line))
    except ValueError:
        return False


def _records(path: str | Path) -> Iterator[Record]:
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            for number, record in enumerate(json.loads(line) for line in file if line.strip() and _is_whole(line)):
                if number == 0:
                    check_format_version(record["format_version"], POSES_FORMAT, str(path))
                yield record
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"Can't read {path} as a video's result: {error}.") from error


def read_header(path: str | Path) -> Record | None:
    return next(_records(path), None)


def update_header(path: Path, **about: object) -> None:
    """Set fields of the header. The frames stay as they are."""
    header = read_header(path) or {}
    if header | about == header:
        return
    with atomic_path(path) as scratch, path.open("rb") as old, scratch.open("wb") as new:
        old.readline()
        new.write(f"{json.dumps(header | about)}\n".encode())
        shutil.copyfileobj(old, new)


def read_poses(path: str | Path) -> Iterator[Poses]:
    """Each frame of a .jsonl that `ovkd predict` wrote."""
    records = _records(path)
    header = next(records, {})
    return (Poses.from_record(header | record) for record in records)


def append_poses(path: Path, frames: Iterable[Poses], **about: object) -> None:
    """Write each frame as it comes, after the whole lines that the file has. `about` goes into a new header."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(0)
        whole, last = 0, b"\n"
        for last in (line for line in file if _is_whole(line.decode(errors="replace"))):
            whole += len(last)
        file.truncate(whole)
        file.write(b"" if last.endswith(b"\n") else b"\n")
        for poses in frames:
            header = [] if whole else [{"format_version": POSES_FORMAT, **about, **poses.header()}]
            whole += file.write("".join(f"{json.dumps(record)}\n" for record in (*header, poses.record())).encode())
            file.flush()
