"""Split the results on held-out keypoints by what training knew of each name."""

import argparse
from collections import Counter, defaultdict

import numpy as np

from ovkd_mmpose.datasets.words.wordings import wordings
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.evaluation.pck import ScoredInstance, average_scores, instance_scores
from ovkd_mmpose.files import read_json
from ovkd_mmpose.io.coco import annotated_box, keypoint_names, labelled_points, read_coco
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
        instances, counts = defaultdict(list), Counter[str]()
        for annotation, image, category in read_coco(args.test).instances():
            kind_of = np.array([kinds.get(normalize_name(name), "never trained") for name in keypoint_names(category)])
            points, labelled = labelled_points(annotation, len(kind_of))
            box = annotated_box(annotation, points[labelled], image)
            errors = np.linalg.norm(answers[annotation["id"]] - points, axis=1)
            for kind in set(kind_of[labelled]):
                counted = errors[labelled & (kind_of == kind)]
                scores = instance_scores(counted, box, (0.1, 0.2))
                instances[kind].append(
                    ScoredInstance(category["id"], category["name"], category["supercategory"], scores)
                )
                counts[kind] += len(counted)
        print(path)
        for kind in sorted(instances):
            mean = average_scores(instances[kind], "supercategory")
            print(
                f"  {kind}: {counts[kind]} points,",
                ", ".join(f"PCK@{t} {100 * mean[f'PCK@{t}']:.1f}" for t in (0.1, 0.2)),
            )


if __name__ == "__main__":
    main()
