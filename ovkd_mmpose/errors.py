"""The error for anything that the user can put right."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, prompt, model name or checkpoint can't be used. The message names the cause and the fix."""


@contextmanager
def exit_on_input_error() -> Iterator[None]:
    """For commands: end with the message and a non-zero status, without a traceback."""
    try:
        yield
    except InputError as error:
        sys.exit(f"error: {error}")
