"""The `ovkd` command."""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib.metadata import version

from ..errors import exit_on_input_error
from . import adapt, app, check, demo, export, frames, parts, predict, skeletons


@exit_on_input_error()
def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="ovkd", description="Find an animal's keypoints by naming them.")
    parser.add_argument("--version", action="version", version=version("ovkd_mmpose"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (demo, predict, app, frames, check, adapt, export, skeletons, parts):
        command = commands.add_parser(
            module.__name__.rpartition(".")[2], help=module.__doc__, description=module.__doc__
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if argv is None:  # a process of its own: no collection, now or at its end, need go through the imports
        gc.freeze()
        sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        args.run(args)
    except KeyboardInterrupt:
        print("Interrupted." + " To go on, run this again with --resume." * ("resume" in args), file=sys.stderr)
        sys.exit(130)
