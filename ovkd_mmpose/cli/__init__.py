"""The `ovkd` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version

from ..errors import exit_on_input_error
from . import demo, predict, skeletons


@exit_on_input_error()
def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="ovkd", description="Find an animal's keypoints by naming them.")
    parser.add_argument("--version", action="version", version=version("ovkd_mmpose"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in dict(demo=demo, predict=predict, skeletons=skeletons).items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    args.run(args)
