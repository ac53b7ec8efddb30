"""Build MP-78-style splits, five for each of the paper's two settings, from MP-100's annotations."""

import argparse
from pathlib import Path

from ovkd_mmpose.datasets.mp78 import mp78_splits, read_mp78
from ovkd_mmpose.datasets.splits import write_splits
from ovkd_mmpose.errors import exit_on_input_error


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mp100", nargs="+", type=Path, help="MP-100's files, or a folder of mp100_*.json")
    parser.add_argument("--out", type=Path, default=Path("data/mp78/annotations"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--overwrite", action="store_true")
    args = parser.parse_args()
    files = [file for path in args.mp100 for file in (sorted(path.glob("mp100_*.json")) if path.is_dir() else [path])]
    write_splits(mp78_splits(read_mp78(files), args.seed), args.out, args.overwrite)


if __name__ == "__main__":
    main()
