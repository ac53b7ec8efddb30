"""Reading text, JSON and YAML, and writing files so that a killed run leaves none half-written."""

import json
import shutil
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from .errors import InputError


@contextmanager
def _reading(path: str | Path, kind: str) -> Iterator[Path]:
    try:
        yield Path(path)
    except OSError as error:
        raise InputError(f"Can't read {Path(path).absolute()}: {error.strerror}.") from error
    except UnicodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise InputError(f"{path} is not valid {kind}: {' '.join(str(error).split())}.") from error


def _each_key_once(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """The parsers would let a key's last value silently replace its first."""
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError(f"it has {Counter(key for key, _ in pairs).most_common(1)[0][0]!r} twice")
    return mapping


class _TextLoader(yaml.BaseLoader):
    def construct_scalar(self, node: Any) -> str:
        """JSON escapes a rare letter as two halves, which YAML would leave apart."""
        return str(super().construct_scalar(node)).encode("utf-16", "surrogatepass").decode("utf-16")

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        super().construct_mapping(node, deep)  # refuses keys that are lists
        return _each_key_once(self.construct_pairs(node, deep))


def read_text(path: str | Path) -> str:
    with _reading(path, "text") as file:
        return file.read_text(encoding="utf-8-sig")


def read_json(path: str | Path) -> Any:
    with _reading(path, "JSON") as file:
        return json.loads(file.read_bytes(), object_pairs_hook=_each_key_once)


def read_yaml(path: str | Path) -> Any:
    """Every value stays text, also "no" and "1"."""
    with _reading(path, "YAML") as file:
        content = file.read_bytes()
        text = content.decode(yaml.reader.Reader(content).encoding or "utf-8")
        return yaml.load(text.replace("\t", "  "), _TextLoader)  # JSON may be indented by tabs; YAML may not


@contextmanager
def atomic_path(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which takes the place of `path` once the block has finished."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.unlink(missing_ok=True)


def write_json(path: str | Path, content: Any, indent: int | None = None) -> None:
    with atomic_path(path) as scratch:
        scratch.write_text(json.dumps(content, indent=indent), encoding="utf-8")


def check_format_version(found: int, supported: int, what: str) -> None:
    if found > supported:
        raise InputError(
            f"{what} has format version {found}, and this ovkd_mmpose reads up to {supported}: upgrade it."
        )
