"""List the named skeletons, or print one as a file to start your own from."""

import argparse

from ..vocabulary.skeletons import named_skeletons, skeleton_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?")


def run(args: argparse.Namespace) -> None:
    if args.name:
        print(skeleton_file(args.name), end="")
        return
    for title, skeleton in named_skeletons().items():
        print(f"{title} ({len(skeleton.names)}): {', '.join(skeleton.names)}\n")
