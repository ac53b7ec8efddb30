"""Reading and grouping a stream of pictures."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from ..errors import InputError

Job = TypeVar("Job", bound=tuple[Any, ...])
Item = TypeVar("Item")
_MAX_WAITING_BYTES = 150_000_000


def read_ahead(jobs: Iterator[Item]) -> Iterator[Item]:
    """Decode the next picture in a thread while the last one is in use."""
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, jobs, None)
        while (job := coming.result()) is not None:
            coming = thread.submit(next, jobs, None)
            yield job


def in_chunks(jobs: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """Groups that fit in memory, of tuples that start with a picture. Those before a bad one are still given."""
    chunk: list[Job] = []
    try:
        for job in jobs:
            chunk.append(job)
            if len(chunk) == size or sum(job[0].nbytes for job in chunk) > _MAX_WAITING_BYTES:
                yield chunk
                chunk = []
    except InputError:
        if chunk:
            yield chunk
        raise
    if chunk:
        yield chunk
