"""List the parts that a model was taught, by body plan."""

import argparse
import textwrap

from ..errors import InputError
from ..io.model_files import DEFAULT_MODEL, taught_parts
from ..vocabulary import side_of
from ..vocabulary.kinds import listing_of, plan_of_kind


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("animal", nargs="?", help='a body plan such as "insect", or a species; by default all plans')
    parser.add_argument("--model", default=DEFAULT_MODEL, help="default: %(default)s")


def _plan_of(animal: str, plans: list[str]) -> str:
    listing = listing_of(animal)
    plan = plan_of_kind()[listing.kind] if listing else animal.strip().lower()
    if plan not in plans:
        raise InputError(f"The body plan of {animal!r} is not known. Choose one of: {', '.join(plans)}.")
    return plan


def run(args: argparse.Namespace) -> None:
    parts = taught_parts(args.model)
    for plan in [_plan_of(args.animal, list(parts))] if args.animal else parts:
        names = [name.replace("left", "left/right") for name in parts[plan] if side_of(name) != "right"]
        print(textwrap.fill(f"{plan}: {', '.join(names)}", width=100, subsequent_indent="    "), end="\n\n")
