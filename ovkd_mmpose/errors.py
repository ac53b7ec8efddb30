"""The error for anything that the user can put right."""

import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class InputError(ValueError):
    """A file, prompt, model name or checkpoint can't be used. The message names the cause and the fix."""


Complain = Callable[[str], None]  # hears of a problem. It raises, or else notes it so that reading goes on


def refuse(problem: str) -> None:
    raise InputError(problem)


def optional(module: str, extra: str) -> Any:
    """Import a module that only one of the package's extras installs."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise InputError(f'This needs {error.name}: pip install "ovkd_mmpose[{extra}]"') from error


@contextmanager
def exit_on_input_error() -> Iterator[None]:
    """For commands: end with the message and a non-zero status, without a traceback."""
    try:
        yield
    except InputError as error:
        sys.exit(f"error: {error}")
    except OSError as error:  # such as a full disk
        if not error.strerror:
            raise
        sys.exit(f"error: {error.strerror}" + f": {error.filename}" * bool(error.filename) + ".")
