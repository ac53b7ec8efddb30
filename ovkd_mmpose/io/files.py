"""Reading JSON, and writing files so that a killed run leaves none half-written."""

import json
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import InputError


def read_json(path: str | Path) -> Any:
    try:
        return json.loads(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"Can't read {Path(path).absolute()}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from error


@contextmanager
def atomic_path(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` once the block has finished."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_json(path: str | Path, content: Any, indent: int | None = None) -> None:
    with atomic_path(path) as scratch:
        scratch.write_text(json.dumps(content, indent=indent), encoding="utf-8")


def check_format_version(found: int, supported: int, what: str) -> None:
    if found > supported:
        raise InputError(
            f"{what} has format version {found}, and this ovkd_mmpose reads up to {supported}: upgrade it."
        )
