"""Print the paper's table from the .scores.json files of several splits, in the order given."""

import argparse

from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.evaluation.report import gather_splits, read_report


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", nargs="+")
    parser.add_argument("--measure", default="PCK@0.2")
    args = parser.parse_args()
    print(gather_splits([read_report(path) for path in args.scores], args.measure))


if __name__ == "__main__":
    main()
