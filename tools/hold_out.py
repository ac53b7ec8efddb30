"""Split a COCO keypoint file into <out>_train.json and <out>_test.json, by species, keypoints or images."""

import argparse
from pathlib import Path

from ovkd_mmpose.datasets import splits
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.io.coco import read_coco


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("annotations", type=Path)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--species", nargs="+", metavar="NAME", help="hold out these species")
    what.add_argument("--num-species", type=int, metavar="N", help="hold out N species, chosen by the seed")
    what.add_argument("--keypoints", type=float, metavar="FRACTION", help="hold out this much of each skeleton")
    what.add_argument("--images", type=float, metavar="FRACTION", help="hold out this much of each species")
    parser.add_argument(
        "--test-file",
        type=Path,
        help="with --keypoints: test on this file's images, not on a fifth of the first's",
    )
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--overwrite", action="store_true")
    args = parser.parse_args()
    if args.test_file and args.keypoints is None:
        parser.error("--test-file goes with --keypoints")

    coco = read_coco(args.annotations)
    if args.keypoints is not None:
        sides = (coco, read_coco(args.test_file)) if args.test_file else splits.hold_out_images(coco, 0.2, args.seed)
        train, test = splits.hold_out_keypoints(*sides, args.keypoints, args.seed)
    elif args.images is not None:
        train, test = splits.hold_out_images(coco, args.images, args.seed)
    else:
        species = args.species or splits.choose_species(coco, args.num_species, args.seed)
        train, test = splits.hold_out_species(coco, species)
    splits.write_splits([(args.out.name, train, test)], args.out.parent, args.overwrite)


if __name__ == "__main__":
    main()
