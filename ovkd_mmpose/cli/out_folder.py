"""Care for what is already in the folder of results."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import InputError
from ..io.results import FORMATS, Place

_LOCK = ".ovkd.lock"


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Keep other runs out of the folder. The system frees the lock of a run that is killed."""
    out.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(out / _LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another run is writing to {out}. Wait for it to end, or choose another --out.") from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # on Windows an open file can't be removed, and filelock does it afterwards
                (out / _LOCK).unlink()


def check_outputs(outputs: Sequence[Path], inputs: Iterable[Path], overwrite: bool) -> None:
    """Inputs are never replaced, nor one input's result by another's, and other files only on request."""
    for path, count in Counter(outputs).items():
        if count > 1:
            raise InputError(f"The results of two inputs would both be {path}. Rename one of them.")
    existing = [path for path in outputs if path.exists()]
    protected = {path.resolve() for path in inputs}
    if clash := next((path for path in existing if path.resolve() in protected), None):
        raise InputError(f"A result would replace the input {clash}. Choose another --out.")
    if existing and not overwrite:
        others = f" and {len(existing) - 1} more" if existing[1:] else ""
        raise InputError(f"Results would replace {existing[0]}{others}. Add --overwrite, or choose another --out.")


def other_formats_files(place: Place, formats: Collection[str]) -> tuple[list[Path], list[Path]]:
    """The files at `place` in all but these formats: those that we wrote, and those that may be a person's work."""
    ours: list[Path] = []
    theirs: list[Path] = []
    for name, other in FORMATS.items():
        if name not in formats:
            for path in filter(Path.is_file, other.files(place)):
                (ours if other.is_ours(path) else theirs).append(path)
    return ours, theirs


def remove(paths: Iterable[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


def report_untouched(kept: Sequence[Path], spared: Sequence[Path]) -> None:
    if kept:
        print(f"  Kept as they were, without --overwrite: {', '.join(path.name for path in kept)}")
    if spared:
        print(f"  Not of this run, and left as they may be your own work: {', '.join(path.name for path in spared)}")
