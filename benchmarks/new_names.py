"""Split the results on held-out keypoints by what training knew of each name. Every point weighs the same."""

import argparse
from collections import defaultdict

import numpy as np

from ovkd_mmpose.datasets.words.wordings import wordings
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.io.coco import annotated_box, keypoint_names, labelled_points, read_coco
from ovkd_mmpose.io.files import read_json
from ovkd_mmpose.vocabulary import mirror_name, normalize_name


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train")
    parser.add_argument("test")
    parser.add_argument("results", nargs="+", help="*.keypoints.json files")
    args = parser.parse_args()

    names = {name for category in read_coco(args.train).categories for name in category["keypoints"]}
    trained = {spell(name) for name in names for spell in (normalize_name, mirror_name)}
    worded = {text for name in trained for group in wordings().get(name, ()) for text in group}
    kinds = dict.fromkeys(worded, "a wording of another name") | dict.fromkeys(trained, "trained on another species")
    for path in args.results:
        answers = {row["id"]: np.reshape(row["keypoints"], (-1, 3))[:, :2] for row in read_json(path)}
        errors = defaultdict(list)
        for annotation, _, category in read_coco(args.test).instances():
            asked = keypoint_names(category)
            points, labelled = labelled_points(annotation, len(asked))
            box = annotated_box(annotation, points[labelled])
            relative = np.linalg.norm(answers[annotation["id"]] - points, axis=1) / max(box[2:] - box[:2])
            for index in np.flatnonzero(labelled):
                errors[kinds.get(normalize_name(asked[index]), "never trained")].append(relative[index])
        print(path)
        for kind, values in sorted(errors.items()):
            figures = ", ".join(f"PCK@{t} {100 * np.mean(np.less(values, t)):.1f}" for t in (0.1, 0.2))
            print(f"  {kind}: {len(values)} points, {figures}")


if __name__ == "__main__":
    main()
